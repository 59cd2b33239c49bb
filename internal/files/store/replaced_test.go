package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"harpan/game"
)

// onDeal makes a game of one move on a numbered deal, which costs 52 kr.
func onDeal(n game.DealNumber) game.Record {
	g := game.New(n.Deal(), game.DefaultRules())
	check(g.Play(game.StockClick()))
	g.Facts.Started = epoch.AddDate(0, 0, int(n))
	return g.Record()
}

func historyOf(t *testing.T, games ...game.Record) string {
	d := newDevice(t)
	d.play(games...)
	return readFile(d.historyPath())
}

// replaceFile does as Syncthing and Dropbox do.
func replaceFile(path, text string) {
	writeFile(path+".tmp", text)
	check(os.Rename(path+".tmp", path))
}

func TestReplacedHistoryGetsThisRunsGamesAgain(t *testing.T) {
	first, second, theirs := onDeal(1), onDeal(2), onDeal(3)
	for name, c := range map[string]struct {
		change      func(path string)
		games, gone int
	}{
		"by another computer's": {func(path string) { replaceFile(path, historyOf(t, first, second, theirs)) }, 5, 0},
		"by an older one":       {func(path string) { replaceFile(path, historyOf(t, first)) }, 3, 1},
		"in place":              {func(path string) { writeFile(path, historyOf(t, theirs)) }, 3, 2},
		"deleted":               {func(path string) { check(os.Remove(path)) }, 2, 2},
		"with its folder":       {func(path string) { check(os.RemoveAll(filepath.Dir(path))) }, 2, 2},
	} {
		for how, notice := range map[string]func(*Store){"running": func(s *Store) { s.Refresh() }, "closing": func(*Store) {}} {
			t.Run(name+" "+how, func(t *testing.T) {
				d := newWindowDevice(t)
				d.play(first, second)
				s := d.start()
				finish(s, onDeal(4))
				s.MarkSeen(onDeal(5).Deal)
				finish(s, onDeal(6))
				check(s.preferencesSaver.now())
				c.change(d.historyPath())
				notice(s)
				check(s.Close())

				var want []Notice
				if c.gone > 0 {
					want = []Notice{{Kind: GamesGone, Subject: TheHistory, Path: d.historyPath(), Games: c.gone}}
				}
				if !slices.Equal(d.notices(), want) {
					t.Errorf("told %+v", d.notices())
				}
				wantCounted(t, d.start(), c.games, Kronor(-52*c.games))
				if !strings.Contains(readFile(d.historyPath()), "\nseen\t") {
					t.Error("the seen deal was forgotten")
				}
			})
		}
	}
}

func TestGamesAreBookedAgainUnaskedAndAsTheyWere(t *testing.T) {
	d, other, ours := newWindowDevice(t), newDevice(t), onDeal(1)
	s := d.start()
	finish(s, ours)
	// The other computer has played the same deal, and then reset the bank.
	far := other.start()
	finish(far, onDeal(1))
	must(far.ResetBank())
	replaceFile(d.historyPath(), exported(far))
	s.Refresh()
	eventually(t, "it is booked", func() bool { return strings.Contains(readFile(d.historyPath()), string(ours.ID)) })
	wantCounted(t, s, 2, 0)
	d.wantTold()
}

func TestLossIsToldThoughOnlyTheEndWasRead(t *testing.T) {
	d := newWindowDevice(t)
	d.play(onDeal(1), onDeal(2))
	s := d.start()
	replaceFile(d.historyPath(), historyOf(t, onDeal(3)))
	s.Refresh()
	d.wantTold(GamesGone)
}

func TestConflictCopyIsOfferedWhileItHasSomethingNew(t *testing.T) {
	ours := onDeal(1)
	theirs := historyOf(t, ours, onDeal(2), onDeal(3))
	for _, name := range []string{
		"history.sync-conflict-20261230-101500-ABCDEFG.txt", "history (Eva's conflicted copy 2026-12-30).txt", "history-LAPTOP.txt", "history 2.txt",
	} {
		d := newWindowDevice(t)
		d.play(ours)
		s, path := d.start(), filepath.Join(d.Config, name)
		writeFile(filepath.Join(d.Config, "history.damaged-01234567.txt"), theirs)
		writeFile(filepath.Join(d.Config, "history of Klondike.txt"), "It began in the Yukon.")
		writeFile(path, theirs)
		s.Refresh()
		s.Refresh()
		if want := []Notice{{Kind: ConflictCopy, Subject: TheHistory, Path: path, Games: 2}}; !slices.Equal(d.notices(), want) {
			t.Fatalf("%s: told %+v", name, d.notices())
		}
		must(s.Merge(must(ReadCopy(path))))
		s = d.restart(s)
		s.Refresh()
		d.wantTold()
		wantCounted(t, s, 3, -3*52)
	}
}

func TestIgnoredCopyIsNotOfferedUntilItChanges(t *testing.T) {
	d := newWindowDevice(t)
	path := filepath.Join(d.Config, "history-old.txt")
	writeFile(path, historyOf(t, onDeal(1)))
	s := d.start()
	check(s.IgnoreCopy(path))
	s = d.restart(s)
	s.Refresh()
	d.wantTold()
	writeFile(path, historyOf(t, onDeal(1), onDeal(2)))
	s.Refresh()
	d.wantTold(ConflictCopy)
}
