package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"harpan/internal/files/store"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// quitCounter is an app that counts the times that it is told to quit.
type quitCounter struct {
	fyne.App
	quits int
}

func (a *quitCounter) Quit() { a.quits++ }

func (p *player) countsQuits() *quitCounter {
	app := &quitCounter{App: p.setup.App}
	p.setup.App = app
	return app
}

func (p *player) writes(path, content string) {
	p.tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		p.tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		p.tb.Fatal(err)
	}
}

// sitWithoutDisk has a file in the place of the player's folders, and two finished games.
func sitWithoutDisk(t *testing.T) (p *player, obstacle string) {
	obstacle = filepath.Join(t.TempDir(), "home")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p = sitAt(t, store.AppFolders(obstacle))
	for range 2 {
		p.dragLine("d")
		p.choose("New deal", "New deal")
	}
	p.store.Flush()
	p.settle()
	return p, obstacle
}

func (p *player) asksToQuit() {
	p.quit()
	p.settle()
}

func TestQuittingAsksWhileSavingFailsAndOffersAnExport(t *testing.T) {
	p, _ := sitWithoutDisk(t)
	app := p.countsQuits()
	p.sees("2 games wait")
	p.do("action.quit")
	p.asksToQuit()
	p.sees("Quit without saving?", "2 finished games could not be saved.")
	p.choose("Cancel")
	p.doesNotSee("Quit without saving?")

	p.asksToQuit()
	p.answers("Save an export")
	p.types("/gone/games")
	p.sees("The file was not saved")
	p.answers("OK")
	p.answers("Save an export")
	p.types("")
	p.sees("The export is saved", "import the file")
	if app.quits != 0 {
		t.Fatal("it quit unasked")
	}
	p.answers("Quit")
	if app.quits != 1 {
		t.Errorf("it quit %d times", app.quits)
	}

	export := filepath.Join(xdg.UserDirs.Documents, "harpan-2026-06-06.txt")
	later := sit(t)
	later.imports(export)
	later.answers("Import")
	later.hasCounted(2, 0, -104)
}

func TestQuittingDoesNotAskOnceAllIsSaved(t *testing.T) {
	p, obstacle := sitWithoutDisk(t)
	app := p.countsQuits()
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.asksToQuit()
	if app.quits != 1 {
		t.Errorf("it quit %d times, and shows %s", app.quits, p.words())
	}
	p = p.returns()
	p.hasCounted(2, 0, -104)
	p.doesNotSee("games wait")
}

func TestQuittingAsksThoughTheDiskNeverAnswers(t *testing.T) {
	p, _ := sitWithoutDisk(t)
	app := p.countsQuits()
	p.time.HoldWork(true)
	p.quit()
	p.time.Advance(3 * time.Second)
	p.choose("Quit anyway")
	if app.quits != 1 {
		t.Errorf("it quit %d times", app.quits)
	}
}

func TestDialogsAboutSavingFitASmallPhoneInEveryLanguage(t *testing.T) {
	p, _ := sitWithoutDisk(t)
	p.dragLine("d")
	for _, language := range text.Languages() {
		p.sheets.CloseAll()
		p.set(func(p *store.Preferences) { p.Language, p.TextSize = store.Language(language), store.TextLargest }).settle()
		p.choose(p.say.Count("unsaved.sign_games", 2))
		p.fits("what waits", look.Largest)
		p.asksToQuit()
		p.fits("the question", look.Largest)
	}
}

func TestConflictCopyIsOfferedOnTheTable(t *testing.T) {
	theirs, err := os.ReadFile(exports + "saved-by-spreadsheet.txt")
	if err != nil {
		t.Fatal(err)
	}
	p := sit(t)
	offer := func(name, content string) {
		p.writes(filepath.Join(p.setup.Folders.Config, name), content)
		p.time.Advance(3 * time.Second)
		p.sees("It has 5 games that are missing here.", name)
	}
	offer("history-old.txt", strings.TrimSpace(string(theirs)))
	p.choose("Ignore")
	p = p.returns()
	p.time.Advance(3 * time.Second)
	p.doesNotSee("A copy of the history")

	offer("history.sync-conflict-20260606-101500-ABCDEFG.txt", string(theirs))
	p.choose("Import")
	p.answers("Import")
	p.hasCounted(5, 1, 40)
}
