package app

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/ui/internal/play"
)

func (p *player) asksFor(deals store.Deals) *player {
	done := p.Settings.Open()
	p.Settings.Change(func(to *store.Preferences) { to.Deals = deals })
	done()
	return p.settle()
}

func (p *player) hasDealt(want stats.Pick) *player {
	p.t.Helper()
	if got := stats.PickOf(p.Game().Facts); got != want {
		p.t.Fatalf("the deal is %v, want %v", got, want)
	}
	return p
}

func TestEachChoiceOfDealsIsDealtAndCountedApart(t *testing.T) {
	p := sit(t)
	picks := []stats.Pick{store.DealsRandom: stats.Random, stats.Winnable, stats.Easy, stats.Medium, stats.Hard, stats.Expert}
	grades := map[stats.Pick]grade.Grade{stats.Easy: grade.Easy, stats.Medium: grade.Medium, stats.Hard: grade.Hard, stats.Expert: grade.Expert}
	for i := range picks {
		deals := store.Deals((i + 1) % len(picks))
		p.asksFor(deals).hasDealt(picks[deals])
		if want, graded := grades[picks[deals]]; graded && grade.OfPlayed(t.Context(), p.Game()) != want {
			t.Errorf("deal %v is not %v", p.Game().Deal(), want)
		}
		p.line("d").do(play.Restart, play.Confirm).hasDealt(picks[deals]).do(play.NewDeal).settle().hasDealt(picks[deals])
	}
	past, err := stats.Read(p.returns().store)
	if sets := past.Sets(); err != nil || len(sets) != len(picks) {
		t.Errorf("%d sets, want %d (%v)", len(sets), len(picks), err)
	}
}

func TestAGradedDealIsFoundAhead(t *testing.T) {
	p := sit(t)
	done := p.Settings.Open()
	p.Settings.Change(func(to *store.Preferences) { to.Deals, to.Draw = store.DealsEasy, game.DrawOne })
	p.settle() // while the settings are open
	for _, deal := range []func(){done, func() { p.Do(play.NewDeal) }} {
		before := p.Game().Deal()
		p.time.HoldWork(true)
		deal()
		p.hasDealt(stats.Easy)
		if p.Game().Deal() == before || p.Game().Rules().Draw != game.DrawOne {
			t.Fatal("the deal did not come at once")
		}
		p.time.HoldWork(false)
		p.settle()
	}
}

func TestADealFoundForAnotherGradeIsNotDealt(t *testing.T) {
	p := sit(t).asksFor(store.DealsEasy)
	p.time.HoldWork(true)
	p.asksFor(store.DealsExpert).hasDealt(stats.Easy)
	p.time.HoldWork(false)
	p.settle().hasDealt(stats.Expert)
	if grade.OfPlayed(t.Context(), p.Game()) != grade.Expert {
		t.Errorf("deal %v is no expert deal", p.Game().Deal())
	}
}

func TestAWinShowsItsRecordsEvenIfTheCascadeIsSkipped(t *testing.T) {
	p := sit(t)
	p.moves(p.winnable()).Interrupt()
	early := p.Results.Edition()
	a, known := p.settle().Results.Appraisal(p.Game().Facts.ID)
	if _, isResult := p.drawn.Dialog.(*play.Result); !isResult || p.Results.Edition() == early {
		t.Error("the result is not shown anew")
	}
	if !known || !a.Records.FirstWin || a.Grade < grade.Easy || a.Grade > grade.Expert {
		t.Errorf("%+v, %v", a, known)
	}
}
