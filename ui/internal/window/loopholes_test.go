package window

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// These are the corners where two features meet.

func TestRestartedDealOutlivesOtherSettings(t *testing.T) {
	p := sitAtTops(t)
	deal := p.game().Deal()
	p.key(fyne.KeyD)
	p.choose("Menu", "Settings", "Draw 1", "Playing", "Always show", "Done", "Done", "Keep playing", "Menu", "Restart", "Restart")
	p.choose("Menu", "Settings", "Cards and table", "Blue", "Done", "Done")
	p.settle()
	if p.game().Deal() != deal || p.scene.Verdict == "" {
		t.Errorf("the deal is %v, and checking is %v", p.game().Deal(), p.scene.Verdict)
	}
	p = p.returns()
	if p.game().Deal() != deal {
		t.Error("the next start dealt anew")
	}
}

func TestAdviserSaysWhyItStopped(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation = store.AnimationOff })
	for n := game.DealNumber(1); n <= 8; n++ {
		p.deal(n.Deal(), game.Rules{Draw: game.DrawThree, Passes: game.OnePass})
		p.do("action.watch")
		p.time.Advance(5 * time.Minute)
		if !p.game().Position().Won() {
			p.sees("Review", "New deal")
		}
		p.sheets.CloseAll()
	}
}

func TestAnyButtonStopsTheAdviserOrTheCascade(t *testing.T) {
	p := sitAtTops(t)
	p.do("action.watch")
	p.choose("Redo")
	if p.scene.RunsByItself() {
		t.Error("the adviser plays on")
	}
	p.dragAll(p.winnable(drawOne))
	p.do("action.save")
	p.sees("You won!")
}

func TestOldDealTakesNoMovesWhileAWinnableOneIsSought(t *testing.T) {
	p := sit(t)
	p.time.HoldWork(true)
	p.choose("Menu", "Settings", "Draw 1", "Deals", "Any winnable", "Done")
	p.key(fyne.KeyD)
	p.time.HoldWork(false)
	p.settle()
	p.sees("Moves, 0")
	p.choose("Menu")
	p.sees("· winnable")
}

func TestSettingsShowAndTakeOverTheRuleFlags(t *testing.T) {
	p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) {
		s.RuleFlags = func(r game.Rules) game.Rules { r.Draw = game.DrawOne; return r }
	})
	p.choose("Menu", "Settings")
	p.sees("Draw 1 (easy), Cards to draw, selected")
	p.choose("Cards and table", "Blue", "Done")
	if p.store.Preferences().Draw != game.DrawThree {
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
	p := sitAtTops(t)
	p.dragLine("d d d d")
	p.time.HoldWork(true)
	p.do("action.review")
	p.choose("Review it")
	timeline := p.widget("Timeline")
	timeline.(desktop.Mouseable).MouseDown(button(layout.Point{X: timeline.Size().Width * 0.55}, desktop.MouseButtonPrimary))
	p.sees("Move 3 of 4")
	p.key(fyne.KeyEscape)
	timeline.(fyne.Draggable).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(-200, 0)})
	p.hasPlayed("d d d d")
	p.screenEqualsGame()
}

func TestNextKeepsItsPlaceAlongTheWay(t *testing.T) {
	p := sit(t)
	p.winnable(game.DefaultRules())
	p.do("action.can_win")
	p.choose("Show the way")
	place := func() fyne.Position { return p.notes.At(play.PromptPlace).Position().Add(p.widget("Next").Position()) }
	first := place()
	for range 20 {
		p.choose("Next")
		if layout.Point(place()).Sub(layout.Point(first)).Length() > 0.5 {
			t.Fatalf("Next went from %v to %v", first, place())
		}
	}
}

func TestCursorGoesWithTheDealAndTheWin(t *testing.T) {
	p := sitAtTops(t)
	p.key(fyne.KeyRight, fyne.KeyF2)
	if p.hand.Grip().CursorShown {
		t.Error("the cursor outlived the deal")
	}
	moves := p.winnable(drawOne)
	p.key(fyne.KeyRight)
	p.key(fyne.KeyEscape)
	if !p.hand.Grip().CursorShown {
		t.Fatal("there is no cursor")
	}
	for _, m := range moves {
		p.Play.Input.Try(m)
	}
	if p.hand.Grip().CursorShown {
		t.Error("the cursor lies over the cascade")
	}
}

func TestMenuRowsKeepTheirPlaces(t *testing.T) {
	p := sitAtTops(t)
	rows := func() (names []string, greyed int) {
		p.choose("Menu")
		defer p.key(fyne.KeyEscape)
		for _, o := range p.showing() {
			if item, is := o.(*kit.Item); is {
				names = append(names, fmt.Sprint(label(o), o.Position()))
				if item.Disabled() {
					greyed++
				}
			}
		}
		return names, greyed
	}
	fresh, freshGreyed := rows()
	p.dragLine("d")
	if begun, greyed := rows(); !slices.Equal(fresh, begun) || freshGreyed != 2 || greyed != 0 {
		t.Errorf("%v with %d greyed became %v with %d", fresh, freshGreyed, begun, greyed)
	}
}

func TestSecondTapOfADoubleNeverAnswersTheQuestion(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("d")
	tapYes := func() {
		yes := p.widget("New deal").(desktop.Mouseable)
		yes.MouseDown(button(layout.Point{X: 5, Y: 5}, desktop.MouseButtonPrimary))
		yes.MouseUp(button(layout.Point{X: 5, Y: 5}, desktop.MouseButtonPrimary))
	}
	p.choose("New deal")
	p.time.Advance(250 * time.Millisecond)
	tapYes()
	p.hasCounted(0, 0, 0)
	p.time.Advance(time.Second)
	tapYes()
	p.hasCounted(1, 0, -52)
}
