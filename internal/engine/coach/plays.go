package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// play is a move of cards within a line.
type play struct {
	game.Move
	// card heads the move, and onto is the card of a column that it goes on.
	card, onto game.Card
	// uncovers is the number of face-down cards directly under the card.
	uncovers int
	// index is the move's place in its line. Before it come clicks on the stock, and among them turnOvers.
	index, clicks, turnOvers int
}

func (p play) goesUp() bool       { return p.To == game.OwnFoundation }
func (p play) turnsUp() bool      { return p.uncovers > 0 }
func (p play) fromWaste() bool    { return p.From == game.Waste }
func (p play) startsColumn() bool { return p.To.IsColumn() && p.onto == game.NoCard }

// like reports whether both send the same card up, or both send it to a column.
func (p play) like(other play) bool { return p.card == other.card && p.goesUp() == other.goesUp() }

// story is what a line of moves does.
type story struct {
	moves []game.Move
	plays []play
	end   game.Position
	// clicks on the stock so far, and among them turnOvers.
	clicks, turnOvers int
}

// storyOf follows legal moves that use seen cards alone.
func storyOf(v game.View, line ...game.Move) story {
	s := story{end: imagined(v)}
	for _, m := range line {
		s = s.then(m)
	}
	return s
}

// then returns the story with one more legal move.
func (s story) then(m game.Move) story {
	switch {
	case m != game.StockClick():
		p := play{Move: m, card: s.end.Moved(m), index: len(s.moves), clicks: s.clicks, turnOvers: s.turnOvers}
		if m.To.IsColumn() {
			p.onto = s.end.Top(m.To)
		}
		if showsCard(s.end.View(), m) {
			p.uncovers = s.end.FaceDown(m.From)
		}
		s.plays = append(slices.Clip(s.plays), p)
	case s.end.Len(game.Stock) == 0:
		s.clicks, s.turnOvers = s.clicks+1, s.turnOvers+1
	default:
		s.clicks++
	}
	s.moves = append(slices.Clip(s.moves), m)
	s.end, _ = s.end.Apply(m)
	return s
}

// thenSteps returns the story with the moves of some steps.
func (s story) thenSteps(steps []board.Step) story {
	for _, step := range steps {
		for last := false; !last; {
			var m game.Move
			m, last = step.NextMove(s.end)
			s = s.then(m)
		}
	}
	return s
}

// first returns the first play that fits.
func (s story) first(fits func(play) bool) (play, bool) {
	if i := slices.IndexFunc(s.plays, fits); i >= 0 {
		return s.plays[i], true
	}
	return play{}, false
}

func (s story) last() play { return s.plays[len(s.plays)-1] }

// makes reports whether the line too sends that card up, or to a column.
func (s story) makes(other play) bool { return slices.ContainsFunc(s.plays, other.like) }

func (s story) movesCard(c game.Card) bool {
	return slices.ContainsFunc(s.plays, func(p play) bool { return p.card == c })
}

// obstacle is what keeps a play from being made.
type obstacle uint8

const (
	noObstacle obstacle = iota
	// outOfReach is for a card of the stock that does not come on top, or only in a later pass.
	outOfReach
	noPlace
)

// repeat makes another line's play, with the clicks that it takes, and in no later pass than there.
// No card goes on an unseen one.
func (s story) repeat(p play, unseen []game.Card) (story, obstacle) {
	for slices.Contains(talon(s.end), p.card) && s.end.Top(game.Waste) != p.card {
		if s.end.Check(game.StockClick()) != nil || s.turnOvers > p.turnOvers {
			return s, outOfReach
		}
		s = s.then(game.StockClick())
	}
	if s.end.Top(game.Waste) == p.card && s.turnOvers > p.turnOvers {
		return s, outOfReach
	}
	var found game.Move
	for _, m := range s.end.LegalMoves() {
		if m == game.StockClick() || s.end.Moved(m) != p.card || (m.To == game.OwnFoundation) != p.goesUp() {
			continue
		}
		if onto := s.end.Top(m.To); !slices.Contains(unseen, onto) && (found == game.Move{} || onto == p.onto) {
			found = m
		}
	}
	if found == (game.Move{}) {
		return s, noPlace
	}
	return s.then(found), noObstacle
}

// essentials returns the plays that the last one cannot do without, and that one.
func essentials(v game.View, plays []play) []play {
	unseen := v.Unseen()
	works := func(plays []play) bool {
		s := storyOf(v)
		for _, p := range plays {
			next, hindered := s.repeat(p, unseen)
			if hindered != noObstacle {
				return false
			}
			s = next
		}
		return s.last().turnsUp() == plays[len(plays)-1].turnsUp()
	}
	for i := len(plays) - 2; i >= 0; i-- {
		if fewer := slices.Concat(plays[:i], plays[i+1:]); works(fewer) {
			plays = fewer
		}
	}
	return plays
}

// talon returns the waste from its bottom card up, and then the stock in drawing order.
func talon(p game.Position) []game.Card {
	stock := p.Cards(game.Stock)
	slices.Reverse(stock)
	return append(p.Cards(game.Waste), stock...)
}

// topsNextPass returns the cards that clicks alone bring on top of the waste in the next pass.
func topsNextPass(p game.Position) []game.Card {
	if left, limited := p.TurnOversLeft(); limited && left == 0 {
		return nil
	}
	var tops []game.Card
	for draw := range slices.Chunk(talon(p), int(p.Rules().Draw)) {
		tops = append(tops, draw[len(draw)-1])
	}
	return tops
}
