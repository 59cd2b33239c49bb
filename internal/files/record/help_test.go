package record_test

import (
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
)

func TestEachKindOfHelpKeepsItsStoredNumber(t *testing.T) {
	var cutShort game.Facts
	record.EndedByHelp.Set(&cutShort, true)
	for _, c := range []struct {
		facts      game.Facts
		helped     bool
		duringPlay record.Help
	}{
		{game.Facts{}, false, 0},
		{game.Facts{UsedUndo: true}, true, 1},
		{game.Facts{UsedHints: true}, true, 2},
		{game.Facts{Watched: true}, true, 4},
		{game.Facts{Practice: true}, true, 8},
		{cutShort, true, 0},
	} {
		if help := record.HelpOf(c.facts); help.Any() != c.helped || help.DuringPlay() != c.duringPlay {
			t.Errorf("%+v had the help %b", c.facts, help)
		}
	}
}
