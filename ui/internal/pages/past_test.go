package pages

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop/looptest"
	"harpan/ui/internal/play/app"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// veteran has the pages of a player with a past, on 3 January 2027.
type veteran struct {
	*Pages
	t      *testing.T
	time   *looptest.Manual
	window fyne.Window
	app    *app.App
	store  *store.Store
	ledger *progress.Ledger
}

func newVeteran(t *testing.T) *veteran {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	v := &veteran{t: t, time: looptest.New(time.Date(2027, 1, 3, 12, 0, 0, 0, time.Local)), window: test.NewTempWindow(t, container.NewWithoutLayout())}
	v.window.SetPadded(false)
	v.window.Resize(fyne.NewSize(360, 640))
	setup := books.Setup{Loop: v.time, Folders: store.AppFolders(t.TempDir()), Locale: "en"}
	setup.OpenStore = func(folders store.Folders, notify func(store.Notice)) *store.Store {
		v.store = store.Open(folders, notify)
		return v.store
	}
	c := app.Open(setup)
	v.app, v.ledger = c, progress.Open(v.store, setup.Folders)
	t.Cleanup(func() { _ = c.Close() })
	v.Pages = &Pages{
		Say: c.Settings.Say(), Loop: v.time, Disk: c.Disk, Trouble: c.Files.Trouble,
		Scenes: c.Input, Choices: c.Settings, Results: c.Results, Practise: c.Practice.Start,
	}
	v.Sheets = kit.NewSheets(v.window.Canvas(), func() string { return "×" }, func() {})

	win := solver.Solve(t.Context(), game.NewPosition(game.DealNumber(21).Deal(), game.DefaultRules()), solver.Limits{}).Moves
	today := daily.DateHere(v.time.Now())
	book := func(rules game.Rules, moves []game.Move, day daily.Date, change func(*game.Facts)) {
		r := game.Record{Deal: game.DealNumber(21).Deal(), Rules: rules, Moves: moves, Cursor: len(moves)}
		r.ID, r.Played, r.Ended = game.NewID(), 5*time.Minute, v.time.Now().AddDate(0, 0, int(day-today))
		r.Started = r.Ended.Add(-r.Played)
		change(&r.Facts)
		v.store.Finish(r, c.Game().Record())
	}
	click, vegas := []game.Move{game.StockClick()}, game.DefaultRules()
	for i := range 22 {
		book(vegas, map[bool][]game.Move{false: click, true: win}[i >= 20], today-9, func(*game.Facts) {})
	}
	book(game.Rules{Draw: game.DrawOne, Scoring: game.Standard, WholeRuns: true}, click, today-8, func(f *game.Facts) {
		f.Origin, f.Watched = game.WinnableDeal, true
		grade.Picked.Set(f, grade.Medium)
	})
	book(vegas, win, today-3, (today - 3).Mark)
	book(vegas, click, today-2, (today - 2).Mark)
	book(vegas, win, today-1, func(f *game.Facts) { (today - 1).Mark(f); f.Practice = true })
	return v
}

func (v *veteran) named(part string) (found []fyne.CanvasObject) {
	v.time.Advance(0)
	kit.Walk(v.window.Canvas().Overlays().Top(), func(o fyne.CanvasObject) {
		if a, ok := o.(fyne.Accessible); ok && strings.Contains(strings.ReplaceAll(a.AccessibilityLabel(), "\u00a0", " "), part) {
			found = append(found, o)
		}
	})
	return found
}

func (v *veteran) buttons(part string) (found []interface{ Activate() }) {
	for _, o := range v.named(part) {
		if b, ok := o.(interface{ Activate() }); ok {
			found = append(found, b)
		}
	}
	return found
}

func (v *veteran) tap(part string) *veteran {
	v.t.Helper()
	buttons := v.buttons(part)
	if len(buttons) == 0 {
		v.t.Fatalf("there is no button %q", part)
	}
	buttons[0].Activate()
	return v
}

