package progress

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
)

// player has files of their own, and a clock that a game moves on by a minute.
type player struct {
	testing.TB
	*Ledger
	folders store.Folders
	now     time.Time
	deals   game.DealNumber
}

func newPlayer(tb testing.TB) *player {
	p := &player{TB: tb, folders: store.AppFolders(tb.TempDir()), now: time.Now().Add(-1000 * time.Hour)}
	s := store.Open(p.folders, nil)
	tb.Cleanup(func() { _ = s.Close() })
	p.Ledger = Open(s, p.folders)
	return p
}

// play books a game of nothing but draws.
func (p *player) play(draws int, change func(*game.Record)) game.Record {
	p.deals++
	g := game.New(p.deals.Deal(), game.DefaultRules())
	for range draws {
		if err := g.Play(game.StockClick()); err != nil {
			p.Fatal(err)
		}
	}
	r := g.Record()
	p.now = p.now.Add(time.Minute)
	r.Started, r.Ended = p.now, p.now
	if change != nil {
		change(&r)
	}
	p.store.Finish(r, game.New(game.DealNumber(999_999).Deal(), r.Rules).Record())
	return r
}

// slip is a mistake for a made-up judgement.
func slip(at int, kronor coach.Amount, s coach.Sentence) coach.Mistake {
	click := game.StockClick()
	return coach.Mistake{At: at, Move: click, Better: []game.Move{click}, Cost: kronor * coach.One, Reason: coach.Reason{Sentence: s, Card: game.NewCard(game.King, game.Spades)}}
}

// judged books a game with a made-up judgement.
func (p *player) judged(change func(*game.Record), mistakes ...coach.Mistake) {
	r, j := p.play(5, change), coach.Judgement{Expected: 20 * coach.One, Mistakes: mistakes}
	for _, m := range mistakes {
		j.Cost += m.Cost
	}
	p.Keep(r, j)
}

func (p *player) games() Games {
	g, err := p.Games(game.DefaultRules())
	if err != nil {
		p.Fatal(err)
	}
	return g
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestStoppingCostsNothingWhereHelpEndedTheGame(t *testing.T) {
	r := newPlayer(t).play(1, nil)
	left, err := Judge(t.Context(), r)
	if err != nil || !slices.ContainsFunc(left.Mistakes, coach.Mistake.Stopped) {
		t.Fatalf("leaving after one draw: %+v, %v", left, err)
	}
	EndedByHelp.Set(&r.Facts, true)
	helped, err := JudgeGently(t.Context(), r)
	if err != nil || slices.ContainsFunc(helped.Mistakes, coach.Mistake.Stopped) || helped.Cost >= left.Cost {
		t.Errorf("asking for help after one draw: %+v, %v", helped, err)
	}
}

func TestOlderGamesAreJudgedNewestFirstAndKept(t *testing.T) {
	p := newPlayer(t)
	older, newer := p.play(1, nil), p.play(2, nil)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if o := p.JudgeNext(stopped, p.games()).Overview(); o.Unjudged != 2 {
		t.Errorf("stopping left %d to judge", o.Unjudged)
	}
	first := p.JudgeNext(t.Context(), p.games())
	second := p.JudgeNext(t.Context(), first)
	if o := first.Overview(); o.Unjudged != 1 || !o.Own.Games[0].At.After(older.Ended.Add(time.Second)) {
		t.Errorf("after one: %+v", o)
	}
	p.Ledger = Open(p.store, p.folders)
	want, _ := Judge(t.Context(), newer)
	if o := p.games().Overview(); o.Unjudged != 0 || o.Own.Means != second.Overview().Own.Means || o.Own.Games[1].Cost != want.Cost.Float() {
		t.Errorf("after a new start: %+v", o)
	}
}

func TestOnlyCountedGamesUnderTheRulesSinceTheResetAreSummedUp(t *testing.T) {
	p := newPlayer(t)
	p.judged(func(r *game.Record) { r.Practice = true }, slip(1, 99, coach.DrewPast))
	p.judged(func(r *game.Record) { r.Rules.Draw = game.DrawOne }, slip(1, 99, coach.DrewPast))
	p.judged(nil, slip(1, 10, coach.DrewPast))
	p.judged(nil, slip(1, 20, coach.DrewPast))
	if o := p.games().Overview(); o.Own.Means != (Means{15, -52, 5}) || o.Own.Games[0].Usual != 15 || o.Own.Trend.Direction != TooFew || o.Habit.Kind != "" {
		t.Errorf("got %+v", o)
	}
	if _, err := p.store.ResetStatistics(); err != nil || len(p.games().Overview().Own.Games) > 0 {
		t.Errorf("games outlast the reset: %v", err)
	}
}

func TestHelpNeverLooksLikeSkill(t *testing.T) {
	p := newPlayer(t)
	for range 10 {
		p.judged(nil, slip(1, 40, coach.DrewPast))
	}
	for _, help := range []func(*game.Record){
		func(r *game.Record) { r.UsedUndo = true },
		func(r *game.Record) { r.UsedHints = true },
		func(r *game.Record) { r.Watched = true },
		func(r *game.Record) { EndedByHelp.Set(&r.Facts, true) },
	} {
		p.judged(help)
		p.judged(help)
	}
	if o := p.games().Overview(); o.Own.Trend.Direction != Level || !near(o.Own.Cost, 40) || len(o.Helped.Games) != 8 || o.Helped.Cost != 0 {
		t.Errorf("with help: %+v", o)
	}
	for range 10 {
		p.judged(nil)
	}
	if trend := p.games().Overview().Own.Trend; trend.Direction != Better || trend.Games != 10 || trend.Recent != 0 || !near(trend.Earlier, 40) {
		t.Errorf("without: %+v", trend)
	}
}

func TestATrendIsSeldomClaimedOfChanceAndMostlyOfARealChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	share := func(games int, before, after float64, d Direction) (claimed float64) {
		const players = 2000
		for range players {
			costs := make([]float64, games)
			for i := range costs {
				costs[i] = random.ExpFloat64() * before
				if i >= games/2 {
					costs[i] *= after / before
				}
			}
			if trendOf(costs).Direction == d {
				claimed += 1.0 / players
			}
		}
		return claimed
	}
	for _, games := range []int{10, 30, 100, 400} {
		if chance := 1 - share(games, 30, 30, Level); chance > 0.08 {
			t.Errorf("%d games: a change is claimed of %.0f%% who have not changed", games, 100*chance)
		}
	}
	if better, worse := share(100, 30, 15, Better), share(100, 15, 30, Worse); min(better, worse) < 0.85 {
		t.Errorf("half the cost is seen in %.2f, and twice in %.2f", better, worse)
	}
}

