package game_test

import (
	"reflect"
	"testing"

	"harpan/game"
)

func TestNoConversionTurnsAPositionIntoAView(t *testing.T) {
	if reflect.TypeFor[game.Position]().ConvertibleTo(reflect.TypeFor[game.View]()) {
		t.Error("game.View(position) compiles, and shows the hidden cards")
	}
}

func TestUnknownRulesAreDealtAsKnownOnes(t *testing.T) {
	for given, want := range map[game.Rules]game.Rules{
		{}:                                 {Draw: 3},
		{Draw: 2, WholeRuns: true}:         {Draw: 3, WholeRuns: true},
		{Draw: 1, Passes: 2, Scoring: 9}:   {Draw: 1, Passes: 3, Scoring: game.NoScoring},
		{Draw: 255, Passes: 1, Scoring: 1}: {Draw: 3, Passes: 1, Scoring: game.Standard},
	} {
		deal := game.DealNumber(1).Deal()
		if g := game.New(deal, given); g.Record().Rules != want || g.Position() != game.NewPosition(deal, want) {
			t.Errorf("%+v is dealt as %+v", given, g.Rules())
		}
	}
}
