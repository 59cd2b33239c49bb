package store

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func TestResetsAreApartAndKeepBackups(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	s.Finish(ended(easyGame(0, 52)), fresh(1))
	backup := must(s.ResetBank())
	wantCounted(t, s, 1, 0)
	s.Finish(ended(easyGame(1, 11)), fresh(1)) // by its clock it ended before the reset
	wantCounted(t, s, 2, 3)
	if must(s.ResetStatistics()) == backup {
		t.Error("one backup replaced the other")
	}
	s = d.restart(s)
	wantCounted(t, s, 0, 3)
	if _, total, _ := s.History(0, 9); total != 0 {
		t.Errorf("the history lists %d games", total)
	}
	check(s.Close())
	writeFile(d.historyPath(), readFile(backup))
	wantCounted(t, d.start(), 1, 208)
	d.wantTold()
}

func TestImportCountsNothingTwiceAndUndoesNoReset(t *testing.T) {
	desk, phone := newDevice(t), newDevice(t)
	shared := easyGame(1, 11)
	desk.play(easyGame(0, 52), shared)
	phone.play(shared, easyGame(2, 0))
	a, b := desk.start(), phone.start()
	merge := func(to *Store, text string, want Imported) {
		t.Helper()
		if got := must(to.Import(strings.NewReader(text))); got != want {
			t.Fatalf("imported %+v, want %+v", got, want)
		}
	}
	old := exported(a)
	merge(b, old, Imported{Added: 1, Skipped: 1})
	merge(b, old, Imported{Skipped: 2})
	wantCounted(t, b, 3, 159)
	if page, _, _ := b.History(0, 3); page[1].ID != shared.ID || !page[2].Won {
		t.Errorf("out of order: %+v", page)
	}

	must(a.ResetBank())
	a.Finish(ended(easyGame(3, 12)), fresh(1))
	merge(a, exported(b), Imported{Added: 1, Skipped: 2})
	merge(b, exported(a), Imported{Added: 1, Skipped: 3})
	merge(b, old, Imported{Skipped: 2})
	a, b = desk.restart(a), phone.restart(b)
	wantCounted(t, a, 4, 8)
	wantCounted(t, b, 4, 8)
	if exported(a) != exported(b) {
		t.Error("the two devices differ")
	}
	phone.wantTold()
}

func TestImportOfWrongFiles(t *testing.T) {
	d, text := newDevice(t), readFile(samples+"history-1.txt")
	d.play(easyGame(9, 11))
	s, before := d.start(), readFile(d.historyPath())
	for r, want := range map[io.Reader]error{
		strings.NewReader(""):                                                       ErrNotAnExport,
		strings.NewReader("Harpan game, format 1\n"):                                ErrNotAnExport,
		strings.NewReader(strings.Replace(text, "format 1", "format 2", 1)):         ErrNewerVersion,
		io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe)): io.ErrClosedPipe,
	} {
		if _, err := s.Import(r); !errors.Is(err, want) || readFile(d.historyPath()) != before {
			t.Errorf("got %v, want %v and no change", err, want)
		}
		wantCounted(t, s, 1, 3)
	}
	if got := must(s.Import(strings.NewReader(text[:len(text)-100]))); got != (Imported{Added: 2, Damaged: 1}) {
		t.Errorf("a cut-off export gave %+v", got)
	}
	wantCounted(t, d.restart(s), 3, 211)
}

func TestCSV(t *testing.T) {
	d := newDevice(t)
	writeFile(d.historyPath(), readFile(samples+"history-1.txt"))
	var text strings.Builder
	check(d.start().ExportTable(&text, ','))
	rows := must(csv.NewReader(strings.NewReader(text.String())).ReadAll())
	started := time.Date(2026, 3, 1, 18, 30, 0, 0, time.UTC).Local().Format(time.DateTime)
	const want = "4711,3,vegas,3,false,daily,2026-03-01,false,2,-42,22,93,true,false,false,false,Q7XK2M4TB6WZC3HD"
	if len(rows) != 4 || rows[0][2] != "deal" || rows[3][0] != started || strings.Join(rows[3][2:], ",") != want {
		t.Errorf("got\n%s", text.String())
	}
}
