package app

import (
	"context"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/record"
	"harpan/internal/player/progress"
	"harpan/internal/testdeals"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// sitCoached is sitAtTops with the coach at work.
func sitCoached(t testing.TB) *player {
	p := open(t, books.Setup{Folders: newFolders(t), Judge: progress.Judge}).start()
	return p.deal(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H TD"), game.DefaultRules())
}

func (p *player) overview() progress.Overview {
	p.t.Helper()
	games, err := p.ledger().Games(game.DefaultRules())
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
	left := sitCoached(t).line("1f").settle().do(play.NewDeal, play.Confirm).settle().overview()
	p := sitCoached(t).line("1f").settle().do(play.Watch, play.Confirm)
	p.Interrupt()
	helped := p.settle().overview()
	if len(helped.Helped.Games) != 1 || helped.Helped.Cost > 2 || left.Own.Cost < 10 {
		t.Errorf("help costs %+v, and leaving %+v", helped, left)
	}
	if record.EndedByHelp.Of(p.Game().Facts) {
		t.Error("the game that goes on is marked as ended")
	}
}

func TestOneLineAfterALostGameSaysHowItWasPlayed(t *testing.T) {
	p := sitCoached(t).line("1f").settle().do(play.NewDeal)
	p.time.HoldWork(true)
	p.do(play.Confirm).time.Advance(7 * time.Second)
	p.sees("47 kr").doesNotSee("too soon")
	p.time.HoldWork(false)
	p.time.Advance(5 * time.Second)
	p.sees("47 kr", "You gave up too soon", "[Review]").line("d").doesNotSee("too soon")
}

func TestAWinGetsItsLineEvenIfTheCascadeIsSkipped(t *testing.T) {
	judge := func(context.Context, game.Record) (coach.Judgement, error) {
		return coach.Judgement{Result: 208 * coach.One, Won: true, Done: true}, nil
	}
	p := open(t, books.Setup{Folders: newFolders(t), Judge: judge}).start()
	p.moves(p.winnable()).Interrupt()
	result, id := p.drawn.Dialog, p.Game().Facts.ID
	if edition := p.Results.Edition(); result == nil || p.Results.CoachSays(id) != "" || p.settle().drawn.Dialog != result || p.Results.Edition() == edition {
		t.Error("the line does not come later, into the same dialog")
	}
	if got := p.Results.CoachSays(id); got != "Well played: you won without a mistake." || p.Results.CoachSays(game.NewID()) != "" {
		t.Errorf("the coach says %q", got)
	}
}
