//go:build long

package store

import (
	"testing"
	"time"
)

// Here the player never waits for the disk, and plays for longer than may be lost.
func TestLongKillsLoseAtMostAQuarterSecond(t *testing.T) {
	if lost := killRepeatedly(t, 200, 500*time.Millisecond); lost > time.Second/4 {
		t.Errorf("a kill lost %v of play", lost)
	}
}
