package app

import (
	"testing"

	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/ui/internal/play"
)

func TestChoosingADifficultyDealsAtOnceUnlessAGameIsAtStake(t *testing.T) {
	p := sit(t)
	isOn := func(want stats.Pick) {
		t.Helper()
		if got := stats.PickOf(p.settle().Game().Facts); got != want {
			t.Fatalf("the deal is %v, want %v", got, want)
		}
	}
	p.opens(p.today()).Settings.ChooseDeals(store.DealsEasy)
	isOn(stats.Easy)
	dealt := p.Game()
	p.Settings.ChooseDeals(store.DealsEasy)
	if p.settle().Game() != dealt {
		t.Error("the same choice dealt again")
	}
	p.line("d").Settings.ChooseDeals(store.DealsRandom)
	isOn(stats.Easy)
	p.sees("A new deal now?").do(play.Confirm)
	isOn(stats.Random)
}
