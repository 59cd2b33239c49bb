package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/testdeals"
)

// What follows checks puzzles by package game's rules alone, and shares no code with the search.

func apply(t *testing.T, p game.Position, moves ...game.Move) game.Position {
	t.Helper()
	for _, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("%v in %v: %v", m, moves, err)
		}
	}
	return p
}

func faceDown(p game.Position) (count int) {
	for i := range game.Columns {
		count += p.FaceDown(game.Column(i))
	}
	return count
}

func shows(before, after game.Position, m game.Move) bool {
	return faceDown(after) < faceDown(before) || m.From == game.Stock && len(after.View().Unseen()) < len(before.View().Unseen())
}

func reached(goal puzzle.Goal, start, p game.Position) bool {
	switch goal.Aim {
	case puzzle.TurnUp:
		return faceDown(p) < faceDown(start)
	case puzzle.MoreCards:
		return p.OnFoundations() >= start.OnFoundations()+goal.Count
	default:
		return p.Won()
	}
}

// reachable tries every legal move. It is undecided if there are too many positions.
func reachable(goal puzzle.Goal, start, from game.Position) (can, decided bool) {
	const mostPositions = 20_000
	met := map[game.Position]bool{from: true}
	for queue := []game.Position{from}; len(queue) > 0; queue = queue[1:] {
		for _, m := range queue[0].LegalMoves() {
			next, _ := queue[0].Apply(m)
			if reached(goal, start, next) {
				return true, true
			}
			if !met[next] && !shows(queue[0], next, m) {
				met[next], queue = true, append(queue, next)
			}
		}
		if len(met) > mostPositions {
			return false, false
		}
	}
	return false, true
}

// greedyMove sends up, or moves a whole run off a face-down card, or plays from the waste, or draws.
func greedyMove(p game.Position) game.Move {
	moves := p.LegalMoves()
	for _, wanted := range []func(game.Move) bool{
		func(m game.Move) bool { return m.To == game.OwnFoundation },
		func(m game.Move) bool {
			return m.From.IsColumn() && p.FaceDown(m.From) > 0 && int(m.Count) == p.Len(m.From)-p.FaceDown(m.From)
		},
		func(m game.Move) bool { return m.From == game.Waste },
	} {
		if i := slices.IndexFunc(moves, wanted); i >= 0 {
			return moves[i]
		}
	}
	return game.StockClick()
}

func greedyReaches(goal puzzle.Goal, start game.Position) bool {
	const longerThanAnyGame = 400
	p := start
	for range longerThanAnyGame {
		m := greedyMove(p)
		next, err := p.Apply(m)
		if reached(goal, start, next) {
			return true
		}
		if err != nil || shows(p, next, m) {
			break
		}
		p = next
	}
	return false
}

func checkSolution(t *testing.T, p puzzle.Puzzle, start game.Position) {
	t.Helper()
	at := start
	for i, m := range p.Solution {
		next, last := apply(t, at, m), i == len(p.Solution)-1
		if reached(p.Goal, start, next) != last || shows(at, next, m) && !last {
			t.Fatalf("%v : %v: move %d of %v reaches the goal or shows a card out of turn", p.Deal, p.Moves, i+1, p.Solution)
		}
		at = next
	}
	if greedyReaches(p.Goal, start) {
		t.Errorf("%v : %v: greedy play reaches %v", p.Deal, p.Moves, p.Goal)
	}
}

