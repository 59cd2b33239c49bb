//go:build long

package adviser

import "testing"

func TestLongHintsEndAndReasonsHoldFromRandomPositions(t *testing.T) {
	for seed := range 2000 {
		g := midGame(t, 1000+seed)
		start := g.MoveCount()
		checkReasons(t, g, map[Kind]int{})
		checkEnding(t, g, start)
	}
}
