package settings_test

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/settings"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folders settings.Folders) *settings.Store {
	s := settings.Open(folders, func(n settings.Notice) { t.Errorf("told %+v", n) })
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func begun(t *testing.T, deal game.DealNumber) game.Record {
	g := game.New(deal.Deal(), game.DefaultRules())
	check(t, g.Play(game.StockClick()))
	g.Facts.Started = time.Now()
	return g.Record()
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	folders := settings.AppFolders(t.TempDir())
	check(t, os.MkdirAll(folders.Config, 0o700))
	for _, name := range []string{"history-1.txt", "preferences-1.toml"} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(folders.Config, strings.Replace(name, "-1", "", 1)), text, 0o600))
	}
	s := open(t, folders)
	want := settings.DefaultPreferences()
	want.Draw, want.Passes, want.Language, want.Felt = game.DrawOne, settings.PassesOne, settings.Swedish, settings.FeltWine
	want.Sound, want.LargeIndex, want.WindowWidth, want.WindowHeight = false, true, 1024, 768
	if got := s.Preferences(); got != want || got.Rules() != (game.Rules{Draw: game.DrawOne, Passes: game.OnePass}) {
		t.Errorf("got %+v", got)
	}
	stats, err := s.Statistics()
	check(t, err)
	if stats.Games != 3 || stats.Wins != 1 || stats.Bank != 166 || s.Bank() != 166 || len(stats.Balances) != 3 ||
		stats.Groups[0].BestScore != 208 || !stats.Groups[1].Winnable {
		t.Errorf("got %+v", stats)
	}
	page, total, err := s.History(0, 1)
	if err != nil || total != 3 || page[0].Number != 4711 || page[0].Moves != 22 || !s.Played(page[0].Number.Deal()) {
		t.Errorf("got %+v of %d, %v", page, total, err)
	}
}

func TestEveryPreferenceComesBack(t *testing.T) {
	changed := reflect.ValueOf(settings.Preferences{
		game.DrawOne, game.NoScoring, settings.PassesThree, true, true, true, settings.English, settings.ThemeDark, settings.FeltSlate,
		settings.BackMidnight, true, true, settings.AnimationOff, true, true, false, settings.LeftHand, true, 800, 600, true,
	})
	s := open(t, settings.AppFolders(t.TempDir()))
	for i := range changed.NumField() {
		want := settings.DefaultPreferences()
		reflect.ValueOf(&want).Elem().Field(i).Set(changed.Field(i))
		s.SetPreferences(want)
		if s.Preferences() != want {
			t.Errorf("%+v came back as %+v", want, s.Preferences())
		}
	}
}

func TestSettingPreferencesKeepsTheNewerOnes(t *testing.T) {
	root := t.TempDir()
	want := store.DefaultPreferences()
	want.Language, want.Deals, want.TextSize, want.ShowClock = "pt-BR", store.DealsHard, store.TextLarge, false
	window := store.Open(store.AppFolders(root), nil)
	window.SetPreferences(want)
	check(t, window.Close())

	s := open(t, settings.AppFolders(root))
	p := s.Preferences()
	p.Sound, want.Sound = false, false
	s.SetPreferences(p)
	check(t, s.Close())

	window = store.Open(store.AppFolders(root), nil)
	defer window.Close()
	if got := window.Preferences(); got != want || !p.WinnableOnly {
		t.Errorf("got %+v", got)
	}
}

// It is for the caller to say which games are practice.
func TestGamesOfOneDealAllCount(t *testing.T) {
	folders := settings.AppFolders(t.TempDir())
	first, second := open(t, folders), open(t, folders)
	for _, s := range []*settings.Store{first, second, first} {
		s.Finish(begun(t, 7), game.Record{})
	}
	check(t, first.Close())
	check(t, second.Close())
	if bank := open(t, folders).Bank(); bank != -3*52 {
		t.Errorf("the bank is %d", bank)
	}
}

func TestASavedGameIsCurrentUntilItIsFinished(t *testing.T) {
	folders, saved := settings.AppFolders(t.TempDir()), begun(t, 7)
	s := open(t, folders)
	s.Save(saved)
	check(t, s.Close())

	s = open(t, folders)
	current, found := s.Current()
	if !found || current.ID != saved.ID || len(current.Moves) != 1 {
		t.Fatalf("went on with %+v, %v", current, found)
	}
	next := begun(t, 8)
	s.Finish(current, next)
	current, _ = s.Current()
	if current.ID != next.ID {
		t.Errorf("went on with %+v", current)
	}
	if kept, err := s.Game(saved.ID); err != nil || kept.Deal != saved.Deal {
		t.Errorf("the history has %+v, %v", kept, err)
	}
	if _, err := s.Game(next.ID); !errors.Is(err, settings.ErrNoSuchGame) {
		t.Errorf("the game in progress gave %v", err)
	}
}

func withLosses(t *testing.T, deals ...game.DealNumber) *settings.Store {
	s := open(t, settings.AppFolders(t.TempDir()))
	for _, deal := range deals {
		s.Finish(begun(t, deal), game.Record{})
	}
	return s
}

func TestAnExportIsImportedOnce(t *testing.T) {
	var export strings.Builder
	check(t, withLosses(t, 1, 2).Export(&export))
	s := withLosses(t, 3)
	for _, want := range []settings.Imported{{Added: 2}, {Skipped: 2}} {
		if got, err := s.Import(strings.NewReader(export.String())); got != want || err != nil || s.Bank() != -3*52 {
			t.Errorf("got %+v, %v and a bank of %d, want %+v", got, err, s.Bank(), want)
		}
	}
	if _, err := s.Import(strings.NewReader("milk, eggs")); !errors.Is(err, settings.ErrNotAnExport) {
		t.Errorf("a shopping list gave %v", err)
	}
}

func TestTheCSVKeepsItsCommas(t *testing.T) {
	var text strings.Builder
	check(t, withLosses(t, 4711).ExportCSV(&text))
	rows, err := csv.NewReader(strings.NewReader(text.String())).ReadAll()
	if err != nil || len(rows) != 2 || !slices.Contains(rows[1], "4711") {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestEachResetLeavesTheOtherAlone(t *testing.T) {
	for name, c := range map[string]struct {
		reset func(*settings.Store) (string, error)
		games int
		bank  settings.Kronor
	}{
		"bank":       {(*settings.Store).ResetBank, 1, 0},
		"statistics": {(*settings.Store).ResetStatistics, 0, -52},
	} {
		s := withLosses(t, 1)
		backup, err := c.reset(s)
		check(t, err)
		_, err = os.Stat(backup)
		check(t, err)
		if stats, err := s.Statistics(); err != nil || stats.Games != c.games || s.Bank() != c.bank {
			t.Errorf("a reset of the %s left %d games and %d kr, %v", name, stats.Games, s.Bank(), err)
		}
	}
}
