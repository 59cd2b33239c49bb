//go:build long

package app

import "testing"

func TestLongRandomEventsKeepTheBooks(t *testing.T) {
	for seed := range uint64(40) {
		throwEvents(t, 100+seed, 2000)
	}
}
