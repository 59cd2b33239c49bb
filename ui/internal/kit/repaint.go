package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// unseen has no texture to make anew, so refreshing it costs only the frame.
var unseen = &canvas.Rectangle{}

// Repaint asks for a frame. Fyne's own Show, Move and Refresh do not for an object
// that has never been painted, since it does not yet know that object's canvas.
func Repaint() {
	for _, w := range fyne.CurrentApp().Driver().AllWindows() {
		w.Canvas().Refresh(unseen)
	}
}
