package exchange

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/loop/looptest"
	"harpan/ui/internal/pages"
)

type pickedFile struct {
	bytes.Buffer
	closed bool
}

func (*pickedFile) URI() fyne.URI { return nil }

func (f *pickedFile) Close() error {
	f.closed = true
	return nil
}

// The loop never turns here, so what is done was done within the picker's callback.
func TestPickedFilesAreDoneWithBeforeTheCallbackReturns(t *testing.T) {
	x := &Exchange{Pages: &pages.Pages{Loop: looptest.New(time.Time{})}}
	var file pickedFile
	x.savePicked("name", []byte("a game"))(&file, nil)
	if !file.closed || file.String() != "a game" {
		t.Errorf("the saved file is %+v", file)
	}
	var read []byte
	file.closed = false
	x.readPicked(func(r io.Reader) func() {
		read, _ = io.ReadAll(r)
		return func() {}
	})(&file, nil)
	if !file.closed || string(read) != "a game" {
		t.Errorf("read %q of %+v", read, file)
	}
}

func TestSavingInDocumentsReplacesNothing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if err := os.Mkdir(filepath.Join(home, "Documents"), 0o700); err != nil {
		t.Fatal(err)
	}
	var names []string
	for range 3 {
		name, err := saveInDocuments("game.harpan", func(io.Writer) error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, name)
	}
	if !slices.Equal(names, []string{"game.harpan", "game 2.harpan", "game 3.harpan"}) {
		t.Errorf("saved as %q", names)
	}
}

func TestListSeparator(t *testing.T) {
	for locales, want := range map[[2]string]rune{{"en-US", "en"}: ',', {"", "en"}: ',', {"en-US", "sv"}: ';', {"sv-SE", "en"}: ';'} {
		if got := listSeparator(locales[:]...); got != want {
			t.Errorf("%v: %c", locales, got)
		}
	}
}
