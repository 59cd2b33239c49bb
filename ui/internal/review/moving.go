package review

import (
	"slices"

	"harpan/game"
)

// Open shows a layer from its beginning: the lesson, the move that lost the
// game, or where the best way leaves it. [BestWay] needs [Review.HasBestWay].
func (r *Review) Open(l Layer) {
	r.layer, r.overview, r.detour = l, l != BestWay, nil
	moveCount := r.Length()
	lesson, hasLesson := r.coached.Lesson()
	switch point, turned := r.turningPoint(); {
	case l == Coach && r.coached.Done && hasLesson:
		moveCount = r.coached.Mistakes[lesson].At - 1
	case l == AllCards && turned:
		moveCount = point
	case l == BestWay:
		moveCount = r.fork()
	}
	r.shown().game.Seek(moveCount)
}

// Link leads from a row or the graph to what the table shall show.
type Link struct {
	to    destination
	index int
	side  Side
	move  game.Move
}

type destination uint8

const (
	toPosition destination = iota
	toStep
	toTrial
)

// AfterMoves returns the link to the position after that many moves.
func AfterMoves(moveCount int) Link { return Link{to: toPosition, index: moveCount} }

// Go follows a link of the present page.
func (r *Review) Go(l Link) {
	switch {
	case l.to == toPosition:
		r.Seek(l.index)
	case l.to == toStep && r.detourHere() != nil:
		r.stepTo(l.side, l.index)
	case l.to == toTrial && r.detour.isTrial():
		r.detour.goTo(Made, 0)
		r.Try(l.move)
	}
}

// Seek goes to the position after that many moves, or as near as there is one.
func (r *Review) Seek(moveCount int) {
	r.overview, r.detour = false, nil
	r.shown().game.Seek(moveCount)
}

// CanStep reports whether there is a position one step back (−1) or on (1), in the game or on the detour.
func (r *Review) CanStep(by int) bool {
	at, length := r.shown().game.MoveCount(), r.Length()
	if r.OnDetour() {
		at, length = r.detour.taken, len(r.detour.steps())
	}
	return at+by >= 0 && at+by <= length
}

// Step goes back or on by moves of the game, or by steps of the detour.
func (r *Review) Step(by int) {
	if r.OnDetour() {
		r.stepTo(r.detour.side, r.detour.taken+by)
	} else {
		r.Seek(r.Game().MoveCount() + by)
	}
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

// HasOtherMark reports whether there is a mark to go to.
func (r *Review) HasOtherMark() bool {
	return slices.ContainsFunc(r.marks(), func(mark int) bool { return r.overview || mark != r.shown().game.MoveCount() })
}

// NextMark goes on to the next mark, and from the last to the first. From the overview it opens the one that is shown.
func (r *Review) NextMark() { r.goToMark(r.marks(), 1) }

// PreviousMark goes round the other way.
func (r *Review) PreviousMark() {
	marks := r.marks()
	slices.Reverse(marks)
	r.goToMark(marks, -1)
}

func (r *Review) goToMark(marks []int, direction int) {
	at := r.shown().game.MoveCount()
	ahead := func(mark int) bool { return (mark-at)*direction > 0 || r.overview && mark == at }
	if len(marks) > 0 {
		r.Seek(marks[max(0, slices.IndexFunc(marks, ahead))])
	}
}
