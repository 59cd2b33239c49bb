package coach

import (
	"slices"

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

// toThePoint returns a line without the moves that can as well follow its last. It never begins with the move played.
func toThePoint(v game.View, line []game.Move, played game.Move) []game.Move {
	start := imagined(v)
	end := func(moves []game.Move) (p game.Position, legal bool) {
		p = start
		for i, m := range moves {
			next, err := p.Apply(m)
			if err != nil || i < len(moves)-2 && showsCard(p.View(), m) {
				return p, false
			}
			p = next
		}
		return p, true
	}
	line = slices.Clone(line)
	for i := len(line) - 2; i >= 0; i-- {
		shorter := slices.Concat(line[:i], line[i+1:])
		want, _ := end(line)
		got, legal := end(append(slices.Clip(shorter), line[i]))
		if legal && got == want && line[i] != game.StockClick() && shorter[0] != played && sameLast(v, line, shorter) {
			line = shorter
		}
	}
	return line
}

// sameLast reports whether two legal lines end with the same play of the same card.
func sameLast(v game.View, a, b []game.Move) bool {
	these, those := playsOf(v, a).plays, playsOf(v, b).plays
	if len(these) == 0 || len(those) == 0 {
		return false
	}
	this, that := these[len(these)-1], those[len(those)-1]
	return this.card == that.card && this.onto == that.onto && this.turnsUp == that.turnsUp
}
