package window

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/android"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/table"
)

func (w *Window) options() layout.Options {
	return layout.Options{
		LeftHanded:    w.prefs.Hand == store.LeftHand,
		StockAtBottom: w.prefs.StockAtBottom,
		LargeIndex:    w.prefs.LargeIndex,
		Fan:           w.scene.Game.Rules().Draw == game.DrawThree,
		Revealed:      w.scene.Review.ShowsAll(),
		Text:          float32(look.Current()),
	}
}

// rearrange lays the window out again at the same size.
func (w *Window) rearrange() {
	if size := w.root.Size(); size.Width > 0 {
		w.arrange(size)
	}
}

func (w *Window) arrange(size fyne.Size) {
	if was := w.surface.Size(); w.setup.Phone && w.native.Canvas().Focused() != nil && was.Width == size.Width {
		size.Height = max(size.Height, was.Height) // the soft keyboard covers the table, and need not squeeze it
	}
	all, options := layout.Size{W: size.Width, H: size.Height}, w.options()
	if w.scene.Review != nil {
		options.Panel, options.Longest = w.panel.Thickness(all), w.scene.Review.LongestColumn()
	}
	screen := layout.NewScreen(all, options)
	motion := table.Glide
	if screen != w.plain {
		motion = table.Jump
		w.notes.Forget()
	}
	w.plain, w.laidOut = screen, options

	for _, o := range []fyne.CanvasObject{w.surface, w.status.Box, w.signRow.Box, w.toolbar.Box, w.table.Box, w.notes.Box} {
		o.Resize(size)
	}
	w.reachEdges(all)
	kit.Place(w.bar, screen.Toolbar)
	kit.Place(w.shield, screen.Toolbar)
	if w.scene.Review != nil {
		kit.Place(w.panel.Box, screen.Toolbar)
	} else {
		w.toolbar.Place(screen, options.LeftHanded)
	}
	w.makeRoom(motion)
	w.resizing.After(w.setup.Loop, time.Second/4, w.sizeSettled)
	w.tidySoon()
}

// makeRoom places the notes, and then the figures and the cards in what they leave.
func (w *Window) makeRoom(motion table.Motion) {
	if w.plain.Table.Area.W <= 0 {
		return
	}
	screen := w.notes.Place(w.plain, w.scene.Game.Position())
	if !screen.Table.SamePiles(w.screen.Table) {
		w.surface.Gesture.Cancel()
	}
	if screen.Table.Card != w.screen.Table.Card {
		motion = table.Jump
	}
	w.screen = screen
	w.status.Place(w.signRow.Place(screen))
	w.table.Fit(screen.Table, motion, kit.PixelScale(w.native.Canvas()), w.say, w.tableLook())
	kit.Repaint()
}

// reachEdges lays the felt under a phone's bars too, since the size that we are given is its safe area.
func (w *Window) reachEdges(safe layout.Size) {
	screen := w.native.Canvas().Size()
	beyond := max(0, screen.Width-safe.W, screen.Height-safe.H)
	kit.Place(w.felt, layout.RectAt(layout.Point{}, safe).Grown(beyond))
	w.bar.Radius = 0
	if beyond > 0 || w.plain.Toolbar.W < safe.W && w.plain.Toolbar.H < safe.H {
		w.bar.Radius = 14 // it lies on the felt, and no longer on the edge
	}
	android.WhitenBarIcons()
}

// sizeSettled saves a desktop window's size, and lets the words follow it. That is too slow for each step of a resize.
func (w *Window) sizeSettled() {
	size := w.native.Canvas().Size()
	width, height := int(size.Width+0.5), int(size.Height+0.5)
	if (width != w.prefs.WindowWidth || height != w.prefs.WindowHeight) && !w.setup.Phone && !w.native.FullScreen() {
		w.prefs.WindowWidth, w.prefs.WindowHeight = width, height // nothing to redraw
		w.Play.Settings.Change(func(p *store.Preferences) { p.WindowWidth, p.WindowHeight = width, height })
	}
	w.applyTheme(w.root.Size())
}
