package store

import (
	"encoding/csv"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/facts"
	"harpan/internal/files/record"
)

func addition(text string) Addition { return must(ReadExport(strings.NewReader(text))) }

func (d *device) backups() []string {
	return must(filepath.Glob(filepath.Join(d.Config, "backups", "*")))
}

func TestExportsThatPlayersBring(t *testing.T) {
	for name, bank := range map[string]Kronor{"blank-line-above": -210, "title-above": 40, "saved-by-spreadsheet": 40, "wrapped-by-mail": -210} {
		s := newDevice(t).start()
		if got := must(s.Import(strings.NewReader(readFile("testdata/exports/" + name + ".txt")))); got != (Imported{Added: 5}) {
			t.Errorf("%s gave %+v", name, got)
		}
		wantCounted(t, s, 5, bank)
	}
}

// eventful returns an export with every kind of line, a game booked after its end, and a fact with punctuation.
func eventful(t *testing.T) string {
	s := newDevice(t).start()
	s.Finish(ended(easyGame(0, 52)), fresh(1))
	must(s.ResetStatistics())
	must(s.Merge(UndoStatisticsReset(must(s.Standing()).StatisticsReset)))
	must(s.ResetBank())
	s.Finish(ended(easyGame(1, 3, func(r *game.Record) { facts.Text("mood").Set(&r.Facts, `calm, "mostly"; yes`) })), fresh(1))
	s.Finish(ended(easyGame(2, 2, func(r *game.Record) { r.Practice = true })), fresh(1))
	s.MarkSeen(game.DealNumber(21).Deal())
	return exported(s)
}

func asCells(text string, separator rune) string {
	var out strings.Builder
	table := csv.NewWriter(&out)
	table.Comma, table.UseCRLF = separator, true
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		check(table.Write(append(cells, make([]string, 24-len(cells))...)))
	}
	table.Flush()
	return out.String()
}

func wrapped(text, quote string) string {
	return quote + regexp.MustCompile(`(.{1,60})[ \n]`).ReplaceAllString(strings.ReplaceAll(text, "\t", "  "), "$1\n"+quote)
}

func TestRewrittenExportIsReadWhole(t *testing.T) {
	clean := eventful(t)
	lines := slices.Collect(strings.Lines(clean))
	for name, text := range map[string]string{
		"in a mail":        "Hej!\n\n" + wrapped(clean, "") + "\n-- \nSkickat från min telefon",
		"quoted":           wrapped(clean, "> > "),
		"a word a line":    strings.Join(strings.Fields(clean), "\n"),
		"tabs":             asCells(clean, '\t'),
		"commas":           asCells(clean, ','),
		"semicolons":       asCells(clean, ';'),
		"a cell a line":    `"` + strings.NewReplacer("\n", "\"\n\"", `"`, `""`).Replace(strings.TrimSpace(clean)) + `"`,
		"sums as numbers":  regexp.MustCompile(`\t\w{8}\n`).ReplaceAllString(strings.ReplaceAll(clean, "\t-", "\t−"), "\t1,2E+17\n"),
		"other times":      regexp.MustCompile(`(\t\d+-\d+-\d+)T(\S+)Z`).ReplaceAllString(clean, "$1 $2+0000"),
		"old line breaks":  strings.ReplaceAll(clean, "\n", "\r"),
		"without heading":  strings.Join(lines[1:], ""),
		"twice":            clean + clean,
		"under long prose": strings.Repeat("Here are my games.\n", 5000) + clean,
	} {
		s := newDevice(t).start()
		if got := must(s.Import(strings.NewReader(text))); got != (Imported{Added: 3}) {
			t.Errorf("%s: %+v", name, got)
		}
		if got := slices.Sorted(strings.Lines(exported(s))); !slices.Equal(got, slices.Sorted(slices.Values(lines))) {
			t.Errorf("%s: it became\n%s", name, got)
		}
	}
}

