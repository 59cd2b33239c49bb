package stats

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/grade"
	"harpan/internal/files/store"
)

type change func(*store.Summary)

func noon(d daily.Date) time.Time {
	t := d.Time()
	return time.Date(t.Year(), t.Month(), t.Day(), 12, 0, 0, 0, time.Local)
}

// history is a past in the making. Each game is a random one, lost with two cards up, until it is changed.
type history struct {
	store.Past
	today daily.Date
}

func (h *history) play(changes ...change) game.ID {
	at := noon(h.today).Add(time.Duration(len(h.Games)) * time.Millisecond)
	g := store.Summary{Rules: game.DefaultRules(), Number: 4711, OnFoundations: 2, Score: game.VegasResult(2), Booked: at}
	g.ID, g.Started, g.Ended = game.ID(fmt.Sprint(len(h.Games))), at, at
	for _, c := range changes {
		c(&g)
	}
	h.Games = append(h.Games, g)
	return g.ID
}

func (h *history) reset() { h.StatisticsReset = h.Games[len(h.Games)-1].Booked }

func wonIn(played time.Duration, moves int) change {
	return func(g *store.Summary) {
		g.Won, g.OnFoundations, g.Score, g.Played, g.Moves = true, game.DeckSize, game.VegasResult(game.DeckSize), played, moves
	}
}

var won = wonIn(5*time.Minute, 120)

func practice(g *store.Summary) { g.Practice = true }
func drawOne(g *store.Summary)  { g.Rules.Draw = game.DrawOne }

func origin(o game.Origin) change { return func(g *store.Summary) { g.Origin = o } }

func of(d daily.Date) change {
	return func(g *store.Summary) { daily.Deal{Date: d, Kind: daily.Classic}.Mark(&g.Facts) }
}

func easyOf(d daily.Date) change {
	return func(g *store.Summary) { daily.Deal{Date: d, Kind: daily.Easy}.Mark(&g.Facts) }
}

func picked(as grade.Grade) change {
	return func(g *store.Summary) { g.Origin = game.WinnableDeal; grade.Picked.Set(&g.Facts, as) }
}

func seen(afterEnd time.Duration) change {
	return func(g *store.Summary) { g.SeenAt = g.Ended.Add(afterEnd) }
}

