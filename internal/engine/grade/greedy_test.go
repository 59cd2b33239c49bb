package grade

import "harpan/game"

// greedy is a simple player that has no part in the grading, and shares no code with those that do.
// It makes the first move of the first class that has one.
type greedy []func(game.Position, game.Move) bool

func goesUp(_ game.Position, m game.Move) bool { return m.To == game.OwnFoundation }

func fromWaste(_ game.Position, m game.Move) bool { return m.From == game.Waste }

func movesWholeRun(p game.Position, m game.Move) bool {
	return m.From.IsColumn() && m.To.IsColumn() && int(m.Count) == p.Len(m.From)-p.FaceDown(m.From) &&
		(p.FaceDown(m.From) > 0 || p.Len(m.To) > 0)
}

func (g greedy) wins(d game.Deal, rules game.Rules) bool {
	const clicksInVain = 26
	p := game.NewPosition(d, rules)
	for clicks := 0; !p.Won() && clicks < clicksInVain; clicks++ {
		m := g.choose(p)
		if m.From != game.Stock {
			clicks = -1
		}
		p, _ = p.Apply(m) // only a click can be refused
	}
	return p.Won()
}

func (g greedy) choose(p game.Position) game.Move {
	moves := p.LegalMoves()
	for _, class := range g {
		for _, m := range moves {
			if class(p, m) {
				return m
			}
		}
	}
	return game.StockClick()
}

var greedyPlayers = []greedy{{goesUp, movesWholeRun, fromWaste}, {movesWholeRun, fromWaste, goesUp}}
