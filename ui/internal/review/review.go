// Package review studies a past game, and says what it finds. The coach's layer
// knows only the cards that had been seen; the second layer sees them all.
// The package knows nothing of Fyne.
package review

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/solver"
)

// Layer is a way of looking at the game.
type Layer uint8

// The layers.
const (
	// Coach shows the mistakes.
	Coach Layer = iota
	// AllCards shows the hidden cards, and the move that lost the game.
	AllCards
	// BestWay shows them too, along the best line that was found.
	BestWay
)

// Options say whose game it is, and how it ended.
type Options struct {
	// Own says that the player made every move.
	Own bool
	// FreeStop says that the game was not given up, but ended by help or not at all.
	FreeStop bool
	// Judgement, if it is done, saves asking the coach again.
	Judgement coach.Judgement
	// HintsResult, unless nil, stands in for [coach.HintsResult].
	HintsResult HintsResult
}

// Review is a past game, what is known of it so far, and what is looked at.
type Review struct {
	options      Options
	played, best line

	layer    Layer
	overview bool
	// detour is nil while the table shows the layer's own game.
	detour *detour

	coached coach.Judgement
	// Each of these is nil until it is found.
	verdict *solver.Judgement
	par     *solver.ParResult
	byHints *game.Position

	searched int // per cent of the search for the verdict
	// hintsLoseToo says that the hints would have made the move that lost the game.
	hintsLoseToo bool
	rankings     map[game.View]coach.Ranking
}

// New returns the review of a game up to its last move played. The record must have a deal.
func New(record game.Record, o Options) *Review {
	o.Judgement.Unit = coach.UnitOf(record.Rules)
	if o.HintsResult == nil {
		o.HintsResult = coach.HintsResult
	}
	r := &Review{options: o, played: newLine(record), coached: o.Judgement, rankings: map[game.View]coach.Ranking{}}
	r.Open(Coach)
	return r
}

func (r *Review) shown() *line {
	if r.layer == BestWay {
		return &r.best
	}
	return &r.played
}

// Length returns the number of moves in the line that is looked at.
func (r *Review) Length() int { return len(r.shown().moves) }

// Record returns the whole game that was played, whatever is looked at.
func (r *Review) Record() game.Record {
	record := r.played.game.Record()
	record.Cursor = len(r.played.moves)
	return record
}

// Layer returns the layer that is looked at.
func (r *Review) Layer() Layer { return r.layer }

// Overview reports whether the words are about the whole game, since no position has been chosen.
func (r *Review) Overview() bool { return r.overview }

// ShowsAll reports whether the hidden cards are shown. It may be called on nil.
func (r *Review) ShowsAll() bool { return r != nil && r.layer != Coach }

// Judged reports whether the coach has gone through the whole game.
func (r *Review) Judged() bool { return r.coached.Done }

// MistakesAhead returns the mistakes from the position looked at on. From the overview those are all.
func (r *Review) MistakesAhead() []coach.Mistake {
	return slices.DeleteFunc(slices.Clone(r.coached.Mistakes), func(m coach.Mistake) bool {
		return r.layer != Coach || !r.overview && m.At <= r.played.game.MoveCount()
	})
}

// Mistake returns the mistake that the words are about, be it the overview's lesson.
func (r *Review) Mistake() (m coach.Mistake, found bool) {
	i, found := r.mistakeShown()
	if !found || r.detour.isTrial() {
		return coach.Mistake{}, false
	}
	return r.coached.Mistakes[i], true
}

// mistakeShown returns the index of the mistake that was made from the position looked at.
func (r *Review) mistakeShown() (index int, found bool) {
	index = slices.IndexFunc(r.coached.Mistakes, func(m coach.Mistake) bool { return m.At-1 == r.played.game.MoveCount() })
	return index, index >= 0 && r.layer == Coach && (r.coached.Done || !r.overview)
}

// turningPoint returns after how many moves the game was last known to be
// winnable, if it was then lost or given up.
func (r *Review) turningPoint() (moveCount int, found bool) {
	if r.verdict == nil || len(r.verdict.Rescue) == 0 {
		return 0, false
	}
	return r.verdict.RescueFrom, true
}

// HasBestWay reports whether a better line than the game's has been found.
func (r *Review) HasBestWay() bool { return r.verdict != nil && r.best.game != nil }

// fork returns how many moves the best line shares with the game.
func (r *Review) fork() (shared int) {
	for shared < min(len(r.played.moves), len(r.best.moves)) && r.played.moves[shared] == r.best.moves[shared] {
		shared++
	}
	return shared
}

// Way returns the rest of the best line, if that is what the table shows.
func (r *Review) Way() []game.Move {
	switch point, found := r.turningPoint(); {
	case r.OnDetour():
		return nil
	case r.layer == BestWay:
		return r.best.moves[r.Game().MoveCount():]
	case r.layer == AllCards && found && point == r.Game().MoveCount():
		return r.verdict.Rescue
	default:
		return nil
	}
}

// WayWins reports whether the best line is a win.
func (r *Review) WayWins() bool { return r.HasBestWay() && r.best.end.Won() }
