package board

import "harpan/game"

// NextMove returns the step's next move in a position, and whether it is the last.
func (s Step) NextMove(p game.Position) (move game.Move, last bool) {
	card := s.Card.Game()
	move = game.Move{To: game.OwnFoundation, Count: 1}
	if s.To.IsColumn() {
		move.To = game.Column(int(s.To))
	}
	switch s.From {
	case Stock:
		return game.StockClick(), true
	case Talon:
		if p.Top(game.Waste) != card {
			return game.StockClick(), false
		}
		move.From = game.Waste
	case Home:
		move.From = game.Foundation(card.Suit())
	default:
		move.From = game.Column(int(s.From))
		covering := uint8(card.Rank() - p.Top(move.From).Rank())
		if s.To == Home && covering > 0 {
			b := Of(p.View())
			return game.Move{From: move.From, To: game.Column(int(b.ColumnOf(s.Card.Twin()))), Count: covering}, false
		}
		move.Count += covering
	}
	return move, true
}

// Detour returns, for a step from the talon to a foundation, one to a column
// that takes the card. Standard scoring pays 5 more for going that way.
func (b *Board) Detour(s Step) (Step, bool) {
	if s.From != Talon || s.To != Home {
		return s, false
	}
	var buf [2]Step
	if ways := b.placings(buf[:0], s.Card); len(ways) > 0 {
		return ways[0], true
	}
	return s, false
}