func (v *veteran) sees(parts ...string) *veteran {
	v.t.Helper()
	for _, part := range parts {
		if len(v.named(part)) == 0 {
			v.t.Errorf("%q is not on the page", part)
		}
	}
	return v
}

func TestStatisticsAreOfOneSetAtATime(t *testing.T) {
	v := newVeteran(t)
	v.Statistics(v.app.Game(), DataActions{})
	v.sees("Random deals", "2 of 22 won", "–28 kr", "First 11", "Last 11", "–5 kr", "from 0 kr to –624 kr", "–468 kr")
	if len(v.named("score")) > 0 {
		t.Error("Vegas has a best score")
	}
	v.tap("Choose rules").tap("Daily deals · 2 games").sees("1 of 2 won", "+78 kr")
	v.tap("Choose rules").tap("Medium deals · verdict always shown").sees("0 of 1 won", "Best score")
}

func TestHistoryIsFilteredAndTurned(t *testing.T) {
	v := newVeteran(t)
	v.History(PastGameActions{})
	v.sees("1–20 of 26").tap("Older").sees("21–26 of 26")
	for filter, want := range map[string][2]int{"Wins": {4, 0}, "Losses": {0, 20}, "Dailies": {2, 1}} {
		v.tap(filter)
		if [2]int{len(v.buttons("Won in")), len(v.buttons("Lost, "))} != want {
			t.Errorf("%s does not list %d wins and %d losses", filter, want[0], want[1])
		}
	}
	v.tap("Wins").tap("Won in").sees("Daily deal 2 January · practice", " deal.")
}

func TestCalendarPlaysTheDaysUntilToday(t *testing.T) {
	v := newVeteran(t)
	var played []string
	open := func() *veteran {
		v.Daily(game.DefaultRules(), func(d daily.Date) { played = append(played, d.String()) })
		return v
	}
	open().sees("1 January 2027, tried", "2 January 2027, won on a retry", "Today, 3 January 2027", "1 of 3 days won", "Streak, 1 day")
	v.tap("4 January").tap("Next month").tap("Previous month").tap("Previous month").sees("31 December 2026, won", "1 of 31 days won")
	v.tap("24 December")
	open().time.Advance(13 * time.Hour)
	v.tap("Play today")
	if want := []string{"2026-12-24", "2027-01-04"}; !slices.Equal(played, want) {
		t.Errorf("played %v, want %v", played, want)
	}
}

func TestThePastFitsEveryScreen(t *testing.T) {
	v := newVeteran(t)
	for _, screen := range []struct {
		language text.Language
		scale    look.Scale
		size     fyne.Size
	}{
		{"en", look.Largest, fyne.NewSize(360, 640)}, {"sv", look.Largest, fyne.NewSize(360, 640)},
		{"sv", look.Largest, fyne.NewSize(640, 360)}, {"sv", look.Normal, fyne.NewSize(730, 600)},
	} {
		v.Say = text.Load(screen.language)
		fyne.CurrentApp().Settings().SetTheme(look.Theme{Scale: screen.scale})
		v.window.Resize(screen.size)
		for _, open := range []func(){
			func() { v.Statistics(v.app.Game(), DataActions{}) },
			func() { v.tap(v.Say.Get("stats.choose")) },
			func() { v.tap(v.Say.Get("deals.medium")) },
			func() { v.History(PastGameActions{}) },
			func() { v.tap(v.Say.Get("pick.medium")) },
			func() { v.Daily(game.DefaultRules(), nil) },
			func() { v.Settings(v.Choices.Preferences, v.Choices.Change); v.tap(v.Say.Get("dealing.title")) },
		} {
			open()
			v.time.Advance(0)
			for _, fault := range kittest.Faults(v.window.Canvas(), screen.scale) {
				t.Errorf("%+v: %s", screen, fault)
			}
		}
		v.Sheets.CloseAll()
	}
}
