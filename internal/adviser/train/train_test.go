package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"harpan/game"
	"harpan/internal/adviser/board"
	"harpan/internal/adviser/value"
)

func TestAddScaledIsThePortableOne(t *testing.T) {
	var fast, term row
	for j := range term {
		fast[j], term[j] = float32(j), float32(3*j-40)
	}
	portable := fast
	addScaled(&fast, &term, 0.25)
	addScaledPortable(&portable, &term, 0.25)
	if fast != portable {
		t.Errorf("got %v, want %v", fast, portable)
	}
}

func TestTheStoredNetworkGivesWhatWasLearnt(t *testing.T) {
	b := board.Of(game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules()).View())
	want := outcome{win: 0.2, cards: 0.7}
	e, l := exampleOf(&b, want), randomLearner(rand.New(rand.NewPCG(1, 1)))
	l.setRate(0.01)
	for range 2000 {
		l.fit(&e)
	}
	network := new(value.Network)
	l.storeIn(network)
	got := outcomeOf(network.Estimate(&b))
	if max(got.win-want.win, want.win-got.win, got.cards-want.cards, want.cards-got.cards) > 0.02 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTrainingWritesWeightsToGoOnFrom(t *testing.T) {
	o := options{draw: game.DrawThree, passes: game.ThreePasses, games: 20, budget: 10, rate: 1e-3, to: t.TempDir()}
	if err := train(o); err != nil {
		t.Fatal(err)
	}
	o.from = filepath.Join(o.to, value.FileName(game.DefaultRules()))
	if err := train(o); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(o.from, []byte("no weights"), 0o644); err != nil {
		t.Fatal(err)
	}
	if train(o) == nil {
		t.Error("trained from a file that holds no weights")
	}
}
