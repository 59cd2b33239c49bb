package exchange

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
func (x *Exchange) writeFile(name string, write func(io.Writer) error) {
	if !x.Pages.Phone {
		x.Pages.ChooseToSave(name, func(path string) {
			x.saveInBackground(path, func() error {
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
		if x.phoneChose(file != nil, err) {
			x.saveInBackground(name, func() error { return errors.Join(write(file), file.Close()) })
		}
	}, x.Window)
	chooser.SetFileName(name)
	chooser.Show()
}

func (x *Exchange) saveInBackground(name string, save func() error) {
	x.Pages.Loop.Go(func() {
		err := save()
		x.Pages.Loop.Post(func() {
			if err != nil {
				x.tellProblem("problem.save", err)
				return
			}
			x.Pages.Sheets.CloseAll()
			x.Play.Remark(x.Pages.Say.Fill("note.saved", text.With{"Name": name}))
		})
	})
}

// readFile lets the player choose a file, and reads it in the background.
// What read returns is then called on the main thread.
func (x *Exchange) readFile(extension string, read func(io.Reader) (then func())) {
	readInBackground := func(file io.ReadCloser) {
		x.Pages.Loop.Go(func() {
			defer file.Close()
			x.Pages.Loop.Post(read(file))
		})
	}
	if x.Pages.Phone {
		dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
			if x.phoneChose(file != nil, err) {
				readInBackground(file)
			}
		}, x.Window)
		return
	}
	x.Pages.ChooseToOpen(extension, func(path string) {
		if file, err := os.Open(path); err != nil {
			x.tellProblem("problem.file", err)
		} else {
			readInBackground(file)
		}
	})
}

// phoneChose reports whether there is a file to go on with.
func (x *Exchange) phoneChose(chosen bool, err error) bool {
	if err != nil {
		x.Pages.Loop.Post(func() { x.tellProblem("problem.file", err) })
	}
	return chosen && err == nil
}
