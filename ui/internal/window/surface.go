package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

// surface lies under the whole table and takes its presses.
type surface struct {
	widget.BaseWidget
	kit.Pointer
}

func newSurface(w *Window) *surface {
	s := &surface{}
	s.Gesture.Handler, s.Gesture.Now = &gate{window: w}, w.loop.Now
	s.OnSecondary = func() { w.run(w.actions.allUp) }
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
	if g.open = !g.window.interrupt() && g.window.playable(); g.open {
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
	w.setAway(false) // without a window manager, input may come with no word of focus
	return w.stopWatching() || w.table.SkipCelebration()
}

// playable reports whether the table shows a game that takes moves.
func (w *Window) playable() bool { return w.review == nil && !w.session.Over() && !w.dealer.awaited }
