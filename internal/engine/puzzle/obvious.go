package puzzle

import (
	"slices"

	"harpan/game"
)

// habit is a class of moves that need no thought.
type habit uint8

const (
	noHabit habit = iota
	sendUp
	moveWholeRun
	layFromWaste
)

// obvious is a player who looks no move ahead. They make the first move of the first habit that has one, or else draw.
type obvious struct {
	habits    [3]habit
	fromRight bool
	// keepsColumns leaves a run that has no face-down card under it where it is.
	keepsColumns bool
}

// obviousPlayers all fail at a puzzle. The first is the one that its point is told against.
var obviousPlayers = func() (all []obvious) {
	for _, habits := range [][3]habit{
		{sendUp, moveWholeRun, layFromWaste}, {moveWholeRun, sendUp, layFromWaste},
		{moveWholeRun, layFromWaste, sendUp}, {sendUp, layFromWaste, moveWholeRun},
	} {
		for _, fromRight := range []bool{false, true} {
			all = append(all, obvious{habits, fromRight, false}, obvious{habits, fromRight, true})
		}
	}
	return all
}()

func (o obvious) habitOf(t *table, m game.Move) habit {
	switch {
	case m.To == game.OwnFoundation:
		return sendUp
	case m.From == game.Waste:
		return layFromWaste
	case m.From.IsFoundation(), t.splitsRun(m), o.keepsColumns && !t.turnsUp(m):
		return noHabit
	default:
		return moveWholeRun
	}
}

func (o obvious) choose(t *table) game.Move {
	var room [32]game.Move
	moves := t.appendCardMoves(room[:0])
	if o.fromRight {
		slices.Reverse(moves)
	}
	for _, h := range o.habits {
		for _, m := range moves {
			if o.habitOf(t, m) == h {
				return m
			}
		}
	}
	return game.StockClick()
}

// outcome is how a stretch of play ended.
type outcome struct {
	moves []game.Move
	end   table
	// showed says that the last move showed an unseen card, and turnedUp that it did so in a column.
	showed, turnedUp bool
}

// play goes on until a move shows an unseen card, or the stock has gone round in vain.
func (o obvious) play(t table) outcome {
	out := outcome{end: t}
	useful := 0
	for turnOversInVain := 0; turnOversInVain < 2; {
		m := o.choose(&t)
		if m.From == game.Stock && !t.canClick() {
			break
		}
		if t.turnsOver(m) {
			turnOversInVain++
		}
		out.moves, out.showed, out.turnedUp = append(out.moves, m), t.showsUnseen(m), t.turnsUp(m)
		t.play(m)
		if out.showed || m.From != game.Stock {
			out.end, useful, turnOversInVain = t, len(out.moves), 0
		}
		if out.showed {
			break
		}
	}
	out.moves = out.moves[:useful]
	return out
}

// obviousBest returns the most that any of the obvious players achieves.
func obviousBest(t table) (turnsUp bool, onFoundations int) {
	for _, o := range obviousPlayers {
		out := o.play(t)
		turnsUp, onFoundations = turnsUp || out.turnedUp, max(onFoundations, out.end.OnFoundations())
	}
	return turnsUp, onFoundations
}
