package ui

import (
	"image"

	"fyne.io/fyne/v2"
)

// fitScreen shrinks a window that is larger than its screen. It must have been shown,
// since only then does Fyne know its scale; but its first frame has yet to be drawn.
func fitScreen(w fyne.Window, room func() image.Point) {
	desktop, is := w.(interface{ RunWithContext(func()) })
	if !is || room == nil {
		return
	}
	var pixels image.Point
	desktop.RunWithContext(func() { pixels = room() })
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
