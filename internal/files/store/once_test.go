package store

import (
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/facts"
	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/history"
)

func newWindowDevice(t *testing.T) *device {
	d := newDevice(t)
	d.user = theWindow
	return d
}

// killed starts on the files as a kill would leave them once the game is saved.
func (d *device) killed(s *Store) (*device, *Store) {
	check(s.gameSaver.now())
	_ = s.historySaver.now() // it may be the full disk that is tested
	check(s.gameSaver.now())
	after := d.asIfKilled()
	after.user = d.user
	return after, after.start()
}

func finish(s *Store, r game.Record) {
	s.Finish(ended(r), fresh(1))
	check(s.historySaver.now())
}

func TestSeenDealIsKeptButNotListed(t *testing.T) {
	d := newWindowDevice(t)
	full := d.breakable("write")
	s, other, deal := d.start(), d.start(), game.DealNumber(21).Deal()
	byCards := deal.Cards()
	wantSeen := func(where string, s *Store, want time.Time) {
		t.Helper()
		at := must(s.SeenAt(must(game.DealOf(byCards[:]))))
		if at.IsZero() || !at.Equal(want) || !must(s.Played(deal)) || !must(s.Spent(deal, "")) || must(s.Played(easyDeal())) || len(must(s.Past()).Games) > 0 {
			t.Fatalf("%s it was seen at %v, want %v", where, at, want)
		}
	}
	full.Store(true)
	s.MarkSeen(deal)
	first := must(s.SeenAt(deal))
	s.MarkSeen(deal)
	wantSeen("on a full disk", s, first)
	far := newWindowDevice(t).start()
	must(far.Import(strings.NewReader(exported(s))))
	wantSeen("on another device", far, first)
	full.Store(false)
	eventually(t, "the other window knows", func() bool { return must(other.Played(deal)) })
	other.MarkSeen(deal)
	wantSeen("after a restart", d.restart(other), first)
}

func TestTwoWindowsCountADealOnce(t *testing.T) {
	for name, c := range map[string]struct {
		elsewhere func(*Store)
		counted   int
		bank      Kronor
		late      bool
	}{
		"counted":   {func(s *Store) { finish(s, easyGame(0, 2)) }, 1, -42, true},
		"seen":      {func(s *Store) { s.MarkSeen(easyDeal()); check(s.historySaver.now()) }, 0, 0, true},
		"practised": {func(s *Store) { finish(s, easyGame(0, 2, func(r *game.Record) { r.Practice = true })) }, 1, 208, false},
		"under way": {func(s *Store) { s.Save(easyGame(0, 2)); check(s.gameSaver.now()) }, 1, 208, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newWindowDevice(t)
			first, second, won := d.start(), d.start(), easyGame(1, 52)
			c.elsewhere(first)
			if must(second.Spent(won.Deal, won.ID)) != c.late {
				t.Errorf("spent is not %v", c.late)
			}
			finish(second, won)
			wantCounted(t, second, c.counted, c.bank)
			first.Refresh()
			untold, _ := second.UntoldWin()
			told := slices.Equal(d.notices(), []Notice{{Kind: BecamePractice, Game: won.ID}})
			if first.Bank() != c.bank || must(first.Game(won.ID)).Practice != c.late || untold.Practice != c.late || told != c.late {
				t.Errorf("the first window has %d kr; told %+v", first.Bank(), d.notices())
			}
			if must(second.Spent(won.Deal, won.ID)) != c.late || !must(second.Spent(won.Deal, "OTHER")) {
				t.Error("a game spends its deal for all but itself")
			}
		})
	}
}

func TestGamesLeftByTwoKilledWindowsCountOnce(t *testing.T) {
	d := newWindowDevice(t)
	writeFile(d.gamePath(), record.Format(ended(easyGame(0, 2))))
	writeFile(strings.Replace(d.gamePath(), "game.", "game-2.", 1), record.Format(ended(easyGame(1, 2))))
	s := d.start()
	check(s.historySaver.now())
	wantCounted(t, s, 1, -42)
}

