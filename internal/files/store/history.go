package store

import (
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/history"
)

// Causes that a caller may want to put in its own words. Test for them with errors.Is.
var (
	ErrNewerVersion = record.ErrNewerVersion
	ErrTooLarge     = record.ErrTooLarge
	ErrNotAnExport  = history.ErrNoHistory
	ErrOneGame      = history.ErrOneGame
	ErrTable        = history.ErrTable
	ErrNoSuchGame   = history.ErrNoSuchGame
)

// Summary is a finished game without its cards and moves.
type Summary struct {
	game.Facts
	Rules game.Rules
	// Number is 0 for a deal that was given as cards.
	Number        game.DealNumber
	Won           bool
	Moves         int
	OnFoundations int
	// Score includes the time bonus.
	Score game.Score
	// Booked orders games and resets. It is Ended, unless a wrong clock would put the game out of its place.
	Booked time.Time
	// SeenAt is when the deal was first seen through, in any game, or zero.
	SeenAt time.Time
}

func summaryOf(g *history.Game) Summary {
	return Summary{
		Facts: g.Facts, Rules: g.Rules, Number: g.Number, Won: g.Won(), Moves: g.Moves, OnFoundations: g.OnFoundations,
		Score: g.Score, Booked: g.Booked,
	}
}

// History returns up to limit of the games since the statistics were reset,
// newest first and skipping offset of them, and how many there are in all.
func (s *Store) History(offset, limit int) (page []Summary, total int, err error) {
	past, err := s.Past()
	games := past.Since(past.StatisticsReset)
	slices.Reverse(games)
	rest := games[min(max(offset, 0), len(games)):]
	return append(page, rest[:min(max(limit, 0), len(rest))]...), len(games), err
}

// Game returns the whole record of a finished game.
func (s *Store) Game(id game.ID) (game.Record, error) {
	for _, r := range s.unbooked().Games {
		if r.ID == storedID(id) {
			return *copyOf(r), nil
		}
	}
	return s.log.Record(storedID(id))
}