func TestLossInAnExportIsTold(t *testing.T) {
	clean := eventful(t)
	without := func(part string) string {
		return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(clean)), func(l string) bool { return strings.Contains(l, part) }), "")
	}
	for name, c := range map[string]struct {
		text string
		want Imported
	}{
		"a row":           {without("mood"), Imported{Added: 2, Damaged: 1}},
		"a practice game": {wrapped(strings.Replace(clean, "2 of 2", "", 1), ""), Imported{Added: 2, Damaged: 1}},
		"the end":         {clean[:strings.LastIndex(clean, "bank")], Imported{Added: 3, Damaged: 1}},
		"a reset's time":  {regexp.MustCompile(`reset\t\S+`).ReplaceAllString(clean, "reset\t2026-03-01 12:00"), Imported{Added: 3, Damaged: 1}},
		"a changed clock": {strings.Replace(readFile(samples+"history-1.txt"), "93.5s", "9.5s", 1), Imported{Added: 3, Damaged: 1}},
		"a changed reset": {strings.Replace(readFile(samples+"history-1.txt"), "12:01:00Z", "12:01:01Z", 1), Imported{Added: 3, Damaged: 1}},
		"broken words":    {regexp.MustCompile(`.{50}`).ReplaceAllString(clean, "$0=\n"), Imported{Damaged: 3}},
	} {
		got := must(newDevice(t).start().Import(strings.NewReader(c.text)))
		if got.Added != c.want.Added || got.Damaged == 0 || c.want.Added > 0 && got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}

