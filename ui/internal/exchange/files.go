package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"harpan/internal/files/store"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// On Android the picker is the system's. It covers the whole app, calls back
// from the system's thread and may never do so, so nothing waits for it.
//
// On iOS Fyne makes its picker off UIKit's thread, and calls every saved file "filename".
// So there we keep to our own folder of documents, which the Files app shows.

// writeFile lets the player choose a file, and writes it off the main thread.
func (x *Exchange) writeFile(name string, write func(books.Data, io.Writer) error) {
	from := func(data books.Data) func(io.Writer) error {
		return func(file io.Writer) error { return write(data, file) }
	}
	switch {
	case !x.Pages.Phone:
		x.Pages.ChooseToSave(name, func(path string) {
			x.runFileJob("problem.save", func(data books.Data) error { return store.SaveFile(path, from(data)) }, func() { x.saved("note.saved", path) })
		})
	case runtime.GOOS == "ios":
		x.runFileJob("problem.save", func(data books.Data) (err error) {
			name, err = saveInDocuments(name, from(data))
			return err
		}, func() { x.saved("data.saved_in_files", name) })
	default:
		var content bytes.Buffer // made first, since the picker empties the file that it returns
		x.runFileJob("problem.save", func(data books.Data) error { return write(data, &content) }, func() {
			picker := dialog.NewFileSave(x.savePicked(name, content.Bytes()), x.Window)
			picker.SetFileName(name)
			picker.Show()
		})
	}
}

// saveInDocuments writes a new file where the Files app shows it, and returns its name.
func saveInDocuments(name string, write func(io.Writer) error) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	folder, extension := filepath.Join(home, "Documents"), filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(folder, name)); err != nil {
			return name, store.SaveFile(filepath.Join(folder, name), write)
		}
		name = fmt.Sprintf("%s %d%s", stem, n, extension)
	}
}

func (x *Exchange) savePicked(name string, content []byte) func(fyne.URIWriteCloser, error) {
	return func(file fyne.URIWriteCloser, err error) {
		if err == nil && file != nil {
			_, err = file.Write(content)
			err = errors.Join(err, file.Close())
		}
		x.Pages.Loop.Post(func() {
			if err != nil {
				x.tellTrouble("problem.save", err)
			} else if file != nil {
				x.saved("note.saved", name)
			}
		})
	}
}

func (x *Exchange) saved(words text.ID, name string) {
	x.Pages.Sheets.CloseAll()
	x.Screen.Remark(x.Pages.Say.Fill(words, text.With{"Name": name}))
}

// reading reads a file off the main thread, and returns what to do next on it.
type reading = func(io.Reader) (then func())

// readFile lets the player choose a file, and reads it.
func (x *Exchange) readFile(extension string, read reading) {
	if x.Pages.Phone && runtime.GOOS != "ios" {
		dialog.ShowFileOpen(x.readPicked(read), x.Window)
		return
	}
	x.Pages.ChooseToOpen(extension, func(path string) {
		x.Pages.Loop.Go(func() {
			file, err := os.Open(path)
			x.readOpened(file, err, read)
		})
	})
}

func (x *Exchange) readPicked(read reading) func(fyne.URIReadCloser, error) {
	return func(file fyne.URIReadCloser, err error) {
		if file != nil || err != nil {
			x.readOpened(file, err, read)
		}
	}
}

func (x *Exchange) readOpened(file io.ReadCloser, err error, read reading) {
	if err != nil {
		x.Pages.Loop.Post(func() { x.tellTrouble("problem.file", err) })
		return
	}
	defer file.Close()
	x.Pages.Loop.Post(read(file))
}

// tellTrouble says why a file could not be read or written.
func (x *Exchange) tellTrouble(title text.ID, err error) {
	words, detail := x.Pages.Trouble(err)
	x.Pages.Problem(title, words, detail)
}
