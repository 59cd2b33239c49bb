package window

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

func TestTextSizeAppliesAtOnceAndIsRemembered(t *testing.T) {
	p := sit(t)
	normal := p.screen
	p.choose("Menu", "Settings", "Largest")
	p.fits("the settings", look.Largest)
	p.choose("Done")
	if p.screen.Toolbar.H <= normal.Toolbar.H || p.screen.Status.H <= normal.Status.H {
		t.Errorf("the toolbar is %v and the figures %v", p.screen.Toolbar, p.screen.Status)
	}
	p.returns().fits("the table", look.Largest)
}

func TestWordsAndDialogsGrowWithALargeWindowAndShrinkAgain(t *testing.T) {
	p := sit(t)
	p.do("action.about")
	measure := func(size fyne.Size) [3]float32 {
		p.native.Resize(size)
		p.settle()
		return [3]float32{kit.Body("Harpan").Unwrapped(), p.screen.Toolbar.H, p.showing()[0].Size().Width}
	}
	laptop, large := measure(fyne.NewSize(1280, 800)), measure(fyne.NewSize(1900, 1300))
	for i := range laptop {
		if large[i] < 1.3*laptop[i] {
			t.Errorf("a word, the toolbar and a dialog go from %v to %v", laptop, large)
		}
	}
	if again := measure(fyne.NewSize(1280, 800)); again != laptop {
		t.Errorf("they were %v, and come back as %v", laptop, again)
	}
}

func TestEscapeLeavesFullScreenLast(t *testing.T) {
	p := sitAtTops(t)
	p.key(fyne.KeyF11)
	p.tapSlowly(fourth, 1)
	p.key(fyne.KeyF1)
	for _, closes := range []string{"the dialog", "the selection"} {
		p.key(fyne.KeyEscape)
		if !p.native.FullScreen() {
			t.Fatalf("full screen went with %s", closes)
		}
	}
	p.key(fyne.KeyEscape)
	if p.native.FullScreen() {
		t.Error("Esc did not leave full screen")
	}
}

func TestHiddenClockAndScoreAreStillKept(t *testing.T) {
	p := sit(t)
	p.sees("Result,", "Bank,", "Time,")
	p.choose("Menu", "Settings", "Cards and table", "Show the clock", "Show the score", "Done", "Done")
	moves := p.winnable(game.DefaultRules())
	p.drag(moves[0])
	p.time.Advance(3 * time.Second)
	for _, figure := range []string{" kr", "Bank", "Time"} {
		p.doesNotSee(figure)
	}
	p.dragAll(moves[1:])
	p.settle()
	past, err := p.store.Past()
	if err != nil || len(past.Games) != 1 || past.Games[0].Played < 3*time.Second || p.store.Bank() != 208 {
		t.Errorf("the records are %+v, %v", past, err)
	}
}

func TestHowToPlayFitsTheRulesAndTheDevice(t *testing.T) {
	for _, test := range []struct {
		rules       game.Rules
		phone       bool
		says, omits string
	}{
		{game.DefaultRules(), false, "three cards|three times|52 kr|208 kr|The bank|right-click|Any face-up", "tap|Tap|finger|points"},
		{game.DefaultRules(), true, "Tap the stock|finger", "click|Click|mouse"},
		{game.Rules{Draw: game.DrawOne, Scoring: game.Standard, WholeRuns: true}, true, "one card|as often|10 points|costs 100|700,000|all the column’s", " kr|bank|click"},
		{game.Rules{Draw: game.DrawThree, Scoring: game.Standard}, false, "10 points", "costs 100"},
		{game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring, Passes: game.OnePass}, false, "only once", " kr|points|turn the waste"},
	} {
		t.Run(fmt.Sprint(test.rules, test.phone), func(t *testing.T) {
			p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Phone = test.phone })
			p.sheets.CloseAll()
			p.deal(game.DealNumber(7).Deal(), test.rules).do("action.how_to")
			p.sees(append(strings.Split(test.says, "|"), "A picture of the table")...)
			for words := range strings.SplitSeq(test.omits, "|") {
				p.doesNotSee(words)
			}
		})
	}
}

func TestFieldsKeepTheFocusThatAClickTakesAway(t *testing.T) {
	p := sit(t)
	for _, name := range []text.ID{"action.save", "action.open", "action.by_number"} {
		p.run(p.actions.all[slices.IndexFunc(p.actions.all, func(a *action) bool { return a.name == name })])
		p.native.Canvas().Unfocus() // as a desktop's driver does once the click is handled
		p.time.Advance(0)
		if _, ok := p.native.Canvas().Focused().(*kit.Entry); !ok {
			t.Errorf("%s: the field has no focus", name)
		}
		p.sheets.CloseAll()
	}
}

func TestASidewaysDialogGivesItsHeightToALongBody(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.TextSize = store.TextLargest })
	p.native.Resize(landscapeSize)
	p.do("action.how_to")
	p.fits("how to play", look.Largest)
	kit.Walk(p.native.Canvas().Overlays().Top(), func(o fyne.CanvasObject) {
		if _, scrolls := o.(*container.Scroll); scrolls && o.Size().Height < landscapeSize.Height*2/3 {
			t.Errorf("the body gets %v", o.Size())
		}
	})
}
