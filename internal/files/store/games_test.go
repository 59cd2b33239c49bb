package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
)

func wantCurrent(t testing.TB, s *Store, want game.Record) {
	t.Helper()
	if got, ok := s.Current(); !ok || record.Format(got) != record.Format(want) {
		t.Fatalf("the game in progress is (%v)\n%swant\n%s", ok, record.Format(got), record.Format(want))
	}
}

func TestGameComesBackWithClockAndRedo(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	if _, ok := s.Current(); ok {
		t.Fatal("a first start has a game in progress")
	}
	r := easyGame(0, 30, func(r *game.Record) {
		r.Cursor, r.Linked, r.UsedUndo, r.Unknown = 20, []int{3, 4}, true, "mood: calm\n"
	})
	s.Save(r)
	s = d.restart(s)
	wantCurrent(t, s, r)
	wantCounted(t, s, 0, 0)
	d.wantTold()
}

func TestEachStakeIsChargedOnce(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	lost, next := easyGame(0, 3), fresh(2)
	s.Save(lost)
	s.Finish(ended(lost), next)
	s.Finish(ended(lost), next)
	s.Save(lost) // a late tick of the clock
	wantCounted(t, s, 1, -37)
	s = d.restart(s)
	wantCurrent(t, s, next)
	wantCounted(t, s, 1, -37)
	s.Finish(ended(lost), next)
	wantCounted(t, d.restart(s), 1, -37)
}

func TestWhatCounts(t *testing.T) {
	d := newDevice(t)
	practice := easyGame(1, 52, func(r *game.Record) { r.Practice = true })
	d.play(easyGame(0, 11), practice, fresh(7), easyGame(2, 52, func(r *game.Record) { r.Rules.Scoring = game.Standard }))
	s := d.start()
	wantCounted(t, s, 2, 3)
	page, total, err := s.History(1, 5)
	if err != nil || total != 3 || len(page) != 2 || page[0].ID != practice.ID || !page[0].Won || page[1].Score != 3 {
		t.Errorf("history: %+v of %d, %v", page, total, err)
	}
	if got := must(s.Game(practice.ID)); record.Format(got) != record.Format(ended(practice)) {
		t.Errorf("the history has\n%s", record.Format(got))
	}
	if _, err := s.Game("NONE"); !errors.Is(err, ErrNoSuchGame) {
		t.Errorf("an unknown id gives %v", err)
	}
}

func TestSavingAnotherGameCountsTheOneUnderWay(t *testing.T) {
	s := newDevice(t).start()
	s.Save(fresh(1))
	s.Save(easyGame(0, 2))
	s.Save(fresh(2))
	wantCounted(t, s, 1, -42)
}

func TestPlayedKnowsCardsUnderAnyName(t *testing.T) {
	d := newDevice(t)
	numbered := fresh(4711)
	numbered.Started = epoch
	d.play(numbered)
	s := d.start()
	must(s.ResetStatistics())
	s.Save(easyGame(1, 1))
	cards := numbered.Deal.Cards()
	for deal, want := range map[game.Deal]bool{numbered.Deal: true, must(game.DealOf(cards[:])): true, easyDeal(): true, fresh(1).Deal: false} {
		if must(s.Played(deal)) != want {
			t.Errorf("Played(%v) is not %v", deal, want)
		}
	}
}

// The states in which a kill or a restored backup can leave the slot, with the history short and long.
func TestBookedGameLeftInTheSlot(t *testing.T) {
	old, next := easyGame(0, 3), fresh(2)
	for _, later := range []int{0, 150} {
		for _, slot := range []string{record.Format(old), record.Format(next) + record.Format(ended(old))} {
			d := newDevice(t)
			games := []game.Record{old}
			for i := range later {
				games = append(games, easyGame(1+i, 11))
			}
			s := d.start()
			for _, r := range games {
				s.Finish(ended(r), next)
			}
			check(s.Close())
			writeFile(d.gamePath(), slot)
			s = d.start()
			if r, ok := s.Current(); ok && r.ID == old.ID {
				t.Errorf("after %d games, a counted game is offered again", later)
			}
			wantCounted(t, s, 1+later, Kronor(-37+3*later))
		}
	}
}

func TestFinishedGameInTheSlotIsBooked(t *testing.T) {
	d := newDevice(t)
	next := fresh(2)
	writeFile(d.gamePath(), record.Format(next)+record.Format(ended(easyGame(0, 52))))
	writeFile(strings.Replace(d.gamePath(), "game.", "game-2.", 1), record.Format(ended(easyGame(1, 0))))
	check(os.Chtimes(d.gamePath(), time.Time{}, time.Now().Add(time.Second)))
	s := d.start()
	wantCounted(t, s, 2, 156)
	s = d.restart(s)
	wantCounted(t, s, 2, 156)
	if got := readFile(d.gamePath()); got != record.Format(next) {
		t.Errorf("the slot holds\n%s", got)
	}
}

func TestTwoCopiesPlayGamesOfTheirOwn(t *testing.T) {
	d := newDevice(t)
	first, mine, theirs := d.start(), easyGame(10, 5), easyGame(11, 6)
	first.Save(mine)
	first = d.restart(first)
	second := d.start()
	if _, ok := second.Current(); ok {
		t.Fatal("the second copy took the first one's game")
	}
	second.Finish(ended(easyGame(0, 52)), theirs)
	check(second.Close())
	wantCurrent(t, first, mine)

	first = d.restart(first)
	wantCurrent(t, first, mine)
	first.Finish(ended(mine), fresh(3))
	first = d.restart(first)
	wantCurrent(t, first, theirs)
	first.Finish(ended(theirs), fresh(4))
	wantCounted(t, d.restart(first), 3, 208-27-22)
	d.wantTold()
}

func TestCopiesBookAtTheSameTime(t *testing.T) {
	const copies, each = 3, 30
	d := newDevice(t)
	done := make(chan error)
	for range copies {
		s := d.start()
		go func() {
			for i := range each {
				s.Finish(ended(easyGame(i, 11)), fresh(1))
				must(s.Past())
			}
			done <- s.Close()
		}()
	}
	for range copies {
		check(<-done)
	}
	d.wantTold()
	wantCounted(t, d.start(), copies*each, 3*copies*each)
}

// keepsEndlessGame checks that a game of so many clicks on the stock outlives a restart, and is booked.
func keepsEndlessGame(t *testing.T, clicks int) {
	d, r := newDevice(t), game.New(easyDeal(), game.Rules{Draw: game.DrawOne, Scoring: game.Vegas}).Record()
	r.Started, r.Moves, r.Cursor = epoch, slices.Repeat([]game.Move{game.StockClick()}, clicks), clicks
	s := d.start()
	s.Save(r)
	s = d.restart(s)
	if got, _ := s.Current(); got.Cursor != clicks {
		t.Fatalf("%d moves came back; told %+v", got.Cursor, d.notices())
	}
	s.Finish(ended(r), fresh(1))
	s = d.restart(s)
	wantCounted(t, s, 1, -52)
	d.wantTold()
}

func TestGamePastTheLimitOnMovesIsKept(t *testing.T) { keepsEndlessGame(t, 600_000) }
