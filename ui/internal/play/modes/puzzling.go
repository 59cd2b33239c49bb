package modes

import (
	"slices"
	"strconv"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/player/practice"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// puzzling is the [challenge] of a puzzle.
type puzzling struct {
	*practising
	puzzle.Problem
	// last is the verdict on the last move tried.
	last puzzle.Verdict
}

func (c *puzzling) name(say *text.Catalog) string {
	if c.IsExample {
		return say.Theme(c.Theme())
	}
	id := map[practice.Source]text.ID{practice.NewDeal: "puzzle.name", practice.OwnGame: "puzzle.name_own", practice.TriedBefore: "puzzle.name_again"}[c.Task.Source]
	return say.Fill(id, text.With{"Level": strconv.Itoa(int(c.Level))})
}

// try judges the move before it is made, since one that shows an unseen card never is. That takes
// milliseconds, and is done here so that no tap is lost to one who goes quickly through the stock.
func (c *puzzling) try(move game.Move) {
	var rest []game.Move
	c.last, rest = c.Judge(append(c.cards.Tried(), move))
	switch moves := slices.Insert(rest, 0, move); c.last {
	case puzzle.Open:
		c.seat.PlayThen(moves, c.goOn)
	case puzzle.Solved:
		c.seat.PlayThen(moves, c.solve)
	case puzzle.OutOfReach:
		c.seat.PlayThen(moves, func() { c.fail(failing) })
	case puzzle.ShowsUnseen:
		c.fail(looking)
	}
}

func (*puzzling) weigh() {}

func (c *puzzling) undo() {
	if c.phase == looking {
		c.last = puzzle.Open
	}
	c.cards.BackTo(c.seat.Game().MoveCount() - 1)
}

func (c *puzzling) question(say *text.Catalog) play.Note {
	words := c.goal(say)
	switch c.last {
	case puzzle.OutOfReach:
		words = say.Get("puzzle.out_of_reach") + " " + words
	case puzzle.ShowsUnseen:
		words = say.Get("puzzle.shows_unseen") + " " + words
	case puzzle.Open, puzzle.Solved:
	}
	return play.Note{Words: words}
}

// goal says what is left to do.
func (c *puzzling) goal(say *text.Catalog) string {
	switch {
	case c.Goal.Aim == puzzle.Win:
		return say.Get("puzzle.win")
	case c.Goal.Aim == puzzle.MoreCards:
		return say.Count("puzzle.more_cards", c.Start.OnFoundations()+c.Goal.Count-c.position().OnFoundations())
	case slices.Contains(c.Start.Cards(game.Stock), game.NoCard):
		return say.Get("puzzle.turn_up_without_drawing")
	default:
		return say.Get("puzzle.turn_up")
	}
}

// praise tells the point of the player's own way, which need not be the solution's.
func (c *puzzling) praise(say *text.Catalog) play.Note {
	point, known := c.PointOf(c.cards.Tried())
	if !known {
		return play.Note{Words: say.Get("puzzle.solved")}
	}
	return play.Note{Words: say.Get("puzzle.solved") + " " + say.Point(point)}
}

func (c *puzzling) answer(say *text.Catalog) (steps, rest []game.Move, point play.Note) {
	point = play.Note{Words: say.Point(c.Point), About: layout.Pointing{Named: []game.Card{c.Point.Card, c.Point.Other}}}
	switch over := len(c.cards.Tried()) == len(c.Solution); {
	case over && c.IsExample:
		point = play.Note{Words: say.Get("learn.your_turn")}
	case over:
		point = play.Note{Words: say.Get("puzzle.shown")}
	}
	return c.Solution[:c.Foreseen], c.Solution[c.Foreseen:], point
}
