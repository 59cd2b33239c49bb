package coach

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// imagined returns a position with this view. Any will do for moves that stop at the first new card.
func imagined(v game.View) game.Position {
	p, _ := v.Imagine(v.Unseen()) // they are the view's own
	return p
}

// showsCard reports whether a legal move shows a card that has not been seen.
func showsCard(v game.View, m game.Move) bool {
	if m == game.StockClick() {
		return v.Len(game.Stock) > 0 && v.Top(game.Stock) == game.NoCard
	}
	down := v.FaceDown(m.From)
	return m.From.IsColumn() && down > 0 && down+int(m.Count) == v.Len(m.From)
}

// endOf returns the board that legal moves lead to. If the last of them shows a card, the board awaits it.
func endOf(v game.View, line []game.Move) board.Board {
	p := imagined(v)
	for _, m := range line {
		if before := p.View(); showsCard(before, m) {
			b := board.Of(before)
			b.Play(showingStep(before, m))
			return b
		}
		p, _ = p.Apply(m)
	}
	return board.Of(p.View())
}

func showingStep(v game.View, m game.Move) board.Step {
	if m == game.StockClick() {
		return board.Draw()
	}
	step := board.Step{Card: board.CardOf(v.Moved(m)), From: board.Place(m.From.Index()), To: board.Home}
	if m.To.IsColumn() {
		step.To = board.Place(m.To.Index())
	}
	return step
}
