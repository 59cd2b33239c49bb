package session

import (
	"testing"
	"time"

	"harpan/game"
)

// ledger is a store that only remembers.
type ledger struct {
	current game.Record
	booked  []game.Record
}

func (l *ledger) Save(r game.Record) { l.current = r }
func (l *ledger) Finish(ended, next game.Record) {
	l.booked, l.current = append(l.booked, ended), next
}

func start() (*Session, *ledger, *time.Time) {
	store, now := &ledger{}, time.Unix(1e9, 0)
	deal := func() *game.Game { return game.New(game.DealNumber(1).Deal(), game.DefaultRules()) }
	return New(deal(), store, func() time.Time { return now }, deal), store, &now
}

func draw(t *testing.T, s *Session, times int) {
	t.Helper()
	for range times {
		if err := s.Play(game.StockClick()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSleepAddsNothingToTheClock(t *testing.T) {
	s, _, now := start()
	draw(t, s, 1)
	for _, step := range []time.Duration{time.Second, 8 * time.Hour, -time.Hour, time.Second} {
		*now = now.Add(step)
		s.Elapsed()
	}
	if s.Elapsed() != 2*time.Second {
		t.Errorf("the clock shows %v", s.Elapsed())
	}
}

func TestRetractIsNoUndo(t *testing.T) {
	s, store, _ := start()
	draw(t, s, 1)
	if !s.Retract() || !s.InProgress() || s.CanRedo() || s.Retract() {
		t.Errorf("the first move left %+v", store.current)
	}
	draw(t, s, 3)
	s.Undo()
	s.Undo()
	draw(t, s, 1)
	s.Retract()
	if store.current.Cursor != 1 || len(store.current.Moves) != 3 {
		t.Errorf("what could be redone is gone: %+v", store.current)
	}
}

func TestPracticeGoesOnUnderAnotherID(t *testing.T) {
	s, store, _ := start()
	draw(t, s, 2)
	s.BecomePractice()
	s.BecomePractice()
	if len(store.booked) != 1 || store.booked[0].Practice || store.booked[0].Cursor != 2 || store.booked[0].Ended.IsZero() {
		t.Fatalf("booked %+v", store.booked)
	}
	if next := store.current; !next.Practice || next.ID == store.booked[0].ID || next.Cursor != 2 || !s.Begun() || s.Counts() {
		t.Errorf("goes on as %+v", next)
	}
}
