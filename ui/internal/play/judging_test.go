package play

import (
	"context"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/player/progress"
	"harpan/internal/testdeals"
)

// sitCoached is sitAtTops with the coach at work.
func sitCoached(t testing.TB) *player {
	p := sit(t)
	p.setup.Judge = progress.Judge
	return p.deal(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H TD"), game.DefaultRules())
}

func (p *player) overview() progress.Overview {
	p.t.Helper()
	games, err := p.Ledger().Games(game.DefaultRules())
	if err != nil {
		p.t.Fatal(err)
	}
	return games.Overview()
}

func TestGamesAreJudgedAsTheyEndHoweverQuicklyTheyFollow(t *testing.T) {
	p := sitCoached(t)
	p.time.HoldWork(true)
	for n := range game.DealNumber(3) {
		p.line("d").deal((n + 1).Deal(), game.DefaultRules())
	}
	if o := p.overview(); o.Unjudged != 3 {
		t.Fatalf("play has waited for the coach: %+v", o)
	}
	p.time.HoldWork(false)
	p.time.Advance(time.Second)
	if o := p.returns().overview(); o.Unjudged != 0 || len(o.Own.Games) != 3 {
		t.Errorf("got %+v", o)
	}
}

func TestAskingForHelpIsNotGivingUp(t *testing.T) {
	left := sitCoached(t).line("1f").settle().do(NewDeal, Confirm).settle().overview()
	p := sitCoached(t).line("1f").settle().do(Watch, Confirm)
	p.Interrupt()
	helped := p.settle().overview()
	if len(helped.Helped.Games) != 1 || helped.Helped.Cost > 2 || left.Own.Cost < 10 {
		t.Errorf("help costs %+v, and leaving %+v", helped, left)
	}
	if progress.EndedByHelp.Of(p.Game().Facts) {
		t.Error("the game that goes on is marked as ended")
	}
}

func TestOneLineAfterALostGameSaysHowItWasPlayed(t *testing.T) {
	p := sitCoached(t).line("1f").settle().do(NewDeal)
	p.time.HoldWork(true)
	p.do(Confirm).time.Advance(7 * time.Second)
	p.sees("47 kr").doesNotSee("too soon")
	p.time.HoldWork(false)
	p.time.Advance(5 * time.Second)
	p.sees("47 kr", "You gave up too soon", "[Review]").line("d").doesNotSee("too soon")
}

func TestAWinGetsItsLineEvenIfTheCascadeIsSkipped(t *testing.T) {
	p := sit(t)
	p.setup.Judge = func(context.Context, game.Record) (coach.Judgement, error) {
		return coach.Judgement{Result: 208 * coach.One, Won: true, Done: true}, nil
	}
	p.moves(p.winnable()).Interrupt()
	result, id := p.drawn.Dialog, p.Game().Facts.ID
	if edition := p.Edition(); result == nil || p.CoachSays(id) != "" || p.settle().drawn.Dialog != result || p.Edition() == edition {
		t.Error("the line does not come later, into the same dialog")
	}
	if got := p.CoachSays(id); got != "Well played: you won without a mistake." || p.CoachSays(game.NewID()) != "" {
		t.Errorf("the coach says %q", got)
	}
}
