package window

import (
	"bytes"
	"errors"
	"io"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"harpan/ui/internal/text"
)

// On a phone the chooser is the system's. It covers the whole app, calls back
// from the system's thread and may never do so, so nothing waits for it.

// writeFile lets the player choose a file, and writes it in the background.
func (w *Window) writeFile(name string, write func(io.Writer) error) {
	if !w.onPhone() {
		w.pages.ChooseToSave(name, func(path string) {
			w.saveInBackground(path, func() error {
				var content bytes.Buffer // so that a failure to make it leaves an old file whole
				if err := write(&content); err != nil {
					return err
				}
				return os.WriteFile(path, content.Bytes(), 0o666)
			})
		})
		return
	}
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if w.phoneChose(file != nil, err) {
			w.saveInBackground(name, func() error { return errors.Join(write(file), file.Close()) })
		}
	}, w.native)
	chooser.SetFileName(name)
	chooser.Show()
}

func (w *Window) saveInBackground(name string, save func() error) {
	w.loop.Go(func() {
		err := save()
		w.loop.Post(func() {
			if err != nil {
				w.tellProblem("problem.save", err)
				return
			}
			w.sheets.CloseAll()
			w.notes.answer.flash(w.say.Fill("note.saved", text.With{"Name": name}))
		})
	})
}

// readFile lets the player choose a file, and reads it in the background.
// What read returns is then called on the main thread.
func (w *Window) readFile(extension string, read func(io.Reader) (then func())) {
	readInBackground := func(file io.ReadCloser) {
		w.loop.Go(func() {
			defer file.Close()
			w.loop.Post(read(file))
		})
	}
	if w.onPhone() {
		dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
			if w.phoneChose(file != nil, err) {
				readInBackground(file)
			}
		}, w.native)
		return
	}
	w.pages.ChooseToOpen(extension, func(path string) {
		if file, err := os.Open(path); err != nil {
			w.tellProblem("problem.file", err)
		} else {
			readInBackground(file)
		}
	})
}

// phoneChose reports whether there is a file to go on with.
func (w *Window) phoneChose(chosen bool, err error) bool {
	if err != nil {
		w.loop.Post(func() { w.tellProblem("problem.file", err) })
	}
	return chosen && err == nil
}
