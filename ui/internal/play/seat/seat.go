// Package seat plays one game at the table: the move, the refusal, the sound, undo, the
// hint, the dead end and the finish. The game in progress has a seat, and so has every game aside from it.
package seat

import (
	"errors"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/shortcuts"
	"harpan/ui/internal/play"
	"harpan/ui/internal/sound"
)

// Game is a game as a seat changes it. The game in progress is saved and counted as it goes, and a [Scratch] is not.
type Game interface {
	Game() *game.Game
	// Play makes moves that are undone together.
	Play(first game.Move, rest ...game.Move) error
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
	// BackTo undoes all moves after the first moveCount.
	BackTo(moveCount int)
	// Retract takes back the last Play as if it had never been made, if it can.
	Retract() bool
	// MarkHelped notes that a hint was shown.
	MarkHelped()
}

// Owner is what a seat asks of the mode that it belongs to. Only Moved is required.
type Owner struct {
	// Moved is called when the position has changed. It should make the stage become a mode, which ends the jobs of the last position.
	Moved func()
	// Won is called in place of Moved when the game has been won.
	Won func()
	// SendsSafeCards reports whether the safe cards that a move frees go up with it.
	SendsSafeCards func() bool
	// Checks reports whether [Seat.Analyse] looks at the hidden cards too.
	Checks func() bool
}

// Seat is one game at the table.
type Seat struct {
	host  play.Host
	game  Game
	owner Owner

	hint  *adviser.Hint
	known map[game.Position]Findings
	// beforeMove is what was known of the position that the player has just moved from.
	beforeMove Findings
}

// New seats a game.
func New(host play.Host, g Game, owner Owner) *Seat {
	return &Seat{host: host, game: g, owner: owner, known: map[game.Position]Findings{}}
}

// Game returns the game, which only the seat may change.
func (s *Seat) Game() *game.Game { return s.game.Game() }

func (s *Seat) position() game.Position { return s.Game().Position() }

// Allows reports whether the rules allow a move, and tells the player why not if they do not.
func (s *Seat) Allows(m game.Move) bool {
	var refusal game.Refusal
	if !errors.As(s.position().Check(m), &refusal) {
		return true
	}
	s.host.Sound(sound.Refuse)
	s.host.Tell(func() play.Note {
		return play.Note{Words: s.host.Say().Refusal(refusal)}
	})
	return false
}

// Try plays the player's move, or refuses it.
func (s *Seat) Try(m game.Move) {
	if !s.Allows(m) {
		return
	}
	moves, before := []game.Move{m}, s.Found()
	if holds(s.owner.SendsSafeCards) && !m.From.IsFoundation() {
		next, _ := s.position().Apply(m) // it is allowed
		moves = append(moves, shortcuts.SafeMoves(next)...)
	}
	s.PlayThen(moves, func() {
		s.beforeMove = before
		s.owner.Moved()
	})
}

func holds(condition func() bool) bool { return condition != nil && condition() }

// Play makes legal moves that are undone together.
func (s *Seat) Play(moves ...game.Move) { s.PlayThen(moves, s.owner.Moved) }

// PlayThen is like Play, but calls next in place of the owner's Moved.
func (s *Seat) PlayThen(moves []game.Move, next func()) {
	for _, effect := range soundsOf(s.position(), moves[0]) {
		s.host.Sound(effect)
	}
	_ = s.game.Play(moves[0], moves[1:]...) // they are legal
	s.goOn(next)
}

func (s *Seat) goOn(next func()) {
	s.Reset()
	if s.owner.Won != nil && s.position().Won() {
		s.owner.Won()
	} else {
		next()
	}
}

// Reset forgets the hint, and what was carried over from the last position.
func (s *Seat) Reset() { s.hint, s.beforeMove = nil, Findings{} }

// BackTo undoes all moves after the first moveCount.
func (s *Seat) BackTo(moveCount int) {
	s.game.BackTo(moveCount)
	s.host.Sound(sound.Undo)
	s.goOn(s.owner.Moved)
}

func (s *Seat) undo() {
	s.game.Undo()
	s.host.Sound(sound.Undo)
	s.goOn(s.owner.Moved)
}

func (s *Seat) redo() {
	s.game.Redo()
	s.host.Sound(sound.Place)
	s.goOn(s.owner.Moved)
}

func (s *Seat) retract() bool {
	retracted := s.game.Retract()
	if retracted {
		s.goOn(s.owner.Moved)
	}
	return retracted
}

// AllUp finishes the game if that is on offer, and otherwise sends up all that can go.
func (s *Seat) AllUp() {
	moves := s.Found().Finish
	if moves == nil {
		moves = shortcuts.AllUp(s.position())
	}
	if moves == nil {
		play.Mention(s.host, "note.nothing_up")
		return
	}
	s.Play(moves...)
}

// soundsOf returns the sounds of a legal move.
func soundsOf(p game.Position, m game.Move) []sound.Effect {
	effects := []sound.Effect{sound.Place}
	switch {
	case m.From == game.Stock && p.Len(game.Stock) == 0:
		effects[0] = sound.TurnOver
	case m.From == game.Stock:
		effects[0] = sound.Draw
	case m.To == game.OwnFoundation:
		effects[0] = sound.Foundation
	}
	if next, _ := p.Apply(m); m.From.IsColumn() && next.FaceDown(m.From) < p.FaceDown(m.From) {
		effects = append(effects, sound.Flip)
	}
	return effects
}
