// Package review studies a past game, and says what it finds. The coach's layer
// knows only the cards that had been seen; the second layer sees them all.
// The package knows nothing of Fyne.
package review

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/layout"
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
}

// Review is a past game, what is known of it so far, and what is looked at.
type Review struct {
	options      Options
	played, best line

	layer    Layer
	overview bool

	coached coach.Judgement
	// Each of these is nil until it is found.
	verdict  *solver.Judgement
	par      *solver.ParResult
	hinted   *hinted
	searched int // per cent of the search for the verdict
}

// New returns the review of a game up to its last move played. The record must have a deal.
func New(record game.Record, o Options) *Review {
	o.Judgement.Unit = coach.UnitOf(record.Rules)
	return &Review{options: o, played: newLine(record), overview: true, coached: o.Judgement}
}

func (r *Review) shown() *line {
	if r.layer == BestWay {
		return &r.best
	}
	return &r.played
}

// Game returns the game at the position that is looked at.
func (r *Review) Game() *game.Game { return r.shown().game }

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

// Open shows a layer from its beginning. [BestWay] needs [Review.HasBestWay].
func (r *Review) Open(l Layer) {
	r.layer, r.overview = l, true
	moveCount := r.Length()
	if point, found := r.turningPoint(); l == AllCards && found {
		moveCount = point
	} else if l == BestWay {
		moveCount, r.overview = r.fork(), false
	}
	r.Game().Seek(moveCount)
}

// Seek goes to the position after that many moves. Beyond the last lies the overview.
func (r *Review) Seek(moveCount int) {
	if moveCount > r.Length() && r.layer == Coach {
		r.Open(Coach)
		return
	}
	r.overview = false
	r.Game().Seek(min(max(moveCount, 0), r.Length()))
}

// Overview reports whether the words are about the whole game, since no position has been chosen.
func (r *Review) Overview() bool { return r.overview }

// ShowsAll reports whether the hidden cards are shown. It may be called on nil.
func (r *Review) ShowsAll() bool { return r != nil && r.layer != Coach }

// Judged reports whether the coach has gone through the whole game.
func (r *Review) Judged() bool { return r.coached.Done }

// MistakesAhead returns the mistakes from the position looked at on. From the overview those are all.
func (r *Review) MistakesAhead() []coach.Mistake {
	return slices.DeleteFunc(slices.Clone(r.coached.Mistakes), func(m coach.Mistake) bool {
		return r.layer != Coach || !r.overview && m.At <= r.Game().MoveCount()
	})
}

// AtMistake returns the index of the mistake that is looked at.
func (r *Review) AtMistake() (index int, found bool) {
	index = slices.IndexFunc(r.coached.Mistakes, func(m coach.Mistake) bool { return m.At-1 == r.Game().MoveCount() })
	return index, index >= 0 && r.layer == Coach && !r.overview
}

// marks returns the positions worth a look: each lies before its move.
func (r *Review) marks() (moveCounts []int) {
	switch point, found := r.turningPoint(); {
	case r.layer == Coach:
		for _, m := range r.coached.Mistakes {
			moveCounts = append(moveCounts, m.At-1)
		}
	case r.layer == AllCards && found:
		moveCounts = []int{point}
	}
	return moveCounts
}

// NextMark goes on to the next mark. They lie in a ring, with the overview after the last.
func (r *Review) NextMark() { r.goToMark(r.marks(), 1) }

// PreviousMark goes round the other way.
func (r *Review) PreviousMark() {
	marks := r.marks()
	slices.Reverse(marks)
	r.goToMark(marks, -1)
}

func (r *Review) goToMark(marks []int, direction int) {
	ahead := func(mark int) bool { return r.overview || (mark-r.Game().MoveCount())*direction > 0 }
	if i := slices.IndexFunc(marks, ahead); i >= 0 {
		r.Seek(marks[i])
	} else {
		r.Open(r.layer)
	}
}

// Pointing returns the moves to draw on the table.
func (r *Review) Pointing() layout.Pointing {
	next := r.shown().next()
	if i, found := r.AtMistake(); found {
		m := r.coached.Mistakes[i]
		return layout.Pointing{Move: m.Better[0], Played: m.Move}
	}
	if way := r.Way(); len(way) > 0 {
		if way[0] == next {
			next = game.Move{}
		}
		return layout.Pointing{Move: way[0], Played: next}
	}
	return layout.Pointing{}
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
func (r *Review) HasBestWay() bool { return r.best.game != nil }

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
