package window

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

func (p *player) placeOf(o fyne.CanvasObject) layout.Rect {
	at := p.setup.App.Driver().AbsolutePositionForObject(o)
	return layout.RectAt(layout.Point(at), layout.Size{W: o.Size().Width, H: o.Size().Height})
}

// click goes to the uppermost widget at a point, as with Fyne's drivers.
func (p *player) click(at layout.Point) {
	var top fyne.CanvasObject = p.root
	if p.covered() {
		top = p.native.Canvas().Overlays().Top()
	}
	var hit fyne.CanvasObject
	hidden := map[fyne.CanvasObject]bool{}
	kit.Walk(top, func(o fyne.CanvasObject) {
		if !o.Visible() {
			kit.Walk(o, func(inner fyne.CanvasObject) { hidden[inner] = true })
		}
		if _, takes := o.(desktop.Mouseable); takes && !hidden[o] && p.placeOf(o).Distance(at) == 0 {
			hit = o
		}
	})
	e := button(at.Sub(layout.Point{X: p.placeOf(hit).X, Y: p.placeOf(hit).Y}), desktop.MouseButtonPrimary)
	hit.(desktop.Mouseable).MouseDown(e)
	hit.(desktop.Mouseable).MouseUp(e)
}

// doubleClick takes its time to aim.
func (p *player) doubleClick(at layout.Point) {
	p.time.Advance(kit.GuardTime)
	p.click(at)
	p.time.Advance(250 * time.Millisecond)
	p.click(at)
	p.time.Advance(kit.GuardTime)
}

func (p *player) getStuck() {
	p.deal(game.DealNumber(deadDeal).Deal(), game.Rules{Draw: game.DrawThree, Passes: game.OnePass})
	p.key(slices.Repeat([]fyne.KeyName{fyne.KeyD}, 8)...)
	p.settle()
	p.sees("dead end")
}

func TestSecondTapOnADialogMissesTheToolbarUnderIt(t *testing.T) {
	p := sitAtTops(t).set(func(p *store.Preferences) { p.StockAtBottom = true })
	p.dragLine("d")
	undo := p.placeOf(p.widget("Undo")).Centre()
	p.do("action.new")
	p.doubleClick(layout.Point{X: undo.X, Y: p.placeOf(p.widget("Keep playing")).Centre().Y})
	p.doesNotSee("Keep playing")
	p.hasPlayed("d")
	p.click(undo)
	p.hasPlayed("")
}

func TestDoubleTapOnNewDealDealsOnceAndPlaysNothing(t *testing.T) {
	for _, which := range []string{"toolbar", "note"} {
		p := sit(t).set(func(p *store.Preferences) { p.OneTap = true })
		p.getStuck()
		buttons := slices.DeleteFunc(p.showing(), func(o fyne.CanvasObject) bool {
			_, isTool := o.(*kit.Tool)
			return label(o) != "New deal" || isTool != (which == "toolbar")
		})
		deals := p.scene.Deals
		p.doubleClick(p.placeOf(buttons[0]).Centre())
		if p.scene.Deals != deals+1 || p.hand.Grip().Selected.Count > 0 {
			t.Errorf("%s: %d deals, and %+v is selected", which, p.scene.Deals-deals, p.hand.Grip().Selected)
		}
		p.hasPlayed("")
	}
}

func TestSecondTapOnAReviewsButtonMissesTheToolbar(t *testing.T) {
	p := sit(t)
	p.getStuck()
	p.do("action.review")
	p.settle()
	p.doubleClick(p.placeOf(p.widget("Close")).Centre())
	if p.scene.Review != nil || p.covered() || p.game().MoveCount() != 8 {
		t.Errorf("the screen shows:\n%s", p.words())
	}
}
