package coach

import (
	"slices"

	"harpan/game"
)

// play is a move of cards within a line.
type play struct {
	game.Move
	// card heads the move, and onto is the card of a column that it goes on.
	card, onto game.Card
	turnsUp    bool
	// index is the move's place in its line. Before it come clicks on the stock, and among them turnOvers.
	index, clicks, turnOvers int
}

func (p play) goesUp() bool       { return p.To == game.OwnFoundation }
func (p play) fromWaste() bool    { return p.From == game.Waste }
func (p play) startsColumn() bool { return p.To.IsColumn() && p.onto == game.NoCard }

// story is what a line of moves does.
type story struct {
	plays  []play
	length int
	end    game.Position
}

// playsOf follows legal moves, of which only the last may show a card.
func playsOf(v game.View, line []game.Move) story {
	s := story{length: len(line), end: imagined(v)}
	clicks, turnOvers := 0, 0
	for i, m := range line {
		switch {
		case m != game.StockClick():
			p := play{Move: m, card: s.end.Moved(m), turnsUp: showsCard(s.end.View(), m), index: i, clicks: clicks, turnOvers: turnOvers}
			if m.To.IsColumn() {
				p.onto = s.end.Top(m.To)
			}
			s.plays = append(s.plays, p)
		case s.end.Len(game.Stock) == 0:
			turnOvers++
			fallthrough
		default:
			clicks++
		}
		s.end, _ = s.end.Apply(m)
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

// makes reports whether the line too sends that card up, or to a column.
func (s story) makes(other play) bool {
	return slices.ContainsFunc(s.plays, func(p play) bool { return p.card == other.card && p.goesUp() == other.goesUp() })
}

// tops returns the cards that clicks alone bring on top of the waste in this pass, and in the next.
func tops(p game.Position) (thisPass, nextPass []game.Card) {
	pass := func() (cards []game.Card) {
		for cards = append(cards, p.Top(game.Waste)); p.Len(game.Stock) > 0; cards = append(cards, p.Top(game.Waste)) {
			p, _ = p.Apply(game.StockClick())
		}
		return cards
	}
	thisPass = pass()
	if turned, err := p.Apply(game.StockClick()); err == nil {
		p = turned
		nextPass = pass()
	}
	return thisPass, nextPass
}

func liesOn(child, parent game.Card) bool {
	return child.Rank()+1 == parent.Rank() && child.Suit().Red() != parent.Suit().Red()
}
