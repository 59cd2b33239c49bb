package settings_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"harpan/game"
	"harpan/settings"
)

var epoch = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// easyDeal is won by playing every card straight up, in Draw 1.
func easyDeal(t *testing.T) game.Deal {
	var rising []game.Card
	for rank := game.Ace; rank <= game.King; rank++ {
		for suit := game.Clubs; suit <= game.Spades; suit++ {
			rising = append(rising, game.NewCard(rank, suit))
		}
	}
	slices.Reverse(rising[:28])
	deal, err := game.DealOf(rising)
	check(t, err)
	return deal
}

var easyRules = game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.ThreePasses}

// easyGame returns a finished game with that many cards on the foundations, begun in that minute.
func easyGame(t *testing.T, minute, cards int, changes ...func(*game.Record)) game.Record {
	g := game.New(easyDeal(t), easyRules)
	for g.Position().OnFoundations() < cards {
		moves := g.Position().LegalMoves()
		move := game.StockClick()
		if up := slices.IndexFunc(moves, func(m game.Move) bool { return m.To == game.OwnFoundation }); up >= 0 {
			move = moves[up]
		}
		check(t, g.Play(move))
	}
	r := g.Record()
	r.Started, r.Played = epoch.Add(time.Duration(minute)*time.Minute), 40*time.Second
	for _, change := range changes {
		change(&r)
	}
	r.Ended = r.Started.Add(r.Played)
	return r
}

func TestFigures(t *testing.T) {
	clock := func(seconds int) func(*game.Record) {
		return func(r *game.Record) { r.Played = time.Duration(seconds) * time.Second }
	}
	daily := func(day string) func(*game.Record) {
		return func(r *game.Record) { r.Origin, r.Day = game.DailyDeal, day }
	}
	detour := func(r *game.Record) {
		back := game.Move{From: game.Foundation(game.Spades), To: game.Column(0), Count: 1}
		r.Moves, r.Cursor, r.UsedUndo = append(r.Moves, back), len(r.Moves), true // undone, and so not counted
	}
	s := open(t, settings.AppFolders(t.TempDir()))
	for _, r := range []game.Record{
		easyGame(t, 0, 52, clock(50)), easyGame(t, 1, 52, clock(20), detour), easyGame(t, 2, 4, clock(5)),
		easyGame(t, 3, 0, func(r *game.Record) { r.Practice = true }), easyGame(t, 4, 52, clock(50), func(r *game.Record) { r.UsedHints = true }),
		easyGame(t, 5, 52, daily("2026-03-02")), easyGame(t, 6, 1, daily("2026-03-03")), easyGame(t, 7, 52, daily("2026-03-01")),
		easyGame(t, 8, 2, func(r *game.Record) { r.Watched = true }),
		easyGame(t, 9, 52, clock(35), func(r *game.Record) { r.Rules.Scoring = game.Standard }),
	} {
		s.Finish(r, game.Record{})
	}
	stats, err := s.Statistics()
	check(t, err)
	if stats.Games != 9 || stats.Wins != 6 || stats.Bank != 5*208-32-47-42 || len(stats.Groups) != 4 {
		t.Fatalf("got %+v", stats)
	}
	plain, rates := stats.Groups[0], stats.Groups[0].WinRates
	plain.WinRates = nil
	if want := (settings.Group{
		Category: settings.Category{Rules: easyRules}, Games: 4, Wins: 3, UnaidedWins: 1, Streak: 1, BestStreak: 2, BestTime: 20 * time.Second,
		AverageTime: 40 * time.Second, FewestMoves: 52 + 24, BestScore: 208, LastPlayed: epoch.Add(290 * time.Second),
	}); !reflect.DeepEqual(plain, want) || plain.WinRate() != 0.75 {
		t.Errorf("got  %+v\nwant %+v", plain, want)
	}
	if len(rates) != 4 || rates[1].Rate != 1 || rates[3] != (settings.RatePoint{At: plain.LastPlayed, Games: 4, Rate: 0.75}) {
		t.Errorf("win rates: %+v", rates)
	}
	winnable, watched, standard := stats.Groups[1], stats.Groups[2], stats.Groups[3]
	if !winnable.Winnable || winnable.Games != 3 || !watched.Watched || watched.BestScore != -42 || standard.BestScore != 52*10+21*5+700_000/35 {
		t.Errorf("got %+v", stats.Groups[1:])
	}
	if want := []settings.DailyWin{{Rules: easyRules, Day: "2026-03-01"}, {Rules: easyRules, Day: "2026-03-02"}}; !slices.Equal(stats.DailyWins, want) {
		t.Errorf("daily wins: %+v", stats.DailyWins)
	}
	if b := stats.Balances; len(b) != 9 || b[0] != (settings.BankPoint{At: epoch}) || b[3].Bank != 384 || b[8].Bank != stats.Bank || b[8].Games != 8 {
		t.Errorf("balances: %+v", b)
	}
}
