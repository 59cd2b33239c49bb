package app

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"harpan/internal/files/store"
	"harpan/internal/player/progress"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// `make test-race` runs this under the race detector.
func TestBackgroundWorkOnGoroutines(t *testing.T) {
	p := newThrower(open(t, books.Setup{Folders: newFolders(t), Judge: progress.Judge}).start(), 7)
	waitForWork := p.time.UseGoroutines()
	finishWork := func() {
		p.time.Advance(time.Second)
		waitForWork()
		p.time.Advance(0)
	}
	// Random events mostly cancel their work, so first each kind is let finish.
	p.Settings.Change(func(to *store.Preferences) { to.AlwaysCheck, to.Deals = true, store.DealsWinnable })
	p.Deals.OpenDaily(p.today())
	finishWork()
	for _, command := range []play.Command{play.Hint, play.Hint, play.CanWin, play.Watch, play.Confirm} {
		p.Do(command)
		finishWork()
	}
	p.Interrupt()
	for _, command := range []play.Command{play.Review, play.SeeAllCards, play.NewDeal} {
		p.do(command)
		finishWork()
	}
	if games := p.past(); len(games) == 0 || p.drawn.Aside {
		t.Fatalf("the work did not finish, and %d games were booked", len(games))
	}
	p.throwMany(300)
	if err := p.Close(); err != nil {
		t.Error(err)
	}
	waitForWork()
}

// stallHistory holds the history's lock, as a stalled second copy would.
func (p *player) stallHistory() (release func()) {
	lock := flock.New(filepath.Join(p.setup.Folders.Config, ".history.txt.lock"))
	if err := lock.Lock(); err != nil {
		p.t.Fatal(err)
	}
	return func() { _ = lock.Unlock() }
}

func TestQuestionAboutADailyDealWaitsForTheHistoryInTheBackground(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(p.today())
	p.settle().line("d").time.HoldWork(true)
	release := p.stallHistory()
	p.do(play.CanWin).time.Advance(time.Second)
	p.isNotAsked().sees("[Cancel]").press("button.cancel").line("d").do(play.CanWin)
	release()
	p.time.HoldWork(false)
	if p.settle().sees("no longer win its day").Game().MoveCount() != 2 {
		t.Error("the game did not go on while the history was busy")
	}
}

func TestFailedLookUpGivesTheCarefulAnswerAndIsTold(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(p.today())
	p.settle().line("d").do(play.CanWin, play.Confirm, play.NewDeal).Deals.OpenDaily(p.today())
	p = p.settle().returns()
	p.do(play.CanWin).isNotAsked() // the day is spoilt already
	history := filepath.Join(p.setup.Folders.Config, "history.txt")
	if err := errors.Join(os.Remove(history), os.Mkdir(history, 0o700)); err != nil {
		t.Fatal(err)
	}
	p.do(play.CanWin).sees("no longer win its day", "could not look in your history").decline()
	p.Sitting.Tell()
	p.settle().sees("could not look in your history")
}
