package window

import (
	"bytes"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/art"
	"harpan/ui/internal/chrome"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/reviewpanel"
	"harpan/ui/internal/stockstrip"
	"harpan/ui/internal/table"
)

// layers are what the window holds beside the cards.
type layers struct {
	root    *fyne.Container
	felt    table.Felt
	bar     *kit.Backdrop
	shield  *kit.Shield
	toolbar *chrome.Toolbar
	status  *chrome.Status
	signRow *chrome.Signs
	notes   *chrome.Notes
	panel   *reviewpanel.Panel
	strip   *stockstrip.Strip

	// screen is the plain one, once it has given way to the notes.
	plain, screen layout.Screen
	laidOut       layout.Options // what the screen was made from
}

var (
	smallestWindow = fyne.NewSize(320, 290)
	firstWindow    = fyne.NewSize(940, 740)
)

// firstSize returns the size that a desktop's window opens at.
func (w *Window) firstSize() fyne.Size {
	if w.prefs.WindowWidth == 0 || w.prefs.WindowHeight == 0 {
		return firstWindow
	}
	return fyne.NewSize(float32(w.prefs.WindowWidth), float32(w.prefs.WindowHeight))
}

func (w *Window) buildLayers() {
	w.felt = table.NewFelt(string(w.prefs.Felt))
	w.bar, w.shield = kit.NewBackdrop(theme.ColorNameBackground, 0), kit.NewShield(func() { w.interrupt() })
	w.toolbar = chrome.NewToolbar(w.actions.toolbar)
	w.status = chrome.NewStatus(func() { w.run(w.actions.sitting) })
	w.notes = w.newNotes()
	w.signRow = chrome.NewSigns()
	w.strip = stockstrip.New()
	w.panel = reviewpanel.New(w.Play.Input.Do, w.Play.Input.Go)
	w.root = kit.Arranged(smallestWindow, w.arrange)
	w.stackLayers()

	w.native.SetPadded(false)
	w.native.SetMaster()
	if !w.setup.Phone {
		w.native.SetIcon(windowIcon())
		w.native.Resize(w.firstSize())
	}
	w.native.SetContent(w.root)
}

func (w *Window) stackLayers() {
	controls := []fyne.CanvasObject{w.status.Box, w.signRow.Box, w.toolbar.Box}
	if w.scene.Review != nil {
		controls = []fyne.CanvasObject{w.panel.Box}
	}
	// The cards lie over the toolbar, so that one dragged across it stays in view.
	w.root.Objects = append(append([]fyne.CanvasObject{w.felt.Shader, w.surface, w.bar, w.shield}, controls...), w.table.Box, w.sheets.DoubleTapShield, w.notes.Box)
}

func windowIcon() fyne.Resource {
	const pixels = 64
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, art.Icon(pixels)) // a buffer takes everything
	return fyne.NewStaticResource("harpan.png", file.Bytes())
}
