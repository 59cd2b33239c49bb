package window

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"harpan/ui/internal/text"
)

// showChooser shows Fyne's chooser of files, which on a phone is the system's.
// That one covers the whole app and may never call back, so nothing waits for it.
func (w *Window) showChooser(d *dialog.FileDialog, confirm text.ID) {
	d.SetTitleText(w.say.Get(confirm))
	d.SetConfirmText(w.say.Get(confirm))
	d.SetDismissText(w.say.Get("button.cancel"))
	d.Show()
	if w.onPhone() {
		return
	}
	size := w.native.Canvas().Size()
	d.Resize(fyne.NewSize(min(size.Width, 760), min(size.Height, 560)))
	w.chooser = d
	w.coverChanged()
}

func (w *Window) closeChooser() {
	if w.chooser != nil {
		w.chooser.Hide()
		w.chooser = nil
		w.coverChanged()
	}
}

// fileChosen reports whether there is a file to go on with. A phone's chooser
// calls back from the system's thread, so all else is posted.
func (w *Window) fileChosen(chosen bool, err error) bool {
	w.loop.Post(func() {
		if w.closeChooser(); err != nil {
			w.tellProblem("problem.file", err)
		}
	})
	return chosen && err == nil
}

// writeFile lets the player choose a file, and writes it in the background.
func (w *Window) writeFile(name string, write func(io.Writer) error) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if !w.fileChosen(file != nil, err) {
			return
		}
		w.loop.Go(func() {
			err := errors.Join(write(file), file.Close())
			w.loop.Post(func() {
				if err != nil {
					w.tellProblem("problem.save", err)
				} else {
					w.pages.Message("title.saved", file.URI().Name())
				}
			})
		})
	}, w.native)
	d.SetFileName(name)
	w.showChooser(d, "button.save")
}

// readFile lets the player choose a file, and reads it in the background.
// What read returns is then called on the main thread.
func (w *Window) readFile(read func(io.Reader) (then func())) {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if w.fileChosen(file != nil, err) {
			w.loop.Go(func() {
				defer file.Close()
				w.loop.Post(read(file))
			})
		}
	}, w.native)
	w.showChooser(d, "button.open")
}
