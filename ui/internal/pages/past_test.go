package pages

import (
	"fmt"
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
	"harpan/ui/internal/layout"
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
	win    game.Record
}

func newVeteran(t *testing.T) *veteran {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	v := &veteran{t: t, time: looptest.New(time.Date(2027, 1, 3, 12, 0, 0, 0, time.Local)), window: test.NewTempWindow(t, container.NewWithoutLayout())}
	v.window.SetPadded(false)
	v.window.Resize(fyne.NewSize(360, 640))
	setup := books.Setup{Loop: v.time, Folders: store.AppFolders(t.TempDir()), Locale: "en"}
	setup.OpenStore = func(folders store.Folders, notify func(store.Notice)) *store.Store {
		v.store = store.OpenPlain(folders, notify) // in which every game on the one deal counts
		return v.store
	}
	c := app.Open(setup)
	v.app, v.ledger = c, progress.Open(v.store, setup.Folders)
	t.Cleanup(func() { _ = c.Close() })
	v.Pages = &Pages{
		Say: c.Settings.Say(), Loop: v.time, Disk: c.Disk, Trouble: c.Files.Trouble,
		Scenes: c.Input, Choices: c.Settings, Results: c.Results, Practice: c.Practice,
	}
	v.Sheets = kit.NewSheets(v.window.Canvas(), func() string { return "×" }, func() {})

	win := solver.Solve(t.Context(), game.NewPosition(game.DealNumber(21).Deal(), game.DefaultRules()), solver.Limits{}).Moves
	v.win = game.Record{Deal: game.DealNumber(21).Deal(), Rules: game.DefaultRules(), Moves: win, Cursor: len(win)}
	today := v.today()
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
	book(vegas, win, today-3, daily.Deal{Date: today - 3}.Mark)
	book(vegas, click, today-2, daily.Deal{Date: today - 2}.Mark)
	book(vegas, win, today-1, func(f *game.Facts) { daily.Deal{Date: today - 1, Kind: daily.Easy}.Mark(f); f.Practice = true })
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

func TestStatisticsOpenOnAllGamesAndKeepRatesToTheirSets(t *testing.T) {
	v := newVeteran(t)
	v.Statistics(DataActions{})
	v.sees("25", "played", "day in a row", "Bank, from 0 kr to –468 kr", "January 2027, 1 of 20 days")
	if len(v.named("%")) > 0 {
		t.Error("a rate spans several sets")
	}
	v.tap("Random deals · 2 of 22 won").sees("9%", "–28 kr", "First 11", "Last 11", "–5 kr", "from 0 kr to –624 kr")
	if len(v.named("score")) > 0 {
		t.Error("Vegas has a best score")
	}
	v.Sheets.Top().Close()
	v.tap("Classic dailies · 1 of 2 won").sees("50%", "+78 kr").Sheets.Top().Close()
	v.tap("Medium deals · verdict always shown").sees("0 of 1 won", "Best score")
}

func TestHistoryIsOneListWithFilters(t *testing.T) {
	v := newVeteran(t)
	v.History(PastGameActions{})
	v.sees("26 games", "Won in 5:00, Retry, 2 January 12:00 · easy daily")
	v.Sheets.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	if len(v.named("2 January")) > 0 {
		t.Error("the newest game is still in view at the end")
	}
	v.sees("0 cards up, –52 kr, 25 December 2026").tap("Others").sees("22 games")
	for filter, want := range map[string][2]int{"Wins": {4, 0}, "Dailies": {2, 1}} {
		v.tap(filter)
		if [2]int{len(v.buttons("Won in")), len(v.buttons("cards up"))} != want {
			t.Errorf("%s does not list %d wins and %d others", filter, want[0], want[1])
		}
	}
	v.tap("Wins").tap("Won in").sees("Easy daily 2 January · retry", " deal.", "+208 kr")
}

func TestAGamesPageHasItsKronorAndAccuracy(t *testing.T) {
	v := newVeteran(t)
	r := game.Record{Deal: game.DealNumber(10).Deal(), Rules: game.DefaultRules(), Moves: []game.Move{game.StockClick()}, Cursor: 1}
	r.ID, r.Started, r.Ended = game.NewID(), v.time.Now(), v.time.Now()
	v.store.Finish(r, v.app.Game().Record())
	v.History(PastGameActions{})
	v.tap("3 January").sees("–52 kr", "Accuracy")
	percent, judged := v.ledger.Accuracies(map[game.ID]game.Rules{r.ID: r.Rules})[r.ID]
	if !judged {
		t.Fatal("the game was not judged")
	}
	v.sees(fmt.Sprint(percent, "%"))
}

func TestCalendarPlaysTheDaysUntilToday(t *testing.T) {
	v := newVeteran(t)
	var played []string
	v.PlayDaily = func(d daily.Deal) { played = append(played, fmt.Sprint(d.Date, d.Kind)) }
	v.Daily()
	v.sees("1 January 2027, 0 cards up · –52 kr", "2 January 2027, won on a retry · +208 kr", "Today, 3 January 2027", "1 of 20 days", "Streak, 1 day")
	v.tap("4 January").tap("Next month").tap("Previous month").tap("Previous month").sees("31 December 2026, won", "trophy of December")
	v.tap("24 December").sees("not towards the streak").tap("The classic deal")
	v.Daily()
	v.time.Advance(13 * time.Hour)
	v.Sheets.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if want := []string{"2026-12-24 classic", "2027-01-04 easy"}; !slices.Equal(played, want) || v.Sheets.Top() != nil {
		t.Errorf("played %v, want %v", played, want)
	}
}

// winsDays books a win of the easy deal of each of so many days from a first.
func (v *veteran) winsDays(first daily.Date, days int) {
	for date := first; date < first+daily.Date(days); date++ {
		r := v.win
		r.ID, r.Started, r.Ended, r.Practice = game.NewID(), v.time.Now(), v.time.Now(), true
		daily.Deal{Date: date, Kind: daily.Easy}.Mark(&r.Facts)
		v.store.Finish(r, v.app.Game().Record())
	}
}

func TestAWonDayOffersOnlyWhatIsLeft(t *testing.T) {
	v := newVeteran(t)
	v.winsDays(v.today(), 1)
	v.Daily()
	v.sees("Today’s classic", "Done", "Streak, 2 days")
	if len(v.named("Today’s easy")) > 0 {
		t.Error("the deal that was won is offered")
	}
}

func TestATrophyLeadsToItsMonth(t *testing.T) {
	v := newVeteran(t)
	v.winsDays(daily.First, 19)
	v.Statistics(DataActions{})
	v.tap("The trophy of December 2026, Yours, with 20 days won").sees("19 December 2026, won")
}

func TestAFeltAndABackAreChosenFromPictures(t *testing.T) {
	v := newVeteran(t)
	v.Table = func() layout.Table { return layout.Table{} }
	v.Settings(v.Choices.Preferences, v.Choices.Change)
	v.sees("One click plays a card").tap("Cards and table").tap("Wine").tap("Fjord").sees("Wine, Felt, selected", "Fjord, Card back, selected")
	if p := v.Choices.Preferences(); p.Felt != store.FeltWine || p.Back != store.BackFjord {
		t.Errorf("got %+v", p)
	}
}

func TestThePastFitsEveryScreen(t *testing.T) {
	v := newVeteran(t)
	v.winsDays(daily.First, 19)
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
			func() { v.Statistics(DataActions{}) },
			func() { v.tap(v.Say.Get("deals.random")) },
			func() { v.History(PastGameActions{}); v.tap(v.Say.Get("history.not_won")) },
			func() { v.tap(v.Say.Get("pick.medium")) },
			v.Daily,
			func() { v.tap(v.Say.Get("daily.previous_month")) },
			func() { v.tap(v.Say.Day(daily.First.Time())) },
			func() { v.Daily(); v.tap(v.Say.Get("daily.rules")) },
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
