package play

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
)

func TestNothingReplacesANoticeOrStrandsThoseBehindIt(t *testing.T) {
	p := sitAtTops(t).line("d")
	p.happen(func() {
		p.tellOfFiles(store.Notice{Kind: store.CannotSave})
		p.tellOfFiles(store.Notice{Kind: store.FileFromNewerVersion})
	})
	p.do(CanWin, Confirm).sees("cannot save").do(NewDeal).time.Advance(time.Minute)
	p.sees("cannot save").press("button.ok").sees("newer").press("button.ok").doesNotSee("[OK]")
}

func TestRefusalLeavesTheWayItsButtonsAndArrow(t *testing.T) {
	p := sit(t)
	p.winnable()
	p.do(CanWin).press("button.show_way").press("button.next")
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
	p.Change(func(p *store.Preferences) { p.AlwaysCheck = true })
	p.getStuck()
	p.sees("cannot be won").do(Hint).Back()
	p.Change(func(p *store.Preferences) { p.Sound = false })
	p.sees("cannot be won").settle().sees("cannot be won")
}

func TestReviewCallsOffASlowSearchForADeal(t *testing.T) {
	p := sitAtTops(t).line("1f").settle()
	played := p.Game().Deal()
	p.time.HoldWork(true)
	p.Change(func(p *store.Preferences) { p.Deals = store.DealsWinnable })
	p.do(NewDeal, Confirm).time.Advance(time.Second)
	p.sees("Finding", "[Cancel]").do(Review)
	p.time.HoldWork(false)
	p.settle().do(Confirm)
	if p.drawn.Review == nil || p.drawn.Game.Deal() != played || p.Game().Deal() != played {
		t.Errorf("deal %v is on the table, and %v waits", p.drawn.Game.Deal(), p.Game().Deal())
	}
}

func TestDeadEndSaysWhyTheMovesInSightDoNotHelp(t *testing.T) {
	p, inSight := sit(t), 0
	for n := game.DealNumber(1); n <= 60; n++ {
		p.deal(n.Deal(), onePass).line("d d d d d d d d").settle()
		if !p.found().deadEnd {
			p.doesNotSee("dead end")
		} else if len(p.Game().Position().LegalMoves()) == 0 {
			p.sees("No move is left.")
		} else {
			inSight++
			p.sees("can be moved, but")
		}
	}
	if inSight == 0 {
		t.Error("no dead end had a move in sight")
	}
}

func TestHintHasAButtonThatPlaysIt(t *testing.T) {
	p := sitAtTops(t).do(Hint)
	shown := p.drawn.Pointing.Move
	if moves := p.press("button.play_hint").Game().Moves(); len(moves) != 1 || moves[0] != shown {
		t.Errorf("the hint %v played %v", shown, moves)
	}
}

func TestSittingEndsAtABreakOfFourHours(t *testing.T) {
	now := time.Date(2026, 12, 6, 23, 0, 0, 0, time.UTC)
	ago := func(began, ended float64, score game.Score, practice bool) store.Summary {
		hours := func(h float64) time.Time { return now.Add(-time.Duration(h * float64(time.Hour))) }
		facts := game.Facts{Started: hours(began), Ended: hours(ended), Played: 6 * time.Minute, Practice: practice}
		return store.Summary{Facts: facts, Rules: game.DefaultRules(), Score: score, Won: score == 208}
	}
	for name, c := range map[string]struct {
		games []store.Summary
		want  sitting
	}{
		"long ago":   {[]store.Summary{ago(5, 4, 208, false)}, sitting{}},
		"an evening": {[]store.Summary{ago(12, 11, -2, false), ago(7, 6.5, 208, false), ago(3, 2.9, 208, true), ago(1, 0.5, -42, false)}, sitting{games: 2, wins: 1, vegas: true, kronor: 166}},
		"left open":  {[]store.Summary{ago(25, 24.1, 208, false), ago(24, 1, -42, false)}, sitting{games: 1, vegas: true, kronor: -42}},
	} {
		got := sittingAt(now, c.games)
		got.began = (time.Time{})
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
	p := sitAtTops(t).line("1f").do(NewDeal, Confirm).line("d")
	p.TellSitting()
	p.settle().sees("2 games, 0 won", "–99 kr")
}
