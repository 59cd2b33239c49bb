package window

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// rearrange lays the window out again at the same size.
func (w *Window) rearrange() {
	if size := w.chrome.root.Size(); size.Width > 0 {
		w.arrange(size)
	}
}

func (w *Window) arrange(size fyne.Size) {
	c, all := &w.chrome, layout.Size{W: size.Width, H: size.Height}
	options := layout.Options{
		LeftHanded:    w.prefs.Hand == store.LeftHand,
		StockAtBottom: w.prefs.StockAtBottom,
		LargeIndex:    w.prefs.LargeIndex,
		Fan:           w.shownGame().Rules().Draw == game.DrawThree,
		Text:          float32(look.Current()),
	}
	if w.review != nil {
		options.Panel = w.review.panel.Fit(all)
	}
	screen := layout.NewScreen(all, options)
	if screen.Table != c.screen.Table {
		w.surface.Gesture.Cancel()
	}
	c.screen = screen

	for _, o := range []fyne.CanvasObject{c.felt, w.surface, c.play, w.table.Box} {
		o.Resize(size)
	}
	w.arrangeControls(options.LeftHanded)
	w.table.Fit(screen.Table, kit.PixelScale(w.native.Canvas()), w.say, w.tableLook())
	w.notes.place()
	w.rememberSize()
	w.tidySoon()
}

func (w *Window) arrangeControls(leftHanded bool) {
	c, bar := &w.chrome, w.chrome.screen.Toolbar
	c.bar.Radius = 0
	if bar.W < c.root.Size().Width && c.screen.Shape != layout.Landscape {
		c.bar.Radius = 14
	}
	kit.Place(c.bar, bar)
	kit.Place(c.shield, bar)
	if w.review != nil {
		kit.Place(w.review.panel.Box, bar)
		w.review.panel.Box.Layout.Layout(nil, w.review.panel.Box.Size()) // its words may have changed
		return
	}
	c.status.place(c.screen.Status)

	// The most used buttons come last, nearest the thumb.
	order := slices.Clone(w.actions.toolbar)
	upright := c.screen.Shape == layout.Landscape
	if leftHanded && !upright {
		slices.Reverse(order)
	}
	for i, a := range order {
		cell := bar
		if upright {
			cell.H /= float32(len(order))
			cell.Y += cell.H * float32(i)
		} else {
			cell.W /= float32(len(order))
			cell.X += cell.W * float32(i)
		}
		kit.Place(c.tools[a], cell)
	}
}

// rememberSize saves a desktop window's size once it has settled.
func (w *Window) rememberSize() {
	if w.onPhone() {
		return
	}
	w.resizing.After(w.loop, time.Second/4, func() {
		size, prefs := w.native.Canvas().Size(), w.prefs
		prefs.WindowWidth, prefs.WindowHeight = int(size.Width+0.5), int(size.Height+0.5)
		if prefs != w.prefs && !w.native.FullScreen() {
			w.prefs = prefs
			w.store.SetPreferences(prefs)
		}
	})
}
