package game

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// ID tells one game from every other, so that none is counted twice.
type ID string

// Origin says how a game's deal was picked.
type Origin uint8

// The ways to come by a deal.
const (
	RandomDeal   Origin = iota
	ChosenDeal          // by its number or its cards
	WinnableDeal        // proven winnable before it was dealt
	DailyDeal           // the winnable deal of Facts.Day
)

// Facts are what is known of a game apart from its cards and moves.
type Facts struct {
	ID     ID
	Origin Origin
	// Day is the date of a daily deal, as in time.DateOnly.
	Day string
	// Started is the time of the first move, and zero until then.
	Started time.Time
	// Ended is when the game was won or left, and zero until then.
	Ended time.Time
	// Played is the time on the game's clock.
	Played time.Duration

	UsedUndo  bool
	UsedHints bool
	// Watched games were played with "can this still be won?" always on, and are counted apart.
	Watched bool
	// Practice games are kept, but add nothing to the statistics or the bank.
	Practice bool

	// Unknown holds the lines of a saved game that this version has no use for, so that saving keeps them.
	Unknown string
}

// Record is a game as plain data: the form in which it is saved and shared.
type Record struct {
	Facts
	Rules Rules
	Deal  Deal
	// Moves are all moves, with those that can be redone last.
	Moves []Move
	// Cursor is how many of the moves are played.
	Cursor int
	// Linked are the indexes, in rising order, of the moves that are undone together with the one before.
	Linked []int
}

// Record returns a copy of the game as plain data.
func (g *Game) Record() Record {
	r := Record{Facts: g.Facts, Rules: g.Rules(), Deal: g.deal, Moves: slices.Clone(g.moves), Cursor: g.cursor}
	for i, linked := range g.linked {
		if linked {
			r.Linked = append(r.Linked, i)
		}
	}
	return r
}

// Resume replays a record through the rules. If a move is illegal it returns
// the game up to that move, and an [*IllegalMoveError].
func Resume(r Record) (*Game, error) {
	if r.Deal == (Deal{}) {
		return nil, errors.New("the record has no deal")
	}
	g := newGame(r.Facts, r.Deal, r.Rules)
	defer g.Seek(r.Cursor)
	for i, m := range r.Moves {
		_, linked := slices.BinarySearch(r.Linked, i)
		if refusal := g.now.refuse(m); refusal != 0 {
			return g, &IllegalMoveError{Number: i + 1, Move: m, Refusal: refusal}
		}
		_ = g.play(m, linked && i > 0) // checked above
	}
	return g, nil
}

// IllegalMoveError names a move in a list that the rules forbid.
type IllegalMoveError struct {
	// Number counts the moves from 1.
	Number  int
	Move    Move
	Refusal Refusal
}

// Error names the move and the cause.
func (e *IllegalMoveError) Error() string {
	return fmt.Sprintf("move %d %q is illegal: %v", e.Number, e.Move, e.Refusal)
}

// Unwrap returns the refusal.
func (e *IllegalMoveError) Unwrap() error { return e.Refusal }
