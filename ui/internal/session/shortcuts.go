package session

import "harpan/game"

// sweep plays to the foundations for as long as wanted accepts a card, lowest cards first.
func sweep(p game.Position, wanted func(game.Position, game.Move) bool) (moves []game.Move, end game.Position) {
	for {
		var best game.Move
		for _, m := range p.LegalMoves() {
			lower := best.Count == 0 || p.Moved(m).Rank() < p.Moved(best).Rank()
			if m.To == game.OwnFoundation && lower && wanted(p, m) {
				best = m
			}
		}
		next, err := p.Apply(best)
		if err != nil {
			return moves, p
		}
		moves, p = append(moves, best), next
	}
}

func anyMove(game.Position, game.Move) bool { return true }

// AllUp returns the moves that send up every card that can go.
func AllUp(p game.Position) []game.Move {
	moves, _ := sweep(p, anyMove)
	return moves
}

// SafeMoves returns the moves to the foundations that can never cost the game.
func SafeMoves(p game.Position) []game.Move {
	moves, _ := sweep(p, safe)
	return moves
}

// safe holds when no card could need this one to lie on. In Draw 3 a card
// from the waste is never safe, since taking it regroups the later passes.
func safe(p game.Position, m game.Move) bool {
	if m.From == game.Waste && p.Rules().Draw == game.DrawThree {
		return false
	}
	card := p.Moved(m)
	for s := game.Clubs; s <= game.Spades && card.Rank() > 2; s++ {
		needed := int(card.Rank()) - 1
		if s.Red() == card.Suit().Red() {
			needed--
		}
		if p.Len(game.Foundation(s)) < needed {
			return false
		}
	}
	return true
}

// AllFaceUp reports whether the columns hide no card.
func AllFaceUp(p game.Position) bool {
	for i := range game.Columns {
		if p.FaceDown(game.Column(i)) > 0 {
			return false
		}
	}
	return true
}

// Finish returns moves that it has played through to a win, using only the
// stock and the foundations, or nil. The columns must hide no card.
func Finish(p game.Position) []game.Move {
	if !AllFaceUp(p) {
		return nil
	}
	const twoPasses = 2 * 25
	var moves []game.Move
	for idle := 0; idle < twoPasses; idle++ {
		up, end := sweep(p, anyMove)
		if moves = append(moves, up...); end.Won() {
			return moves
		}
		if len(up) > 0 {
			idle = 0
		}
		var err error
		if p, err = end.Apply(game.StockClick()); err != nil {
			break
		}
		moves = append(moves, game.StockClick())
	}
	return nil
}

// BestPlace returns where one tap sends the top cards of a pile: up if they
// can go, or else to the next column that takes them, so that further taps
// try the others. A king that heads its column, and a foundation's card, stay.
func BestPlace(p game.Position, from game.Pile, count int) (game.Move, bool) {
	m := game.Move{From: from, To: game.OwnFoundation, Count: uint8(count)}
	if p.Check(m) == nil {
		return m, true
	}
	if from.IsFoundation() || from.IsColumn() && count == p.Len(from) && p.Moved(m).Rank() == game.King {
		return m, false
	}
	first := 0
	if from.IsColumn() {
		first = from.Index() + 1
	}
	for i := range game.Columns {
		if m.To = game.Column((first + i) % game.Columns); p.Check(m) == nil {
			return m, true
		}
	}
	return m, false
}
