package game

import (
	"crypto/rand"
	"slices"
)

// Game is a deal with the moves played on it, and those undone that can be redone.
type Game struct {
	// Facts are saved with the game, and undo leaves them alone.
	Facts Facts

	deal   Deal
	moves  []Move
	linked []bool     // linked[i]: move i is undone together with move i-1
	marks  []Position // marks[i] follows i × markEvery moves
	cursor int
	now    Position // follows cursor moves
}

// markEvery is how seldom a position is kept. The others are replayed, so that the longest game takes little memory.
const markEvery = 32

// New deals a game, with a new id.
func New(d Deal, r Rules) *Game {
	return newGame(Facts{ID: NewID()}, d, r)
}

func newGame(f Facts, d Deal, r Rules) *Game {
	start := NewPosition(d, r)
	return &Game{Facts: f, deal: d, marks: []Position{start}, now: start}
}

// NewID returns an id that no other game has.
func NewID() ID {
	const length = 16 // 80 random bits
	return ID(rand.Text()[:length])
}

// Deal returns the game's deal.
func (g *Game) Deal() Deal { return g.deal }

// Rules returns the rules that the game was dealt with.
func (g *Game) Rules() Rules { return g.now.rules }

// Start returns the table as it was dealt.
func (g *Game) Start() Position { return g.marks[0] }

// Position returns the table as it stands.
func (g *Game) Position() Position { return g.now }

// Moves returns the moves that lead to the present position.
func (g *Game) Moves() []Move { return slices.Clone(g.moves[:g.cursor]) }

// MoveCount returns how many moves lead to the present position.
func (g *Game) MoveCount() int { return g.cursor }

// Views returns what the player saw at the deal and after each move up to now.
func (g *Game) Views() []View {
	p := g.Start()
	views := append(make([]View, 0, g.cursor+1), p.View())
	for _, m := range g.moves[:g.cursor] {
		p, _ = p.Apply(m) // it has been played
		views = append(views, p.View())
	}
	return views
}

// Play makes a move and forgets what could be redone. An illegal move changes
// nothing and returns a [Refusal].
func (g *Game) Play(m Move) error { return g.play(m, false) }

// PlayLinked is like Play, but the move is undone and redone together with the one before it.
func (g *Game) PlayLinked(m Move) error { return g.play(m, g.cursor > 0) }

func (g *Game) play(m Move, linked bool) error {
	next, err := g.Position().Apply(m)
	if err != nil {
		return err
	}
	g.moves = append(g.moves[:g.cursor], m)
	g.linked = append(g.linked[:g.cursor], linked)
	g.marks, g.now = g.marks[:g.cursor/markEvery+1], next
	g.cursor++
	if g.cursor%markEvery == 0 {
		g.marks = append(g.marks, next)
	}
	return nil
}

// CanUndo reports whether there is a move to take back.
func (g *Game) CanUndo() bool { return g.cursor > 0 }

// CanRedo reports whether there is an undone move to play again.
func (g *Game) CanRedo() bool { return g.cursor < len(g.moves) }

// Undo takes back the last move and those linked to it, and reports whether there was one.
func (g *Game) Undo() bool {
	if !g.CanUndo() {
		return false
	}
	to := g.cursor - 1
	for g.linked[to] {
		to--
	}
	g.Seek(to)
	return true
}

// Redo plays again what Undo took back, and reports whether there was anything.
func (g *Game) Redo() bool {
	if !g.CanRedo() {
		return false
	}
	to := g.cursor + 1
	for to < len(g.moves) && g.linked[to] {
		to++
	}
	g.Seek(to)
	return true
}

// Seek goes to the position after that many moves, as near as the history
// allows, and keeps the later moves for Redo.
func (g *Game) Seek(moveCount int) {
	g.cursor = min(max(moveCount, 0), len(g.moves))
	g.now = g.marks[g.cursor/markEvery]
	for _, m := range g.moves[g.cursor-g.cursor%markEvery : g.cursor] {
		g.now, _ = g.now.Apply(m) // it has been played
	}
}
