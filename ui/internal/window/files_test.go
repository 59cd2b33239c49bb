package window

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"
)

func (p *player) types(words string) {
	for _, r := range words {
		p.native.Canvas().Focused().TypedRune(r)
	}
	p.key(fyne.KeyReturn)
	p.time.Advance(0)
}

func TestSaveAndOpenAGameByKeyboard(t *testing.T) {
	p := sitAtTops(t)
	games := filepath.Join(xdg.UserDirs.Documents, "games")
	if err := os.Mkdir(games, 0o700); err != nil {
		t.Fatal(err)
	}
	p.dragLine("1f")
	p.do("action.save")
	p.key(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn) // past "Up one folder", into games
	p.time.Advance(0)
	p.types("-två")
	p.sees("Saved as " + filepath.Join(games, "harpan-två.harpan"))

	p.dragLine("2f")
	p.do("action.save")
	p.types("-två")
	p.sees("Replace the file?")
	p.key(fyne.KeyEscape, fyne.KeyEscape)

	p.do("action.open")
	p.types("nothing")
	p.sees("There is no file “nothing”.")
	p.key(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	p.time.Advance(0)
	p.choose("Leave and open")
	p.hasPlayed("1f")
}

func TestExportAndImportThroughTheDialogs(t *testing.T) {
	p := sitAtTops(t)
	folder := xdg.UserDirs.Documents
	p.dragLine("1f")
	p.choose("New deal", "New deal")
	p.do("action.statistics")
	p.choose("Your data", "Export everything", "Save")

	other := sit(t)
	for _, want := range []string{"1 game was added.", "1 was here already."} {
		other.sheets.CloseAll()
		other.do("action.statistics")
		other.choose("Your data", "Import")
		other.types(filepath.Join(folder, "harpan-2026-06-06.txt"))
		other.sees(want)
	}
	other.hasCounted(1, 0, -47)
}
