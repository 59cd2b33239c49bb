package app

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
)

func TestNothingReplacesANoticeOrStrandsThoseBehindIt(t *testing.T) {
	p := sitAtTops(t).line("d")
	p.notify(store.Notice{Kind: store.CannotSave})
	p.notify(store.Notice{Kind: store.FileFromNewerVersion})
	p.time.Advance(0)
	p.do(play.CanWin, play.Confirm).sees("cannot save").do(play.NewDeal).time.Advance(time.Minute)
	p.sees("cannot save").press("button.ok").sees("newer").press("button.ok").doesNotSee("[OK]")
}

func TestRefusalLeavesTheWayItsButtonsAndArrow(t *testing.T) {
	p := sit(t)
	p.winnable()
	p.do(play.CanWin).press("button.show_way").press("button.next")
	arrow := p.drawn.Pointing.Move
	p.Retract() // as the second tap of a double does
	p.Try(game.Move{From: game.Column(0), To: game.Column(0), Count: 1})
	p.sees("[Next]", "[Stop]")
	if p.drawn.Remark.Words == "" || p.drawn.Pointing.Move != arrow {
		t.Fatalf("the arrow is %v, and the refusal %q", p.drawn.Pointing.Move, p.drawn.Remark.Words)
	}
	p.press("button.stop")
	if p.drawn.Pointing.Move.Count > 0 {
		t.Error("the arrow outlived the way")
	}
}

func TestVerdictIsNeverForgotten(t *testing.T) {
	p := sit(t)
	p.Settings.Change(func(p *store.Preferences) { p.AlwaysCheck = true })
	p.getStuck()
	p.sees("cannot be won").do(play.Hint).Back()
	p.Settings.Change(func(p *store.Preferences) { p.Sound = false })
	p.sees("cannot be won").settle().sees("cannot be won")
}

func TestReviewCallsOffASlowSearchForADeal(t *testing.T) {
	p := sitAtTops(t).line("1f").settle()
	played := p.Game().Deal()
	p.time.HoldWork(true)
	p.Settings.Change(func(p *store.Preferences) { p.Deals = store.DealsWinnable })
	p.do(play.NewDeal, play.Confirm).time.Advance(time.Second)
	p.sees("Finding", "[Cancel]").do(play.Review)
	p.time.HoldWork(false)
	p.settle().do(play.Confirm)
	if p.drawn.Review == nil || p.drawn.Game.Deal() != played || p.Game().Deal() != played {
		t.Errorf("deal %v is on the table, and %v waits", p.drawn.Game.Deal(), p.Game().Deal())
	}
}

func TestDeadEndSaysWhyTheMovesInSightDoNotHelp(t *testing.T) {
	p, inSight := sit(t), 0
	for n := game.DealNumber(1); n <= 60; n++ {
		p.deal(n.Deal(), onePass).line("d d d d d d d d").settle()
		switch {
		case !p.Deals.seat.Found().DeadEnd:
			p.doesNotSee("dead end")
		case len(p.Game().Position().LegalMoves()) == 0:
			p.press("ending.why").sees("No move is left.")
		default:
			inSight++
			p.press("ending.why").sees("can be moved, but")
		}
	}
	if inSight == 0 {
		t.Error("no dead end had a move in sight")
	}
}

func TestHintHasAButtonThatPlaysIt(t *testing.T) {
	p := sitAtTops(t).do(play.Hint)
	shown := p.drawn.Pointing.Move
	if moves := p.press("button.play_hint").Game().Moves(); len(moves) != 1 || moves[0] != shown {
		t.Errorf("the hint %v played %v", shown, moves)
	}
}

func TestSittingIncludesTheGameInProgress(t *testing.T) {
	p := sitAtTops(t).line("1f").do(play.NewDeal, play.Confirm).line("d")
	p.Sitting.Tell()
	p.settle().sees("2 games, 0 won", "–99 kr")
}
