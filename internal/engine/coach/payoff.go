package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// withPayoff finishes a reason against the better line as it is shown, so that all it says can be checked there.
func (q *inquiry) withPayoff(r Reason, shown story) Reason {
	if r.Lead.Use == "" || r.Lead.Use == MoreOut {
		if payoff, found := q.payoff(r.Gain, shown); found {
			r.Lead = payoff
		}
	}
	r.Gain, r.Lead = q.countedIn(shown, r.Gain), q.countedIn(shown, r.Lead)
	return r
}

// countedIn turns a lead over the move played, which no screen shows, into what the line itself comes to.
func (q *inquiry) countedIn(shown story, g Gain) Gain {
	var ahead bool
	switch g.Use {
	case MoreUp:
		g = Gain{Use: UpInAll, Count: shown.end.OnFoundations() - q.before.OnFoundations()}
		ahead = shown.end.OnFoundations() > q.left.mostHome
	case MoreOut:
		g.Count = len(talon(imagined(q.before))) - len(talon(shown.end))
		end := seenOnly(shown.end, q.unseen)
		ahead = end.Talon.Len() < q.left.fewestInStock
	default:
		return g
	}
	if !ahead || g.Count < 2 { // the words are for several
		return Gain{}
	}
	return g
}

// payoff says what follows from a gain that is worth nothing by itself, such as a card that only leaves the stock.
func (q *inquiry) payoff(g Gain, shown story) (Gain, bool) {
	switch g.Use {
	case LeadsOut, GetsOut, BringsOnTop, PlaceFor:
		if next, found := q.goesOnTo(shown, g.Card); found {
			return next, true
		}
	case PlaceForUnseen:
		if next, found := q.takenBy(g.Other); found {
			return next, true
		}
		return Gain{Use: MayShow, Card: g.Other}, true
	case MayShow, MayShowComesBack, MayShowNoHurry:
		return q.takenBy(g.Card)
	default:
	}
	switch {
	case g.Use == LeadsOut && !board.Of(shown.end.View()).Home.Has(board.CardOf(g.Other)):
		return q.asPlace(g.Other)
	case g.Use == BringsOnTop && shown.end.Top(game.Waste) == g.Other && !q.canPlayWaste(shown.end):
		return Gain{Use: MayGetPlace, Card: g.Other}, true
	default:
		return Gain{}, false
	}
}

// goesOnTo names a turn-up, or else a card that goes up, after a card's play in the better line and not in the one played.
func (q *inquiry) goesOnTo(shown story, after game.Card) (Gain, bool) {
	shown.plays = shown.plays[slices.IndexFunc(shown.plays, func(p play) bool { return p.card == after })+1:]
	if p, found := shown.first(func(p play) bool { return p.turnsUp() && !q.played.movesCard(p.card) }); found {
		return Gain{Use: GoesOnToTurnUp, Card: p.card}, true
	}
	p, found := shown.first(func(p play) bool { return p.goesUp() && !q.played.makes(p) })
	return Gain{Use: GoesOnToSendUp, Card: p.card}, found
}

// takenBy names the seen card that most needs an unseen one as its place.
func (q *inquiry) takenBy(unseen game.Card) (g Gain, found bool) {
	deepest := 0
	for child := range each(board.CardOf(unseen).Set().Children() &^ q.unseen) {
		switch c := child.Game(); {
		case c.Rank() == game.Ace || c == q.move.card:
		case q.covers(c) > deepest:
			g, found, deepest = Gain{Use: ThenTurnsUp, Card: unseen, Other: c}, true, q.covers(c)
		case !found && q.waits(c):
			g, found = Gain{Use: ThenTakes, Card: unseen, Other: c}, true
		}
	}
	return g, found
}

func (q *inquiry) canPlayWaste(p game.Position) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m game.Move) bool {
		return m.From == game.Waste && (!m.To.IsColumn() || p.Len(m.To) == 0 || !q.isUnseen(p.Top(m.To)))
	})
}