func TestEachWayToPickADealHasItsOwnSet(t *testing.T) {
	var h history
	h.play(won)
	h.play(origin(game.ChosenDeal), won)
	h.play(origin(game.WinnableDeal))
	h.play(picked(grade.Impossible)) // no grade that can be asked for
	for g := grade.Easy; g <= grade.Expert; g++ {
		h.play(picked(g))
	}
	h.play(of(daily.First))
	h.play(easyOf(daily.First), won)
	h.play(drawOne)
	h.play(func(g *store.Summary) { g.Watched = true })
	h.play()
	h.play(practice, drawOne, won)
	var got []string
	for _, s := range Of(h.Past).Sets() {
		got = append(got, fmt.Sprintf("%v %v %v %d/%d", s.Rules.Draw, s.Pick, s.Watched, s.Wins, s.Games))
	}
	want := []string{
		"3 random false 1/2", "3 random true 0/1", "1 random false 0/1", "3 easy_daily false 1/1", "3 daily false 0/1",
		"3 expert false 0/1", "3 hard false 0/1",
		"3 medium false 0/1", "3 easy false 0/1", "3 winnable false 0/2", "3 chosen false 1/1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestFigures(t *testing.T) {
	var h history
	h.play(wonIn(time.Second, 1))
	h.reset()
	h.play(wonIn(4*time.Minute, 130))
	h.play(wonIn(6*time.Minute, 110), func(g *store.Summary) { g.UsedUndo = true })
	h.play()
	h.play(wonIn(8*time.Minute, 150), func(g *store.Summary) { g.UsedHints = true })
	s := Of(h.Past).Sets()[0]
	got := fmt.Sprint(s.Games, s.WinRate(), s.UnaidedWins, s.Streak, s.BestStreak, s.BestTime, s.AverageTime(), s.FewestMoves, s.Total, s.AverageScore(), s.AverageCardsUp())
	if want := "4 0.75 1 1 2 4m0s 6m0s 110 582 145.5 39.5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	var totals []float64
	for _, p := range s.Totals() {
		totals = append(totals, p.Value)
	}
	if want := []float64{0, 208, 416, 374, 582}; !slices.Equal(totals, want) {
		t.Errorf("the totals are %v, want %v", totals, want)
	}
}

func TestRecentGamesBesideEarlierOnes(t *testing.T) {
	for _, c := range []struct {
		games, recent int
		enough        bool
	}{{1, 0, false}, {9, 4, false}, {10, 5, true}, {41, 20, true}, {500, 50, true}} {
		var h history
		for range c.games - 1 {
			h.play()
		}
		h.play(won)
		recent, earlier, enough := Of(h.Past).Sets()[0].Trend()
		if recent.Games != c.recent || earlier.Games != c.games-c.recent || enough != c.enough || enough && (recent.Wins != 1 || earlier.Wins != 0) {
			t.Errorf("of %d games: %+v, %+v, %v", c.games, recent, earlier, enough)
		}
	}
}

func TestHistoryFilters(t *testing.T) {
	var h history
	h.play(won, of(daily.First))
	h.reset()
	h.play(won)
	h.play(of(daily.First), practice)
	h.play()
	for f, want := range map[Filter]game.ID{All: "321", Wins: "1", NotWon: "32", Dailies: "2"} {
		var got game.ID
		for _, g := range Of(h.Past).History(f) {
			got += g.ID
		}
		if got != want {
			t.Errorf("filter %d gives the games %s, want %s", f, got, want)
		}
	}
}

func TestRecords(t *testing.T) {
	var h history
	standard := func(score game.Score) change {
		return func(g *store.Summary) { g.Rules.Scoring, g.Score = game.Standard, score }
	}
	wants := map[game.ID]Records{}
	for _, c := range []struct {
		today   daily.Date
		changes []change
		want    Records
	}{
		{0, nil, Records{}},
		{0, []change{won}, Records{FirstWin: true}},
		{0, []change{wonIn(4*time.Minute+time.Second/2, 120)}, Records{Time: 4*time.Minute + time.Second/2, Streak: 2}},
		{0, nil, Records{}},
		{0, []change{wonIn(4*time.Minute, 119)}, Records{Moves: 119}},
		{0, []change{wonIn(time.Second, 1), practice}, Records{}},
		{0, []change{won}, Records{}},
		{0, []change{won}, Records{Streak: 3}},
		{0, []change{won, standard(900)}, Records{FirstWin: true}},
		{0, []change{won, standard(901)}, Records{Score: 901, Streak: 2}},
		{0, []change{won, of(0)}, Records{FirstWin: true, Days: 1, Trophy: Trophy{DaysWon: 1}}},
		{1, []change{of(1)}, Records{}},
		{1, []change{won, of(1), practice}, Records{Days: 2, MostDays: true, Trophy: Trophy{DaysWon: 2}}},
		{1, []change{won, of(1), practice}, Records{Days: 2}},
		{2, []change{won, of(2), practice, seen(-time.Minute)}, Records{}},
		{3, []change{won, of(2)}, Records{Trophy: Trophy{DaysWon: 3}}},
	} {
		h.today = c.today
		wants[h.play(c.changes...)] = c.want
	}
	for id, want := range wants {
		if got := Of(h.Past).RecordsOf(id); got != want {
			t.Errorf("game %s: got %+v, want %+v", id, got, want)
		}
	}
}

func BenchmarkSetsAndCalendarOf100000Games(b *testing.B) {
	var h history
	for i := range 100_000 {
		h.today = daily.Date(i / 30)
		h.play([]change{won, drawOne, picked(grade.Hard), of(h.today), origin(game.ChosenDeal)}[i%5])
	}
	for b.Loop() {
		past := Of(h.Past)
		past.Sets()[0].Totals()
		past.Calendar(noon(h.today)).Trophies()
	}
}

// Files hold these lines. If the test fails, mend the code.
func TestStoredFactsKeepTheirMeaning(t *testing.T) {
	for origin, want := range map[game.Origin]Pick{game.WinnableDeal: Easy, game.DailyDeal: EasyDaily} {
		if got := PickOf(game.Facts{Origin: origin, Unknown: "grade: easy\n"}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if got := PickOf(game.Facts{Origin: game.WinnableDeal, Unknown: "grade: hard\n"}); got != Hard {
		t.Errorf("got %v", got)
	}
}
