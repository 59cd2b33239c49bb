package progress

import (
	"context"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/record"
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

// judged books a game with a made-up judgement: ten choices, of which each mistake spoils one.
func (p *player) judged(change func(*game.Record), mistakes ...coach.Mistake) {
	p.Keep(p.play(5, change), coach.Judgement{Mistakes: mistakes, Accuracy: coach.Accuracy{Choices: 10, Marks: int32(100 * (10 - len(mistakes)))}})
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
	record.EndedByHelp.Set(&r.Facts, true)
	helped, err := JudgeGently(t.Context(), r)
	if err != nil || slices.ContainsFunc(helped.Mistakes, coach.Mistake.Stopped) || helped.Cost >= left.Cost {
		t.Errorf("asking for help after one draw: %+v, %v", helped, err)
	}
}

func TestOlderGamesAreJudgedNewestFirstAndKept(t *testing.T) {
	p := newPlayer(t)
	older, newer := p.play(1, nil), p.play(2, nil)
	p.play(1, func(r *game.Record) { r.Origin = game.WinnableDeal })
	both := map[game.ID]game.Rules{older.ID: older.Rules, newer.ID: newer.Rules}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if o := p.JudgeNext(stopped, p.games()).Overview(); o.Unjudged != 2 {
		t.Errorf("stopping left %d to judge", o.Unjudged)
	}
	first := p.JudgeNext(t.Context(), p.games())
	if found := p.Mistakes(both); first.Overview().Unjudged != 1 || len(found) != 1 || len(found[newer.ID]) == 0 {
		t.Errorf("after one: %+v", found)
	}
	p.JudgeNext(t.Context(), first)
	p.Ledger = Open(p.store, p.folders)
	want, _ := Judge(t.Context(), newer)
	kept := p.Mistakes(both)[newer.ID]
	sameReason := func(a, b coach.Mistake) bool { return a.Reason == b.Reason && a.Cost == b.Cost }
	if o := p.games().Overview(); o.Unjudged != 0 || o.Judged != 2 || !slices.EqualFunc(kept, want.Mistakes, sameReason) {
		t.Errorf("after a new start: %+v, %+v", o, kept)
	}
}

func TestOnlyCountedGamesUnderTheRulesSinceTheResetAreSummedUp(t *testing.T) {
	p := newPlayer(t)
	p.judged(func(r *game.Record) { r.Practice = true }, slip(1, 99, coach.DrewPast))
	p.judged(func(r *game.Record) { r.Rules.Draw = game.DrawOne }, slip(1, 99, coach.DrewPast))
	p.judged(nil, slip(1, 10, coach.DrewPast))
	p.judged(nil, slip(1, 20, coach.DrewPast), slip(2, 5, coach.DrewPast))
	if o := p.games().Overview(); o.Own.Means != (Means{85, 1.5, -52}) || o.Own.Games[0].Usual != 85 || o.Own.Trend.Direction != TooFew || o.Habit.Kind != "" {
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
		func(r *game.Record) { record.EndedByHelp.Set(&r.Facts, true) },
	} {
		p.judged(help)
		p.judged(help)
	}
	if o := p.games().Overview(); o.Own.Trend.Direction != Level || o.Own.Accuracy != 90 || len(o.Helped.Games) != 8 || o.Helped.Accuracy != 100 {
		t.Errorf("with help: %+v", o)
	}
	for range 10 {
		p.judged(nil)
	}
	if trend := p.games().Overview().Own.Trend; trend != (Trend{Better, 10, 10, 100, 90}) {
		t.Errorf("without: %+v", trend)
	}
}

func TestOnlyTheLatestGamesOfEachKindAreKept(t *testing.T) {
	games := make([]store.Summary, 3*mostGames)
	for i := range games {
		games[i].Rules, games[i].Score = game.DefaultRules(), game.Score(i)
	}
	games[0].UsedUndo, games[1].Origin = true, game.WinnableDeal
	got := latest(games, game.DefaultRules())
	if len(got) != mostGames+2 || got[1].score != 1 || got[2].score != 2*mostGames {
		t.Errorf("%d games, beginning with %+v", len(got), got[:3])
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
		"emptied":               {func(string) string { return "" }, 0},
		"cut off":               {func(s string) string { return s[:len(s)-9] }, 1},
		"saved with CRLF":       {func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }, 2},
		"after rubbish":         {func(s string) string { return strings.Repeat("\x00[", 1e5) + "\nnull\n7\n" + s }, 2},
		"with impossible marks": {func(s string) string { return strings.ReplaceAll(s, `"marks":`, `"marks":9`) }, 0},
		"from another coach":    {func(s string) string { return strings.ReplaceAll(s, `"version":"`, `"version":"0`) }, 0},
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

func TestAnEarlierReleasesJudgementsAreMadeAnew(t *testing.T) {
	l := Open(nil, store.Folders{State: "testdata"})
	if found := l.Mistakes(map[game.ID]game.Rules{"0123456789abcdef": game.DefaultRules()}); len(found) != 0 {
		t.Errorf("got %+v", found)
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
