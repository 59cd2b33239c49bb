package stats

import (
	"slices"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
)

func (h *history) calendar() Calendar { return Of(h.Past).Calendar(noon(h.today)) }

func cardsUp(n int) change {
	return func(g *store.Summary) { g.OnFoundations, g.Score = n, game.VegasResult(n) }
}

func TestAStoredChosenDealIsOfItsDay(t *testing.T) {
	h := history{today: daily.First + 5}
	past := []daily.Deal{{Date: h.today - 1, Kind: daily.Classic}, {Date: h.today - 2, Kind: daily.Easy}}
	for _, d := range append(past, daily.Deal{Date: h.today + 1}) {
		h.play(origin(game.ChosenDeal), won, func(g *store.Summary) { g.Number = d.Number(g.Rules) })
	}
	h.today += 9
	h.play()
	if deals := h.calendar().Deals; len(deals) != 2 || deals[past[0]].Mark != Won || deals[past[1]].Mark != Won {
		t.Errorf("the deals are %v", deals)
	}
}

func TestADayShowsItsBestResult(t *testing.T) {
	standard := func(g *store.Summary) { g.Rules.Scoring, g.Score = game.Standard, 999 }
	for name, c := range map[string]struct {
		games  [][]change
		mark   Mark
		best   game.Score
		streak int
	}{
		"not won":                  {[][]change{{}}, Tried, -42, 0},
		"further on a retry":       {[][]change{{}, {practice, cardsUp(12)}, {practice, cardsUp(5)}}, Tried, 8, 0},
		"further on the easy deal": {[][]change{{}, {easyOf(0), cardsUp(12)}}, Tried, 8, 0},
		"won":                      {[][]change{{won}}, Won, 208, 1},
		"the easy deal won":        {[][]change{{}, {easyOf(0), won}}, Won, 208, 1},
		"won, then not":            {[][]change{{won}, {practice}}, Won, 208, 1},
		"won under other rules":    {[][]change{{}, {drawOne, won}}, Won, 208, 1},
		"won with two scorings":    {[][]change{{won}, {easyOf(0), won, standard}}, Won, 208, 1},
		"won on a retry":           {[][]change{{}, {practice, won}}, WonOnRetry, 208, 1},
		"reviewed after the retry": {[][]change{{}, {practice, won, seen(time.Minute)}}, WonOnRetry, 208, 1},
		"seen through first":       {[][]change{{}, {practice, won, seen(-time.Minute)}}, Tried, -42, 0},
	} {
		var h history
		for _, changes := range c.games {
			h.play(append([]change{of(h.today)}, changes...)...)
		}
		h.reset()
		got := h.calendar()
		if day := got.Day(h.today); day.Mark != c.mark || day.Best.Score != c.best || got.Streak != c.streak {
			t.Errorf("%s: mark %d, %d kr, a streak of %d", name, day.Mark, day.Best.Score, got.Streak)
		}
	}
}

func TestTheStreakIsOfDaysWonOnTheirDay(t *testing.T) {
	var h history
	for _, h.today = range []daily.Date{26, 27, 28, 30, 31} { // 31 is 1 January
		h.play(of(h.today), won)
	}
	h.play(of(29), won)
	for today, want := range map[daily.Date]int{31: 2, 32: 2, 33: 0} {
		h.today = today
		if c := h.calendar(); c.Streak != want || c.BestStreak != 3 || c.Day(29).Mark != Won || c.WonInTime(29) {
			t.Errorf("on %v: %+v", today, c)
		}
	}
}

func TestMidnightDoesNotBreakTheStreak(t *testing.T) {
	var h history
	for h.today = range daily.Date(3) {
		h.play(easyOf(h.today), won)
	}
	midnight := noon(3).Add(12 * time.Hour)
	late := game.Facts{Started: midnight.Add(-2 * time.Minute)}
	daily.Deal{Date: 3, Kind: daily.Easy}.Mark(&late)
	playing := Past{Past: h.Past, inProgress: late}
	for after, want := range map[time.Duration]int{time.Minute: 3, 4 * time.Hour: 0} {
		if got := playing.Calendar(midnight.Add(after)).Streak; got != want {
			t.Errorf("%v after midnight, with the game on the table, the streak is %d", after, got)
		}
	}
	id := h.play(easyOf(3), won, func(g *store.Summary) { g.Started, g.Ended = late.Started, midnight.Add(2*time.Minute) })
	h.today = 4
	if streak, r := h.calendar().Streak, Of(h.Past).RecordsOf(id); streak != 4 || r.Days != 4 || !r.MostDays {
		t.Errorf("after the win the streak is %d, and the records %+v", streak, r)
	}
}

func TestTwentyDaysEarnTheMonthsTrophy(t *testing.T) {
	const january, february = 31, 62
	h := history{today: february + 3}
	for d := range daily.Date(TrophyDays - 1) {
		h.play(easyOf(d), won)
		h.play(of(d), won) // a day counts once
		h.play(of(january+d), won)
	}
	h.play(of(25))
	h.play(of(26), won, practice, seen(-time.Minute))
	if c := h.calendar(); c.Trophies() != nil || c.Trophy(30) != (Trophy{0, TrophyDays - 1}) {
		t.Errorf("a day short: %v, %v", c.Trophies(), c.Trophy(30))
	}
	h.play(of(25), won, practice)
	h.play(easyOf(february-1), won)
	h.reset()
	if got, want := h.calendar().Trophies(), []Trophy{{january, TrophyDays}, {0, TrophyDays}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
