package seat

import (
	"harpan/game"
)

// Scratch is a [Game] that is neither saved nor counted, such as the guided game or an exercise.
type Scratch struct {
	game  *game.Game
	fixed int // how many moves cannot be undone
}

// NewScratch goes on in a game, whose moves so far cannot be undone.
func NewScratch(g *game.Game) *Scratch { return &Scratch{game: g, fixed: g.MoveCount()} }

// KeepMoves keeps the moves so far from being undone.
func (s *Scratch) KeepMoves() { s.fixed = s.game.MoveCount() }

// Tried returns the moves that can be undone.
func (s *Scratch) Tried() []game.Move { return s.game.Moves()[s.fixed:] }

// Rewind undoes them all.
func (s *Scratch) Rewind() { s.BackTo(s.fixed) }

// Game implements [Game].
func (s *Scratch) Game() *game.Game { return s.game }

// Play implements [Game].
func (s *Scratch) Play(first game.Move, rest ...game.Move) error {
	err := s.game.Play(first)
	for i := 0; i < len(rest) && err == nil; i++ {
		err = s.game.PlayLinked(rest[i])
	}
	return err
}

// CanUndo implements [Game].
func (s *Scratch) CanUndo() bool { return s.game.MoveCount() > s.fixed }

// CanRedo implements [Game].
func (s *Scratch) CanRedo() bool { return s.game.CanRedo() }

// Undo implements [Game].
func (s *Scratch) Undo() {
	if s.CanUndo() {
		s.game.Undo()
	}
}

// Redo implements [Game].
func (s *Scratch) Redo() { s.game.Redo() }

// BackTo implements [Game].
func (s *Scratch) BackTo(moveCount int) { s.game.Seek(max(moveCount, s.fixed)) }

// Retract implements [Game]. It never does, since a mode answers each move as it is made.
func (*Scratch) Retract() bool { return false }

// MarkHelped implements [Game].
func (s *Scratch) MarkHelped() { s.game.Facts.UsedHints = true }
