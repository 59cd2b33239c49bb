package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/history"
)

// wantSetAside closes the store, and checks that the player was told once and that the damaged text is kept.
func (d *device) wantSetAside(s *Store, damaged string) {
	d.t.Helper()
	check(s.Close())
	d.wantTold(FileDamaged)
	if kept := d.notices()[0].Path; !strings.Contains(kept, ".damaged-") || readFile(kept) != damaged {
		d.t.Fatalf("%s does not hold the damaged text", kept)
	}
}

func TestDamagedPreferencesAreSetAside(t *testing.T) {
	for text, draw := range map[string]game.Draw{
		"draw = 1\nfelt = \x00\x00\x00\x00": game.DrawOne, "%PDF\n\xff\xd8 junk": game.DrawThree, strings.Repeat("#", maxPreferencesSize+1): game.DrawThree,
	} {
		for _, hasLinks := range []bool{true, false} {
			d := newDevice(t)
			if !hasLinks {
				d.disk.Link = func(string, string) error { return errors.ErrUnsupported }
			}
			d.wantSetAside(d.startWithPreferences(text), text)
			if got := d.start().Preferences().Draw; got != draw {
				t.Errorf("%.40q left draw %v", text, got)
			}
			d.wantTold()
		}
	}
}

// restartEvery thins out the second start, which shows that the player is told only once.
const restartEvery = 7

func TestEveryTruncationOfTheGame(t *testing.T) {
	t.Parallel()
	whole := easyGame(0, 5)
	text, d := record.Format(whole), newDevice(t)
	for cut := range len(text) - 1 {
		writeFile(d.gamePath(), text[:cut])
		s := d.start()
		r, ok := s.Current()
		if ok != (cut > strings.Index(text, "\norigin")) || ok && (r.ID != whole.ID || r.Deal != whole.Deal || !slices.Equal(r.Moves, whole.Moves[:len(r.Moves)])) {
			t.Fatalf("cut at %d: %v, %+v", cut, ok, r)
		}
		d.wantSetAside(s, text[:cut])
		check(os.Remove(d.notices()[0].Path))
		if cut%restartEvery == 0 {
			s = d.start()
			if ok {
				wantCurrent(t, s, r)
			}
			check(s.Close())
			d.wantTold()
		}
	}
}

func TestIllegalMoveInTheSlotKeepsTheMovesBefore(t *testing.T) {
	d, r := newDevice(t), easyGame(0, 5)
	r.Moves[3] = game.Move{From: game.Column(2), To: game.Column(2), Count: 1}
	writeFile(d.gamePath(), record.Format(r))
	s := d.start()
	d.wantSetAside(s, record.Format(r))
	r.Moves, r.Cursor = r.Moves[:3], 3
	wantCurrent(t, d.start(), r)
}

func TestHistoryOfFormatOneIsReadForEver(t *testing.T) {
	clean := readFile(samples + "history-1.txt")
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\ufeff" + clean, "no last break": strings.TrimSpace(clean),
		"UTF-16": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)),
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			writeFile(d.historyPath(), text)
			s := d.start()
			wantCounted(t, s, 3, sampleBank)
			if r := must(s.Game("Q7XK2M4TB6WZC3HD")); r.Deal.Number() != 4711 || len(r.Moves) != 24 {
				t.Errorf("got %+v", r)
			}
			s.Finish(ended(easyGame(900, 11)), fresh(1))
			wantCounted(t, d.restart(s), 4, sampleBank+3)
			d.wantTold()
			if got := must(newDevice(t).start().Import(strings.NewReader(text))); got != (Imported{Added: 3}) {
				t.Errorf("imported %+v", got)
			}
		})
	}
}

func TestEveryTruncationOfTheHistory(t *testing.T) {
	t.Parallel()
	d := newDevice(t)
	d.play(easyGame(0, 1), easyGame(1, 1))
	text := readFile(d.historyPath())
	for cut := range len(text) {
		left := text[:cut]
		writeFile(d.historyPath(), left)
		s, games := d.start(), strings.Count(left, "7f\tend")
		wantCounted(t, s, games, Kronor(-47*games))
		// A cut just after a balance leaves a sound, shorter history.
		if last := strings.TrimSpace(left[strings.LastIndex(strings.TrimSpace(left), "\n")+1:]); !strings.HasPrefix(last, "bank") || !strings.Contains(text, last+"\n") {
			d.wantSetAside(s, left)
			check(os.Remove(d.notices()[0].Path))
		}
		check(s.Close())
		if cut%restartEvery == 0 {
			s = d.start()
			wantCounted(t, s, games, Kronor(-47*games))
			check(s.Close())
			d.wantTold()
		}
	}
}

