package ui

import (
	"image"

	"fyne.io/fyne/v2"
)

// screenAware is an app that can tell how large the inside of a window may be on its screen, in screen
// coordinates. It takes GLFW to know, which this package must do without. The window's OpenGL context is current.
type screenAware interface{ Room() image.Point }

// fitScreen shrinks a window that is larger than its screen. It must have been shown,
// since only then does Fyne know its scale; but its first frame has yet to be drawn.
func fitScreen(app fyne.App, w fyne.Window) {
	screen, aware := app.(screenAware)
	desktop, hasContext := w.(interface{ RunWithContext(func()) })
	if !aware || !hasContext {
		return
	}
	var pixels image.Point
	desktop.RunWithContext(func() { pixels = screen.Room() })
	if pixels.X <= 0 || pixels.Y <= 0 {
		return
	}
	size, scale := w.Canvas().Size(), w.Canvas().Scale()
	fitted := fyne.NewSize(fit(size.Width, float32(pixels.X)/scale), fit(size.Height, float32(pixels.Y)/scale))
	if fitted != size {
		w.Resize(fitted)
		w.CenterOnScreen()
	}
}

// fit leaves a margin if it must shrink, since Fyne centres a window without regard to a task bar.
func fit(length, room float32) float32 {
	if length <= room {
		return length
	}
	return room * 0.94
}
