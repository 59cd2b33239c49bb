package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
)

// surface lies under the whole table and takes its presses.
type surface struct {
	widget.BaseWidget
	kit.Pointer
	// lostCards says that the system took the last touch away while it held cards.
	// From the screen's edge that is its Back gesture, which the player did not mean.
	lostCards bool
}

func newSurface(w *Window) *surface {
	s := &surface{}
	s.Gesture.Handler, s.Gesture.Now = &gate{window: w}, w.setup.Loop.Now
	s.KeepsDrags = true
	s.OnSecondary = func() { w.run(w.actions.allUp) }
	s.OnTaken = func() { s.lostCards = s.lostCards || w.hand.Grip().Held.Count > 0 }
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRenderer(s, nil, func(fyne.Size) {})
}

// gate passes a gesture to the hand, unless its press was spent on stopping
// something or there is no game to play.
type gate struct {
	window *Window
	open   bool
}

func (g *gate) Pressed(at layout.Point) {
	g.window.surface.lostCards = false
	g.open = !g.window.interrupt() && g.window.scene.TakesMoves()
	if g.open {
		g.window.hand.Pressed(at)
	}
}

func (g *gate) Dragged(by layout.Point) {
	if g.open {
		g.window.hand.Dragged(by)
	}
}

func (g *gate) Dropped(by layout.Point) {
	if g.open {
		g.window.hand.Dropped(by)
	}
}

func (g *gate) Tapped(at layout.Point, second bool) {
	if g.open {
		g.window.hand.Tapped(at, second)
	}
}

func (g *gate) Cancelled() {
	if g.open {
		g.window.hand.Cancelled()
	}
}

// interrupt notes that the player is here, and stops what runs by itself.
// It reports whether there was anything to stop.
func (w *Window) interrupt() bool {
	w.Play.Input.SetAway(false) // without a window manager, input may come with no word of focus
	return w.Play.Input.Interrupt()
}

// board is the window as the hand sees it.
type board struct {
	window *Window
	play.Input
}

func (b board) Arrangement() *layout.Arrangement { return b.window.table.Arrangement() }
func (b board) GripChanged()                     { b.window.table.SetGrip(b.window.hand.Grip()) }

func (b board) BestPlace(s layout.Spot) (game.Move, bool) {
	m, found := shortcuts.BestPlace(b.Arrangement().Position, s.Pile, s.Count)
	return m, found && b.window.prefs.OneTap
}
