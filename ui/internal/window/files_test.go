package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"harpan/internal/files/store"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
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
	other.imports(filepath.Join(folder, "harpan-2026-06-06.txt"))
	other.sees("1 game will be added.", "The bank goes from 0 kr to –47 kr.")
	other.hasCounted(0, 0, 0)
	other.answers("Import")
	other.sees("1 game was added.")
	other.imports(filepath.Join(folder, "harpan-2026-06-06.txt"))
	other.sees("Nothing new", "1 game in the file is here already.")
	other.hasCounted(1, 0, -47)
}

func (p *player) opensData(names ...string) {
	p.sheets.CloseAll()
	p.do("action.statistics")
	p.choose(append([]string{"Your data"}, names...)...)
}

func (p *player) imports(path string) {
	p.opensData("Import")
	path, _ = filepath.Abs(path)
	p.types(path)
	p.settle()
}

// answers presses Enter in a dialog that has such a button.
func (p *player) answers(label string) {
	p.sees(label)
	p.settle()
	p.key(fyne.KeyReturn)
	p.settle()
}

const exports = "../../../internal/files/store/testdata/exports/"

func TestImportedResetIsAskedAboutAndCanBeUndone(t *testing.T) {
	p := sit(t)
	p.imports(exports + "saved-by-spreadsheet.txt")
	p.doesNotSee("cut off")
	p.answers("Import")
	p.imports(exports + "later-reset.txt")
	p.sees("no new games", "It resets the bank", "That hides 5 of your games.", "from +40 kr to 0 kr", "A backup is made first.")
	p.answers("Cancel")
	p.hasCounted(5, 1, 40)

	p.imports(exports + "later-reset.txt")
	p.choose("Import")
	p.hasCounted(0, 0, 0)
	p.opensData("Undo the bank")
	p.sees("from 0 kr to +40 kr", "Every game played since is kept.")
	p.answers("Undo the reset")
	p.hasCounted(0, 0, 40)
	p.opensData("Undo the statistics")
	p.sees("from 0 to 5 games")
	p.answers("Undo the reset")
	p.hasCounted(5, 1, 40)
}

func TestPhoneOffersUndoAndNamesNoBackup(t *testing.T) {
	p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Phone = true })
	p.opensData("Reset the bank")
	p.sees("can be undone")
	p.doesNotSee("backup")
	p.answers("Reset")
	p.sees("starts again")
	p.doesNotSee("Details")
	p.opensData("Undo the bank")
	p.sees("Undo the reset?")
}

func TestTableFollowsTheLanguageAndIsNoExport(t *testing.T) {
	for locale, heading := range map[string]string{"en-US": "started,ended,", "en-SE": "started;ended;", "de-DE": "started;ended;"} {
		p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Locale = locale })
		path := filepath.Join(xdg.UserDirs.Documents, "harpan-2026-06-06.csv")
		p.opensData("Export the history", "Save")
		if table, err := os.ReadFile(path); !strings.HasPrefix(string(table), heading) {
			t.Errorf("%s: %q, %v", locale, table, err)
		}
		p.imports(path)
		p.sees("Nothing was imported", "the table for spreadsheets")
	}
}

func TestQuittingWaitsForASave(t *testing.T) {
	p := sit(t)
	p.opensData("Export everything")
	p.time.HoldWork(true)
	p.types("")
	p.time.FinishWork(p.time.Held() - 1) // the chooser sees that the name is free
	path := filepath.Join(xdg.UserDirs.Documents, "harpan-2026-06-06.txt")
	_, before := os.Stat(path)
	err := p.Close()
	if saved, _ := os.ReadFile(path); before == nil || err != nil || !strings.Contains(string(saved), "\nbank") {
		t.Errorf("before: %v; closing: %v; saved: %q", before, err, saved)
	}
}

func TestFailedSaveIsToldInPlainWords(t *testing.T) {
	p := sit(t)
	p.do("action.save")
	p.types("/gone/game")
	p.sees("The file was not saved", "The file or its folder is not there.")
	p.doesNotSee("gone")
	p.choose("Details")
	p.sees("gone")
}

func TestImportAndUndoFitASmallPhoneInEveryLanguage(t *testing.T) {
	for _, language := range text.Languages() {
		p := sit(t).set(func(p *store.Preferences) { p.Language, p.TextSize = store.Language(language), store.TextLargest })
		p.native.Resize(fyne.NewSize(360, 640))
		walk := func(labels ...text.ID) {
			for _, label := range labels {
				p.choose(p.say.Get(label))
				p.fits(string(label), look.Largest)
			}
		}
		path, _ := filepath.Abs(exports + "later-reset.txt")
		p.do("action.statistics")
		walk("data.title", "data.import")
		p.types(path)
		p.fits("the preview", look.Largest)
		walk("data.do_import", "button.ok", "data.title", "data.undo_bank", "data.do_undo")
	}
}