func TestDamageInTheHistoryCostsOnlyItsGame(t *testing.T) {
	d := newDevice(t)
	d.play(easyGame(0, 1), easyGame(1, 2), easyGame(2, 3))
	text := readFile(d.historyPath())
	for name, c := range map[string]struct {
		text  string
		games int
		bank  Kronor
	}{
		"heading":      {"\x00\x00" + text[2:], 3, -126},
		"changed sum":  {strings.Replace(text, "score: -42", "score: 942", 1), 3, -126},
		"joined lines": {strings.ReplaceAll(text, "\n", " "), 3, -126},
		"other spaces": {strings.NewReplacer(" ", "\u00a0", "\t", "  ").Replace(text), 3, -126},
		"twice over":   {text + text, 3, -126},
		"lost line":    {strings.Join(slices.Delete(strings.Split(text, "\n"), 3, 4), "\n"), 2, -84},
		"zeros":        {strings.Replace(text, "2 of 2", "\x00\x00\x00\x00", 1), 2, -84},
		"endless line": {strings.Replace(text, "\nbank", "\n"+strings.Repeat("\x00", 2*record.MaxSize), 1), 3, -126},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			writeFile(d.historyPath(), c.text)
			s := d.start()
			must(s.Past())
			d.wantSetAside(s, c.text)
			wantCounted(t, d.start(), c.games, c.bank)
			d.wantTold()
		})
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	d := newDevice(t)
	files := map[string]string{
		d.preferencesPath(): "format = 2\ndraw = 1\nfelt = \"pink\"\n",
		d.gamePath():        "Harpan game, format 2\n{}\n",
		d.historyPath():     "Harpan history, format 2\n{}\n",
	}
	for path, text := range files {
		writeFile(path, text)
	}
	s, next := d.start(), easyGame(1, 2)
	if _, err := s.Past(); s.Preferences().Draw != game.DrawOne || !errors.Is(err, ErrNewerVersion) {
		t.Errorf("%+v, %v", s.Preferences(), err)
	}
	if _, err := s.ResetBank(); !errors.Is(err, ErrNewerVersion) {
		t.Errorf("a reset gave %v", err)
	}
	s.SetPreferences(DefaultPreferences())
	s.Finish(ended(easyGame(0, 52)), next)
	s = d.restart(s)
	wantCurrent(t, s, next)
	check(s.Close())
	d.wantTold(FileFromNewerVersion, FileFromNewerVersion, FileFromNewerVersion)
	for path, text := range files {
		if readFile(path) != text {
			t.Errorf("%s was changed", path)
		}
	}
	check(os.Remove(d.historyPath()))
	wantCounted(t, d.start(), 1, 208)
}

func TestHistoryPastTheLimitIsLeftUntouched(t *testing.T) {
	d := newDevice(t)
	writeFile(d.historyPath(), "")
	check(os.Truncate(d.historyPath(), history.MaxSize+1))
	_, err := d.start().Past()
	d.wantTold(FileUnreadable)
	if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), fmt.Sprint(history.MaxSize)) {
		t.Errorf("got %v", err)
	}
}

func FuzzHistory(f *testing.F) {
	for _, path := range slices.Concat(must(filepath.Glob(samples+"history-*")), must(filepath.Glob("testdata/exports/*"))) {
		f.Add(readFile(path))
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := newDevice(t)
		writeFile(d.historyPath(), text)
		s := d.start()
		past, err := s.Past()
		if err != nil {
			return
		}
		games, bank := counted(past)
		wantCounted(t, d.restart(s), games, bank)
		d.wantTold()
		other := newDevice(t).start()
		if _, err := other.Import(strings.NewReader(text)); err == nil {
			wantCounted(t, other, games, bank)
		}
	})
}

// sampleBank is the bank of testdata/history-1.txt.
const sampleBank = 166
