package search

import (
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// reply is the end of the best line from a board.
type reply struct {
	from, board board.Board
	estimate    value.Estimate
}

// replies remembers recent replies, since many guesses and lines of a race lead to the same board.
type replies []reply

func (r *replies) clear() {
	const size = 2048
	if *r == nil {
		*r = make(replies, size)
	}
	clear(*r)
}

func (s *Searcher) replyTo(b *board.Board) *reply {
	known := &s.replies[b.Key()%uint64(len(s.replies))]
	if known.from != *b {
		end := s.Glance(b)
		*known = reply{*b, end.Board, end.Estimate}
	}
	return known
}
