package review

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/layout"
)

// Side is one of the two lines that are compared.
type Side uint8

// The sides.
const (
	// Better is the coach's line.
	Better Side = iota
	// Made begins with the move that was played, or that is being tried.
	Made
	sides
)

// detour is two lines from one position, and how far along one of them the table has gone.
// What it says is made from that position's view. A card that a line turns up stays unknown.
type detour struct {
	// from is the game up to the position.
	from  game.Record
	view  game.View
	lines [sides][]coach.Step
	// tried is the player's move in a trial, and the zero move in a mistake's lines.
	tried game.Move
	// outer is the detour that a trial was begun on, if any.
	outer *detour

	side  Side
	taken int // steps along the side's line
	game  *game.Game
}

func newDetour(g *game.Game, better, made []game.Move) *detour {
	d := &detour{from: g.Record(), view: g.Position().View(), game: g}
	d.from.Moves = d.from.Moves[:d.from.Cursor]
	d.lines = [sides][]coach.Step{coach.Steps(d.view, better), madeSteps(d.view, made)}
	return d
}

// madeSteps keeps the first move a step of its own, even in a run of draws, since the rest were not the player's.
func madeSteps(v game.View, line []game.Move) []coach.Step {
	steps := coach.Steps(v, line)
	if len(steps) == 0 || len(steps[0].Moves) == 1 {
		return steps
	}
	first := coach.Steps(v, line[:1])
	steps[0].Moves, steps[0].Before = steps[0].Moves[1:], first[0].After
	return slices.Concat(first, steps)
}

func (d *detour) isTrial() bool { return d != nil && d.tried != game.Move{} }

func (d *detour) steps() []coach.Step { return d.lines[d.side] }

// goTo puts the position after so many steps of a line on the table.
func (d *detour) goTo(side Side, taken int) {
	d.side, d.taken = side, min(max(taken, 0), len(d.lines[side]))
	record := d.from
	for _, step := range d.steps()[:d.taken] {
		record.Moves = slices.Concat(record.Moves, step.Moves)
	}
	record.Cursor, record.Linked = len(record.Moves), nil
	d.game, _ = game.Resume(record) // the lines are legal whatever they turn up
}

// imagined returns the view on the table, with made-up cards where the line has shown new ones.
func (d *detour) imagined() game.View {
	if d.taken == 0 {
		return d.view
	}
	return d.steps()[d.taken-1].After.View()
}

// showsNewCard reports whether the steps taken have brought a card face up that had not been seen.
func (d *detour) showsNewCard() bool { return len(d.imagined().Unseen()) < len(d.view.Unseen()) }

// first returns the move that a line begins with, or the zero move.
func (d *detour) first(side Side) game.Move {
	if len(d.lines[side]) == 0 {
		return game.Move{}
	}
	return d.lines[side][0].Moves[0]
}

// pointing shows both moves where the lines part, and further on the next step, which on either line is the coach's.
func (d *detour) pointing() layout.Pointing {
	switch {
	case d.taken == 0 && d.first(Better) == d.first(Made):
		return layout.Pointing{Move: d.first(Better)}
	case d.taken == 0:
		return layout.Pointing{Move: d.first(Better), Played: d.first(Made)}
	case d.taken == len(d.steps()):
		return layout.Pointing{}
	default:
		return layout.Pointing{Move: d.steps()[d.taken].Moves[0]}
	}
}

// detourHere returns the detour that the table is on, or else the lines of the mistake that it shows, or nil.
func (r *Review) detourHere() *detour {
	i, found := r.mistakeShown()
	if r.detour != nil || !found {
		return r.detour
	}
	m := r.coached.Mistakes[i]
	return newDetour(r.Game(), m.BetterLine(), m.PlayedLine())
}

// OnDetour reports whether the table has left the game, for a line of the coach's or a tried move.
func (r *Review) OnDetour() bool { return r.detour != nil }

// CanFollow reports whether there is such a line here, and the table is not on it already.
func (r *Review) CanFollow(side Side) bool {
	d := r.detourHere()
	return d != nil && !r.overview && len(d.lines[side]) > 0 && (d.taken == 0 || d.side != side)
}

// Follow takes the first step of a line. It needs [Review.CanFollow].
func (r *Review) Follow(side Side) { r.stepTo(side, 1) }

// stepTo goes so many steps along a line. Before its first step a mistake's line is the game again, while a trial stays.
func (r *Review) stepTo(side Side, taken int) {
	r.detour, r.overview = r.detourHere(), false
	r.detour.goTo(side, taken)
	if r.detour.taken == 0 && !r.detour.isTrial() {
		r.detour = nil
	}
}

// TurnBack leaves the detour that the table is on.
func (r *Review) TurnBack() { r.detour = r.detour.outer }

// Concealed returns the cards whose faces must not show, since the line on the table was never played.
func (r *Review) Concealed() []game.Card {
	if r.detour == nil || r.ShowsAll() || !r.detour.showsNewCard() {
		return nil
	}
	return r.detour.view.Unseen()
}
