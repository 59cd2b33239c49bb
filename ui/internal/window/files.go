package window

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

// fileDialog is Fyne's chooser of files. On phones it is the system's.
type fileDialog interface{ Hide() }

func (w *Window) showFileDialog(d *dialog.FileDialog) {
	d.SetDismissText(w.say.Get("button.cancel"))
	w.fileDialog = d
	w.coverChanged()
	d.Show()
	if !w.onPhone() {
		size := w.native.Canvas().Size()
		d.Resize(fyne.NewSize(min(size.Width-16, 760), min(size.Height-16, 560)))
	}
}

// fileChosen reports whether there is a file to go on with. A phone's chooser
// may call back from another goroutine, so all else is posted.
func (w *Window) fileChosen(chosen bool, err error) bool {
	w.loop.Post(func() {
		w.fileDialog = nil
		w.coverChanged()
		if err != nil {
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
	d.SetConfirmText(w.say.Get("button.save"))
	w.showFileDialog(d)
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
	d.SetConfirmText(w.say.Get("button.open"))
	w.showFileDialog(d)
}