func TestPeekingLeavesTheGameCounted(t *testing.T) {
	for _, markFirst := range []bool{false, true} {
		d := newWindowDevice(t)
		s := d.start()
		if markFirst {
			s.MarkSeen(easyDeal())
			check(s.historySaver.now())
		}
		s.Finish(ended(easyGame(0, 2)), fresh(1))
		s.MarkSeen(easyDeal())
		s = d.restart(s)
		wantCounted(t, s, 1, -42)
		if must(s.Past()).Games[0].SeenAt.IsZero() {
			t.Error("the game's summary does not say that its deal was seen")
		}
	}
}

func TestRefreshReadsOnlyTheEnd(t *testing.T) {
	d := newWindowDevice(t)
	s := d.start()
	finish(d.start(), easyGame(0, 52))
	if first, again := s.Refresh(), s.Refresh(); !first || again || s.Bank() != 208 {
		t.Errorf("changed: %v, then %v; the bank is %d", first, again, s.Bank())
	}
	if unread := s.log.ViewTail(func(history.Tail) bool { return true }); !unread {
		t.Error("the whole history was read")
	}
}

func TestWinIsUntoldUntilItIsTold(t *testing.T) {
	d, won := newWindowDevice(t), ended(easyGame(0, 52))
	s := d.start()
	finish(s, won)
	for range 2 {
		d, s = d.killed(s)
		if got, ok := s.UntoldWin(); !ok || record.Format(got) != record.Format(won) {
			t.Fatalf("the untold win is %+v", got)
		}
		wantCounted(t, s, 1, 208)
	}
	s.WinTold()
	finish(s, easyGame(1, 2))
	_, s = d.killed(s)
	if _, ok := s.UntoldWin(); ok || strings.Contains(exported(s), "untold") {
		t.Error("the mark has outlived the telling")
	}
}

func TestFirstStart(t *testing.T) {
	d := newWindowDevice(t)
	if s := d.start(); !s.FirstStart() || d.restart(s).FirstStart() {
		t.Error("only the first start is the first")
	}
	for _, path := range []func(*device) string{(*device).preferencesPath, (*device).historyPath, (*device).gamePath} {
		d := newWindowDevice(t)
		writeFile(path(d), "")
		if d.start().FirstStart() {
			t.Errorf("a first start in spite of %s", path(d))
		}
	}
}

func TestPastHasTheGamesBeforeAResetWithTheirFacts(t *testing.T) {
	mood, d := facts.Text("mood"), newDevice(t)
	full := d.breakable("write")
	calm := func(r *game.Record) { mood.Set(&r.Facts, "very calm") }
	d.play(easyGame(0, 52, calm), easyGame(1, 3))
	s := d.start()
	must(s.ResetStatistics())
	full.Store(true)
	s.Finish(ended(easyGame(2, 4, calm)), fresh(1))
	p := must(s.Past())
	if len(p.Games) != 3 || !p.Games[0].Won || !p.BankReset.IsZero() || len(p.Since(p.StatisticsReset)) != 1 {
		t.Fatalf("got %+v", p)
	}
	if mood.Of(p.Games[0].Facts) != "very calm" || p.Games[1].Unknown != "" || mood.Of(p.Games[2].Facts) != "very calm" {
		t.Errorf("the facts are %+v", p.Games)
	}
}

func TestGamesWithUnknownRulesAreKept(t *testing.T) {
	for _, rules := range []game.Rules{{}, {Draw: 2}, {Draw: 1, Passes: 2}} {
		d := newDevice(t)
		s := d.start()
		r := game.Record{Facts: game.Facts{ID: "A", Started: epoch, Origin: 9}, Rules: rules, Deal: easyDeal(), Moves: []game.Move{game.StockClick()}, Cursor: 1}
		next := r
		next.ID = "B"
		s.Finish(r, next)
		s = d.restart(s)
		wantCounted(t, s, 1, -52)
		if current, _ := s.Current(); current.Cursor != 1 || len(d.notices()) > 0 {
			t.Errorf("%+v left %+v, and told %+v", rules, current, d.notices())
		}
	}
}