func TestTheHabitIsTheDearestKnownKind(t *testing.T) {
	p := newPlayer(t)
	for range 5 {
		p.judged(nil, slip(1, 4, coach.DrewPast), slip(2, 4, coach.DrewPastUp), slip(3, 50, coach.BetterCard))
	}
	p.judged(nil, slip(1, 30, coach.OtherKing))
	if h := p.games().Overview().Habit; h.Kind != coach.MissedCard || h.Times != 10 || h.Games != 6 || !near(h.Cost, 40.0/6) {
		t.Errorf("got %+v", h)
	}
}

func TestTheCacheMayBeDeletedDamagedOutdatedOrUnwritable(t *testing.T) {
	for name, test := range map[string]struct {
		change func(string) string
		kept   int
	}{
		"emptied":            {func(string) string { return "" }, 0},
		"cut off":            {func(s string) string { return s[:len(s)-9] }, 1},
		"saved with CRLF":    {func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }, 2},
		"after rubbish":      {func(s string) string { return strings.Repeat("\x00[", 1e5) + "\nnull\n7\n" + s }, 2},
		"from another coach": {func(s string) string { return strings.ReplaceAll(s, `"version":"`, `"version":"0`) }, 0},
	} {
		p := newPlayer(t)
		p.judged(nil, slip(1, 5, coach.DrewPast))
		p.judged(nil, slip(1, 5, coach.DrewPast))
		text, _ := os.ReadFile(p.reports.path)
		if err := os.WriteFile(p.reports.path, []byte(test.change(string(text))), 0o600); err != nil {
			t.Fatal(err)
		}
		p.judged(nil)
		if o := p.games().Overview(); len(o.Own.Games) != test.kept+1 || o.Unjudged != 2-test.kept {
			t.Errorf("%s: %d judged, and %d not", name, len(o.Own.Games), o.Unjudged)
		}
	}
	p := newPlayer(t)
	if err := os.MkdirAll(p.reports.path, 0o700); err != nil {
		t.Fatal(err)
	}
	p.judged(nil)
	if len(p.games().Overview().Own.Games) != 1 {
		t.Error("a judgement that cannot be saved does not last the run")
	}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	l := Open(nil, store.Folders{State: "testdata"})
	reports := slices.Collect(l.reports.all)
	if len(reports) != 1 || reports[0].Cost != 312 || reports[0].Mistakes[0].reason() != slip(7, 28, coach.DrewPast).Reason {
		t.Errorf("got %+v", reports)
	}
}

func BenchmarkOverviewOfTenThousandGames(b *testing.B) {
	p := newPlayer(b)
	for range 10_000 {
		p.judged(nil, slip(1, 5, coach.DrewPast), slip(2, 9, coach.OtherKing), slip(3, 7, coach.DrewPast))
	}
	for b.Loop() {
		p.games().Overview()
	}
}
