package window

import (
	"bytes"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/table"
)

// chrome is what surrounds the cards.
type chrome struct {
	root      *fyne.Container
	felt      table.Felt
	bar       *kit.Backdrop
	shield    *kit.Shield
	tools     map[*action]*kit.Tool
	play      *fyne.Container // the toolbar and the figures, which a review hides
	status    *status
	screen    layout.Screen
	menuItems map[*action]*fyne.MenuItem // none on a phone
}

var (
	smallestWindow = fyne.NewSize(320, 290)
	firstWindow    = fyne.NewSize(940, 740)
)

func (w *Window) buildChrome() {
	c := &w.chrome
	c.felt, c.status = table.NewFelt(string(w.prefs.Felt)), newStatus()
	c.bar, c.shield = kit.NewBackdrop(theme.ColorNameBackground, 0), kit.NewShield(func() { w.interrupt() })
	c.play = kit.Arranged(fyne.Size{}, nil, c.status.box)
	c.tools = map[*action]*kit.Tool{}
	for _, a := range w.actions.toolbar {
		c.tools[a] = kit.NewTool(a.icon, func() { w.run(a) })
		c.play.Objects = append(c.play.Objects, c.tools[a])
	}
	c.root = kit.Arranged(smallestWindow, w.arrange)
	w.stackChrome()
	w.nameChrome()

	w.native.SetPadded(false)
	w.native.SetMaster()
	if !w.onPhone() {
		w.native.SetIcon(windowIcon())
		size := fyne.NewSize(float32(w.prefs.WindowWidth), float32(w.prefs.WindowHeight))
		if size.Width == 0 || size.Height == 0 {
			size = firstWindow
		}
		w.native.Resize(size)
	}
	w.native.SetContent(c.root)
}

func (w *Window) stackChrome() {
	c, controls := &w.chrome, w.chrome.play
	if w.review != nil {
		controls = w.review.panel.Box
	}
	// The cards lie over the toolbar, so that one dragged across it stays in view.
	c.root.Objects = append([]fyne.CanvasObject{c.felt.Shader, w.surface, c.bar, c.shield, controls, w.table.Box}, w.notes.boxes()...)
}

// nameChrome puts the toolbar and the menu bar in the present language.
func (w *Window) nameChrome() {
	for a, tool := range w.chrome.tools {
		tool.SetName(w.say.Get(a.name), w.say.Get(a.caption))
	}
	if !w.onPhone() {
		w.native.SetMainMenu(w.menuBar())
	}
}

func windowIcon() fyne.Resource {
	const pixels = 64
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, art.Icon(pixels)) // a buffer takes everything
	return fyne.NewStaticResource("harpan.png", file.Bytes())
}

// refresh brings the figures and the buttons up to date.
func (w *Window) refresh() {
	w.chrome.status.set(w.say, w.game(), w.store.Bank(), w.analysis.label(w.say))
	for a, tool := range w.chrome.tools {
		tool.SetEnabled(a.available() || w.help.watching) // then any of them stops the adviser
	}
	w.refreshMenuBar()
	w.tick()
}