// checkPoint holds the point to what its doc comment says, as far as the solution alone can show it.
func checkPoint(t *testing.T, p puzzle.Puzzle, start game.Position) {
	t.Helper()
	card, other := p.Point.Card, p.Point.Other
	if unseen := p.Start.Unseen(); slices.Contains(unseen, card) || slices.Contains(unseen, other) || card == other {
		t.Errorf("%v : %v: the point is %v", p.Deal, p.Moves, p.Point)
	}
	at, made, cameDown := start, false, false
	for _, m := range p.Solution {
		moved, under := at.Moved(m), at.Card(m.From, at.Len(m.From)-int(m.Count)-1)
		carries := moved == other && at.Top(m.To) == card
		cameDown = cameDown || moved == card && m.From.IsFoundation()
		made = made || m.From != game.Stock && map[puzzle.Theme]bool{
			puzzle.SplitRun:   moved == card && under == other && m.From.IsColumn() && m.To.IsColumn(),
			puzzle.TakeBack:   carries && cameDown,
			puzzle.HoldBack:   carries && int(card.Rank()) == at.Len(game.Foundation(card.Suit()))+1,
			puzzle.ChooseKing: moved == card && m.To.IsColumn() && at.Len(m.To) == 0 && other.Rank() == game.King,
			puzzle.CountStock: moved == other && m.From == game.Waste && slices.Contains(at.Cards(game.Waste), card),
		}[p.Theme()]
		at = apply(t, at, m)
	}
	if !made || !slices.Contains(puzzle.Themes(start.Rules()), p.Theme()) {
		t.Errorf("%v : %v: %v does not make the point %v", p.Deal, p.Moves, p.Solution, p.Point)
	}
}

// checkJudge follows the solution for a while and then strays, until the try is over.
func checkJudge(t *testing.T, p puzzle.Puzzle, start game.Position, random *rand.Rand) {
	t.Helper()
	const mostStrayed = 6
	if verdict, _ := p.Judge(p.Solution); verdict != puzzle.Solved {
		t.Errorf("%v : %v: the solution gets the verdict %v", p.Deal, p.Moves, verdict)
	}
	tried := slices.Clone(p.Solution[:random.IntN(len(p.Solution))])
	at := apply(t, start, tried...)
	for verdict, strayed := puzzle.Open, 0; verdict == puzzle.Open && strayed < mostStrayed; strayed++ {
		legal := at.LegalMoves()
		m := legal[random.IntN(len(legal))]
		next := apply(t, at, m)
		tried = append(tried, m)
		var rest []game.Move
		verdict, rest = p.Judge(tried)
		want := puzzle.OutOfReach
		switch {
		case reached(p.Goal, start, apply(t, next, rest...)):
			want = puzzle.Solved
		case shows(at, next, m):
			want = puzzle.ShowsUnseen
		default:
			if can, decided := reachable(p.Goal, start, next); !decided {
				return
			} else if can {
				want = puzzle.Open
			}
		}
		if verdict != want {
			t.Fatalf("%v : %v: %v gets the verdict %v, want %v", p.Deal, p.Moves, tried, verdict, want)
		}
		at = next
	}
}

// check checks a puzzle on its own deal, and on two with the unseen cards shuffled.
func check(t *testing.T, p puzzle.Puzzle, random *rand.Rand) {
	t.Helper()
	if p.Level < puzzle.Easiest || p.Level > puzzle.Hardest || (p.Goal.Count > 0) != (p.Goal.Aim == puzzle.MoreCards) {
		t.Errorf("%v : %v has level %d and the goal %v", p.Deal, p.Moves, p.Level, p.Goal)
	}
	rules := p.Start.Rules()
	for _, deal := range []game.Deal{p.Deal, testdeals.Reshuffled(t, p.Deal, p.Start.Unseen(), random), testdeals.Reshuffled(t, p.Deal, p.Start.Unseen(), random)} {
		checkSolution(t, p, apply(t, game.NewPosition(deal, rules), p.Moves...))
		if again, _ := puzzle.After(deal, rules, p.Moves); again.Start != p.Start || again.Point != p.Point || !slices.Equal(again.Solution, p.Solution) {
			t.Errorf("%v : %v is another puzzle on the deal %v", p.Deal, p.Moves, deal)
		}
	}
	checkPoint(t, p, p.Game().Position())
	checkJudge(t, p, p.Game().Position(), random)
}
