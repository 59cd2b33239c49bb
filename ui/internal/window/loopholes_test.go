package window

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/layout"
)

// These are the corners where two features meet.

func TestLookBeforeTheFirstMoveIsRemembered(t *testing.T) {
	p := sit(t)
	p.do("action.daily")
	p.choose("Play today")
	p.do("action.can_win")
	p.choose("Continue")
	p.key(fyne.KeyF2)
	p.do("action.daily")
	p.choose("Play today")
	p.sees("Daily deal 6 June · practice")
	p.hasCounted(0, 0, 0)
}

func TestRedoBeginsAGame(t *testing.T) {
	p := sitAtTops(t)
	p.key(fyne.KeyD, fyne.KeyU)
	p.do("action.can_win")
	p.choose("Continue")
	p.key(fyne.KeyY, fyne.KeyF2)
	p.sees("Leave this game?")
}

func TestRestartedDealOutlivesOtherSettings(t *testing.T) {
	p := sitAtTops(t)
	deal := p.game().Deal()
	p.key(fyne.KeyD)
	p.choose("Settings", "Draw 1", "Playing", "Always show", "Done", "Done", "Keep playing", "Restart", "Restart")
	p.choose("Settings", "Cards and table", "Blue", "Done", "Done")
	if p.settle(); p.game().Deal() != deal || !p.analysis.checking {
		t.Errorf("the deal is %v, and checking is %v", p.game().Deal(), p.analysis.checking)
	}
	if p = p.returns(); p.game().Deal() != deal {
		t.Error("the next start dealt anew")
	}
}

func TestAdviserSaysWhyItStopped(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation, p.PeekExplained = store.AnimationOff, true })
	for n := game.DealNumber(1); n <= 8; n++ {
		p.deal(n.Deal(), game.Rules{Draw: game.DrawThree, Passes: game.OnePass})
		p.do("action.watch")
		if p.time.Advance(5 * time.Minute); !p.session.Over() {
			p.sees("Nothing left worth trying")
		}
		p.sheets.CloseAll()
	}
}

func TestAnyButtonStopsTheAdviserOrTheCascade(t *testing.T) {
	p := sitAtTops(t).set(func(p *store.Preferences) { p.PeekExplained = true })
	p.do("action.watch")
	if p.choose("Redo"); p.help.watching {
		t.Error("the adviser plays on")
	}
	p.dragAll(p.winnable(drawOne))
	p.do("action.save")
	p.sees("You won!")
}

func TestOldDealTakesNoMovesWhileAWinnableOneIsSought(t *testing.T) {
	p := sit(t)
	p.choose("Settings", "Draw 1", "More rules", "Winnable deals only", "Done")
	p.time.HoldWork(true)
	p.choose("Done")
	p.key(fyne.KeyD)
	p.time.HoldWork(false)
	p.settle()
	p.sees("· winnable", "Moves, 0")
}

func TestSettingsShowAndTakeOverTheRuleFlags(t *testing.T) {
	p := sit(t)
	p.setup.RuleFlags = func(r game.Rules) game.Rules { r.Draw = game.DrawOne; return r }
	p.choose("Settings")
	p.sees("Draw 1 (easy), Draw, selected")
	if p.choose("Cards and table", "Blue", "Done"); p.store.Preferences().Draw != game.DrawThree {
		t.Error("the flag was saved with the felt")
	}
	p.choose("Standard", "Done")
	if want := (game.Rules{Draw: game.DrawOne, Scoring: game.Standard}); p.game().Rules() != want {
		t.Errorf("the rules are %+v", p.game().Rules())
	}
}

func TestHintThatArrivesInMidDragLeavesTheCardInHand(t *testing.T) {
	p := sitAtTops(t)
	p.key(fyne.KeyH)
	from := p.at(fourth, 1)
	p.press(from)
	p.slide(p.at(game.Column(4), 1).Sub(from))
	p.time.Advance(0)
	p.release()
	p.hasPlayed("45")
}

func TestTimelineSeeksAndOutlivesItsReview(t *testing.T) {
	p := sitAtTops(t).set(func(p *store.Preferences) { p.PeekExplained = true })
	p.dragLine("d d d d")
	p.time.HoldWork(true)
	p.do("action.review")
	timeline := p.widget("Timeline")
	timeline.(desktop.Mouseable).MouseDown(button(layout.Point{X: timeline.Size().Width / 2}, desktop.MouseButtonPrimary))
	p.sees("Move 3 of 4")
	p.key(fyne.KeyEscape)
	timeline.(fyne.Draggable).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(-200, 0)})
	p.hasPlayed("d d d d")
	p.screenEqualsGame()
}

func TestHelpThatEndsTheGameSaysSoAndFilesItOnce(t *testing.T) {
	p := sitAtTops(t).set(func(p *store.Preferences) { p.PeekExplained = true })
	p.key(fyne.KeyD)
	p.do("action.can_win")
	p.sees("counted as lost (–52 kr)")
	p.key(fyne.KeyF2, fyne.KeyReturn)
	if _, total, err := p.store.History(0, 10); total != 1 || err != nil {
		t.Errorf("%d games in the history, error %v", total, err)
	}
}

func TestNextKeepsItsPlaceAlongTheWay(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.PeekExplained = true })
	p.winnable(game.DefaultRules())
	p.do("action.can_win")
	p.choose("Show the way")
	place := func() fyne.Position { return p.notes.answer.Box.Position().Add(p.widget("Next").Position()) }
	first := place()
	for range 20 {
		if p.choose("Next"); layout.Point(place()).Sub(layout.Point(first)).Length() > 0.5 {
			t.Fatalf("Next went from %v to %v", first, place())
		}
	}
}
