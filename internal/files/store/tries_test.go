package store

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
)

// someTries are not in the order of their times, as after a clock was set back.
func someTries() []Try {
	return []Try{
		{At: epoch, Subject: "exercise 0123456789ABCDEF 7"},
		{At: epoch.Add(-time.Hour), Subject: "puzzle split_run 2 turn_up 0 3 3 any 12345678 : " + strings.Repeat("d w3 37x2 ", 20) + "H5", Found: true},
	}
}

func wantTries(t *testing.T, s *Store, want []Try) {
	t.Helper()
	if got := must(s.Tries()); !slices.Equal(got, want) {
		t.Errorf("the tries are %v, want %v", got, want)
	}
}

func TestTriesOutliveAKillAndAResetAndCountOnce(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	s.AddTries(someTries()...)
	s.AddTries(someTries()...)
	wantTries(t, s, someTries())
	eventually(t, "they are written unasked", func() bool { return s.unbooked().Empty() })
	s = d.asIfKilled().start()
	s.AddTries(someTries()[0])
	must(s.ResetStatistics())
	wantTries(t, s, someTries())
}

func TestTriesOnAFullDiskAreExportedAndWrittenLater(t *testing.T) {
	d := newDevice(t)
	broken := d.breakable("write")
	s := d.start()
	broken.Store(true)
	s.AddTries(someTries()...)
	eventually(t, "the player is told", func() bool { return len(d.kinds()) > 0 })
	wantTries(t, s, someTries())
	other := newDevice(t).start()
	if effect := must(other.Merge(addition(exported(s)))); effect.AddedTries != 2 {
		t.Errorf("an export meanwhile adds %+v", effect)
	}
	wantTries(t, other, someTries())

	broken.Store(false)
	eventually(t, "they are written unasked", func() bool { return s.unbooked().Empty() })
	wantTries(t, d.asIfKilled().start(), someTries())
}

func TestTriesAreWrittenAgainIfTheHistoryGoes(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	s.AddTries(someTries()...)
	check(s.historySaver.now())
	check(os.Remove(d.historyPath()))
	wantTries(t, s, someTries())
	wantTries(t, d.restart(s), someTries())
}

func TestTriesSurviveARewrittenExport(t *testing.T) {
	s := newDevice(t).start()
	s.AddTries(someTries()...)
	clean := exported(s)
	for name, c := range map[string]struct {
		text    string
		tries   []Try
		damaged int
	}{
		"quoted":      {wrapped(clean, "> "), someTries(), 0},
		"spreadsheet": {asCells(clean, ';'), someTries(), 0},
		"headless":    {strings.Replace(clean, "try\t", "", 1), someTries()[1:], 1},
		"cut off":     {strings.Replace(clean, "\tfound\t", "", 1), someTries()[:1], 1},
		"changed":     {strings.Replace(clean, "missed", "found", 1), someTries()[1:], 1},
	} {
		t.Run(name, func(t *testing.T) {
			other := newDevice(t).start()
			if got := must(other.Import(strings.NewReader(c.text))); got.Damaged != c.damaged {
				t.Errorf("imported %+v", got)
			}
			wantTries(t, other, c.tries)
		})
	}
}

func TestDealsInProgressAreThoseOfEveryWindow(t *testing.T) {
	d := newDevice(t)
	first := d.start()
	first.Save(fresh(1))
	check(first.gameSaver.now())
	second := d.start()
	second.Save(fresh(2))
	check(second.gameSaver.now())
	first.Save(fresh(3))
	for number, want := range map[game.DealNumber]bool{1: false, 2: true, 3: true} {
		if got := slices.Contains(first.DealsInProgress(), number.Deal()); got != want {
			t.Errorf("deal %d is in progress: %v", number, got)
		}
	}
}