func TestWrongFilesAreNamed(t *testing.T) {
	var table strings.Builder
	check(newDevice(t).start().ExportTable(&table, ';'))
	endless := io.MultiReader(strings.NewReader(strings.Repeat("a film\n", 200_000)), failingReader{})
	for r, want := range map[io.Reader]error{
		strings.NewReader(table.String()):                                ErrTable,
		strings.NewReader(record.Format(ended(easyGame(0, 1)))):          ErrOneGame,
		strings.NewReader("Hej\n\"Harpan history, format 2\";;\n{}\n\n"): ErrNewerVersion,
		endless: ErrNotAnExport,
	} {
		if _, err := ReadExport(r); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

type failingReader struct{}

func (failingReader) Read([]byte) (int, error) { return 0, errors.New("read too far") }

func TestImportIsPreviewedAndBackedUp(t *testing.T) {
	d := newDevice(t)
	d.play(easyGame(0, 52), easyGame(1, 11))
	s, file, later := d.start(), readFile(d.historyPath()), addition(readFile("testdata/exports/later-reset.txt"))
	before, at := exported(s), time.Date(2026, 12, 25, 17, 25, 9, 0, time.UTC)
	want := Effect{Before: Standing{Bank: 211, Games: 2}, After: Standing{BankReset: at, StatisticsReset: at}, Hidden: 2, Changes: true}
	if got := must(s.Preview(later)); got != want || readFile(d.historyPath()) != file || len(d.backups()) > 0 {
		t.Fatalf("the preview is %+v", got)
	}
	got := must(s.Merge(later))
	want.Backup = got.Backup
	if got != want || readFile(got.Backup) != before {
		t.Fatalf("the import did %+v", got)
	}
	wantCounted(t, s, 0, 0)
	if must(s.Merge(later)).Changes || len(d.backups()) != 1 {
		t.Error("a second import changed something")
	}
	if got := must(s.Preview(addition(readFile(samples + "history-1.txt")))); got.Added != 3 || got.AddedHidden != 3 || got.Hidden != 0 {
		t.Errorf("games from before the reset would do %+v", got)
	}
}

func TestOnlyOldBackupsOfImportsAreDropped(t *testing.T) {
	d, other := newDevice(t), newDevice(t).start()
	s := d.start()
	ofReset := must(s.ResetBank())
	for minute := range 12 {
		other.Finish(ended(easyGame(minute, 1)), fresh(1))
		if before := exported(s); readFile(must(s.Merge(addition(exported(other)))).Backup) != before {
			t.Fatal("the backup is not of what was")
		}
	}
	if kept := d.backups(); len(kept) != 11 || !slices.Contains(kept, ofReset) {
		t.Errorf("kept %v", kept)
	}
}

func TestUndoneResetKeepsTheGamesSince(t *testing.T) {
	d, far := newDevice(t), newDevice(t).start()
	s := d.start()
	undoBank := func() Effect { return must(s.Merge(UndoBankReset(must(s.Standing()).BankReset))) }
	for minute, cards := range []int{52, 11} {
		s.Finish(ended(easyGame(minute, cards)), fresh(1))
		must(s.ResetBank())
	}
	must(s.ResetStatistics())
	s.Finish(ended(easyGame(2, 12)), fresh(1))
	old := addition(exported(s))
	must(far.Merge(old))
	wantCounted(t, s, 1, 8)

	if e := undoBank(); e.Before.Bank != 8 || e.After.Bank != 11 || readFile(e.Backup) != exported(far) {
		t.Errorf("the undoing did %+v", e)
	}
	undoBank()
	must(s.Merge(UndoStatisticsReset(must(s.Standing()).StatisticsReset)))
	s = d.restart(s)
	wantCounted(t, s, 3, 219)
	if must(s.Merge(old)).Changes {
		t.Error("an old export brought a reset back")
	}
	must(far.Merge(addition(exported(s))))
	wantCounted(t, far, 3, 219)
	if strings.Contains(exported(far), "reset") {
		t.Error("the first release would still see a reset")
	}
	d.wantTold()
}

func TestResetCanBeMadeAgainWithTheClockBehind(t *testing.T) {
	s := newDevice(t).start()
	s.Finish(ended(easyGame(0, 52, func(r *game.Record) { r.Started = time.Now().AddDate(1, 0, 0) })), fresh(1))
	for range 2 {
		must(s.ResetBank())
		wantCounted(t, s, 1, 0)
		must(s.Merge(UndoBankReset(must(s.Standing()).BankReset)))
		wantCounted(t, s, 1, 208)
	}
}

func TestHistoryWithUndoneResetAndSeenDealIsReadForEver(t *testing.T) {
	d := newDevice(t)
	writeFile(d.historyPath(), readFile(samples+"history-1-undone.txt"))
	s := d.start()
	if must(s.Merge(addition(readFile(samples+"history-1.txt")))).Changes || !must(s.Played(game.DealNumber(21).Deal())) {
		t.Error("a line was not understood")
	}
	wantCounted(t, s, 3, sampleBank-37)
	d.wantTold()
}

func TestTableForASwedishSpreadsheet(t *testing.T) {
	d := newDevice(t)
	writeFile(d.historyPath(), readFile(samples+"history-1.txt"))
	var commas, semicolons strings.Builder
	s := d.start()
	check(errors.Join(s.ExportTable(&commas, ','), s.ExportTable(&semicolons, ';')))
	if got := semicolons.String(); got != strings.ReplaceAll(commas.String(), ",", ";") || !strings.Contains(got, ";4711;") {
		t.Errorf("got\n%s", got)
	}
}

func TestGameWithoutAnIDGetsOne(t *testing.T) {
	d, r := newDevice(t), easyGame(0, 3, func(r *game.Record) { r.ID = "" })
	writeFile(d.gamePath(), record.Format(r))
	s := d.start()
	got, _ := s.Current()
	r.ID = got.ID
	if r.ID == "" {
		t.Fatal("it has no id")
	}
	s = d.restart(s)
	wantCurrent(t, s, r)
	s.Save(fresh(1))
	wantCounted(t, s, 1, -37)
	d.wantTold()
}

func writing(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func TestFailedSaveLeavesTheOldFile(t *testing.T) {
	for _, call := range []string{"open", "write", "sync", "close", "rename"} {
		d, folder := newDevice(t), t.TempDir()
		d.breakable(call).Store(true)
		path := filepath.Join(folder, "mine.txt")
		writeFile(path, "old")
		if err := d.disk.SaveAs(path, writing("new and longer")); CauseOf(err) != DiskFull || readFile(path) != "old" || len(must(os.ReadDir(folder))) != 1 {
			t.Errorf("a failed %s gave %v and left %q", call, err, readFile(path))
		}
	}
}

func TestSavedFileKeepsItsLinkAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has neither")
	}
	folder := t.TempDir()
	path, link := filepath.Join(folder, "mine.txt"), filepath.Join(folder, "link.txt")
	writeFile(path, "old")
	check(errors.Join(os.Chmod(path, 0o662), os.Symlink(path, link), SaveFile(link, writing("new"))))
	if mode := must(os.Stat(path)).Mode(); readFile(path) != "new" || mode != 0o662 {
		t.Errorf("it has %q and %v", readFile(path), mode)
	}
	if err := SaveFile(filepath.Join(folder, "no", "such.txt"), writing("")); CauseOf(err) != NotFound {
		t.Errorf("a missing folder gave %v", err)
	}
}
