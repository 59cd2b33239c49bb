// Package session runs the game in progress: its clock, its saving, and when
// and how it counts. It knows nothing of Fyne.
package session

import (
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/record"
)

// Store keeps games. Neither method may wait for the disk.
type Store interface {
	Save(game.Record)
	// Finish books one game and makes another the game in progress.
	Finish(ended, next game.Record)
}

// Session is the game on the table.
type Session struct {
	store Store
	now   func() time.Time
	deal  func() *game.Game // the game that the next start opens on, after a win

	game    *game.Game
	before  *game.Record // the game before its last move, for Retract
	paused  bool
	running time.Time // when the clock was last read; zero while it stands still
}

// New continues a game. deal makes the game that is saved in place of a won one.
func New(g *game.Game, store Store, now func() time.Time, deal func() *game.Game) *Session {
	s := &Session{game: g, store: store, now: now, deal: deal}
	s.Save()
	return s
}

// Game returns the game, which only the session may change.
func (s *Session) Game() *game.Game { return s.game }

// Over reports whether the game is won and booked.
func (s *Session) Over() bool { return !s.game.Facts.Ended.IsZero() }

// InProgress reports whether leaving now would end a game that has begun.
func (s *Session) InProgress() bool { return !s.game.Facts.Started.IsZero() && !s.Over() }

// Counts reports whether leaving now would add a game to the statistics.
func (s *Session) Counts() bool { return s.InProgress() && !s.game.Facts.Practice }

// Begun reports whether the game has had a move, even one that was made before it became practice.
func (s *Session) Begun() bool {
	return !s.game.Facts.Started.IsZero() || s.game.CanUndo() || s.game.CanRedo()
}

// Ticking reports whether the clock runs.
func (s *Session) Ticking() bool { return s.InProgress() && !s.paused }

// Elapsed brings the clock up to date and returns it. It must be called each
// second while the clock runs: a much longer gap means that the machine slept
// or froze the app without a word, and adds nothing.
func (s *Session) Elapsed() time.Duration {
	const longestGap = 5 * time.Second
	now := s.now()
	if gap := now.Sub(s.running); !s.running.IsZero() && gap > 0 && gap < longestGap {
		s.game.Facts.Played += gap
	}
	s.running = now
	if !s.Ticking() {
		s.running = time.Time{}
	}
	return s.game.Facts.Played
}

// SetPaused stops or starts the clock.
func (s *Session) SetPaused(paused bool) {
	if paused != s.paused {
		s.paused = paused
		s.Save()
	}
}

// Save stores the game as it stands.
func (s *Session) Save() {
	s.Elapsed()
	if !s.Over() {
		s.store.Save(s.game.Record())
	}
}

// Play makes moves that are undone together, up to any illegal one.
func (s *Session) Play(first game.Move, rest ...game.Move) error {
	if s.Over() {
		return game.NoSuchMove
	}
	before := s.game.Record()
	if err := s.game.Play(first); err != nil {
		return err
	}
	s.before = &before
	defer s.settle()
	for _, m := range rest {
		if err := s.game.PlayLinked(m); err != nil {
			return err
		}
	}
	return nil
}

// settle follows a move: it saves the game, or books it if it is won.
func (s *Session) settle() {
	if s.game.Facts.Started.IsZero() {
		s.game.Facts.Started = s.now()
		daily.NoteStart(&s.game.Facts)
	}
	if s.game.Position().Won() {
		s.finish(s.deal())
	} else {
		s.Save()
	}
}

func (s *Session) finish(next *game.Game) {
	s.game.Facts.Ended = s.now()
	daily.NoteEnd(&s.game.Facts)
	s.Elapsed()
	s.before = nil
	s.store.Finish(s.game.Record(), next.Record())
}

// Retract takes back the last Play. It is no undo, and what could be redone
// before it can be redone again; but a game that it began stays begun.
func (s *Session) Retract() bool {
	if s.before == nil {
		return false
	}
	s.Elapsed()
	s.before.Facts = s.game.Facts
	g, err := game.Resume(*s.before)
	if err != nil {
		return false
	}
	s.game, s.before = g, nil
	s.Save()
	return true
}

// CanUndo reports whether Undo would do anything.
func (s *Session) CanUndo() bool { return !s.Over() && s.game.CanUndo() }

// CanRedo reports whether Redo would do anything.
func (s *Session) CanRedo() bool { return !s.Over() && s.game.CanRedo() }

// Undo takes back the last move.
func (s *Session) Undo() {
	if s.CanUndo() {
		s.game.Undo()
		s.BackTo(s.game.MoveCount())
	}
}

// BackTo undoes all moves after the first moveCount.
func (s *Session) BackTo(moveCount int) {
	s.game.Seek(moveCount)
	s.game.Facts.UsedUndo, s.before = true, nil
	s.Save()
}

// Redo plays an undone move again.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.game.Redo()
		s.before = nil
		s.settle()
	}
}

// MarkHelped notes that a hint was shown.
func (s *Session) MarkHelped() {
	s.game.Facts.UsedHints, s.before = true, nil
	s.Save()
}

// Leave puts another game on the table. A game in progress is booked as it stands.
func (s *Session) Leave(next *game.Game) {
	if s.InProgress() {
		s.finish(next)
	}
	s.game, s.before, s.running = next, nil, time.Time{}
	s.Save()
}

// BecomePractice counts the game as it stands, and goes on with it as practice.
func (s *Session) BecomePractice() {
	if !s.game.Facts.Practice && !s.Over() {
		s.Elapsed()
		rest := Practice(s.game.Record())
		record.EndedByHelp.Set(&s.game.Facts, true)
		s.Leave(rest)
	}
}

// StopCounting makes the whole game practice, since its deal has been counted elsewhere.
func (s *Session) StopCounting() {
	s.game.Facts.Practice = true
	s.Save()
}

// SetRival gives the game a friend's result to beat.
func (s *Session) SetRival(theirs record.Result) {
	record.SetRival(&s.game.Facts, theirs)
	s.Save()
}

// MarkWatched notes that "can this still be won?" is always on.
func (s *Session) MarkWatched() {
	s.game.Facts.Watched = true
	s.Save()
}
