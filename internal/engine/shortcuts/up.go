// Package shortcuts chooses the moves that are made for the player: sending
// cards up, finishing a game, and playing a card with one tap.
package shortcuts

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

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

// safe is what the hints mean by the word.
func safe(p game.Position, m game.Move) bool {
	b := board.Of(p.View())
	return b.Safe(board.CardOf(p.Moved(m)))
}
