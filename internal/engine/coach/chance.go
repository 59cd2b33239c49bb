package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// suspect is a reason that is true of the position, with the harm that the guesses show for its card.
type suspect struct {
	finding
	harm int
}

// likeliest explains a decision whose loss the seen cards do not prove. Of all that it does to
// other cards, it tells what happens to the one whose fate differs most over the guesses.
func (q *inquiry) likeliest() finding {
	const leastHarm = 5
	suspects := q.turnUpSuspects()
	if q.clicked() {
		suspects = append(q.wasteSuspects(), suspects...)
	} else {
		suspects = slices.Concat(suspects, q.placeSuspects(), q.foundationSuspects(), q.kingSuspects(), q.stockSuspects())
	}
	best := suspect{finding: q.anythingElse()}
	for _, s := range suspects {
		if s.harm > best.harm {
			best = s
		}
	}
	best.evidence = likely
	if best.harm < leastHarm {
		best.evidence = vague
	}
	if best.line == nil {
		best.line = q.hinted.moves
	}
	return best.finding
}

// suspect blames the move for what it does to another card.
func (q *inquiry) suspect(s Sentence, other game.Card, g Gain) suspect {
	return suspect{finding{Reason: Reason{Sentence: s, Card: q.move.card, Other: other, Gain: g}}, q.fates.harm(other)}
}

func (q *inquiry) anythingElse() finding {
	if len(q.hinted.plays) == 0 || q.hinted.plays[0].clicks > 0 {
		return finding{Reason: Reason{Sentence: BetterDraw, Card: q.move.card}}
	}
	return finding{Reason: Reason{Sentence: BetterCard, Card: q.hinted.plays[0].card}}
}

// evident is the harm that a reason counts as if it needs no figures to be believed.
const evident = 10

// wasteSuspects are for a click that passes over the card that the hints play from the waste.
func (q *inquiry) wasteSuspects() []suspect {
	p, found := q.hinted.first(func(p play) bool { return p.fromWaste() && p.clicks == 0 })
	if !found {
		return nil
	}
	f := finding{Reason: q.passedOver(p), point: p}
	if !p.goesUp() {
		f.Gain, _ = q.asPlace(p.card)
	}
	return []suspect{{f, evident}}
}

// turnUpSuspects are for a better line that turns up a card first.
func (q *inquiry) turnUpSuspects() []suspect {
	p, found := q.hinted.first(play.turnsUp)
	if !found || p.card == q.move.card {
		return nil
	}
	now := q.canBeMadeNow(p)
	s := q.suspect(TurnUpInstead, p.card, Gain{Use: SeeFirst, Card: q.move.card})
	s.point, s.harm = p, evident
	switch top := q.before.Top(game.Waste); {
	case q.clicked() && p.clicks > 0:
		return nil
	case q.clicked():
		s.Reason = Reason{Sentence: TurnUpFirst, Card: p.card}
		if !now {
			s.Sentence, s.Other = TurnUpAfter, essentials(q.before, q.hinted.plays)[0].card
		}
		if helper, found := q.helperFor(top, p.From); found {
			s.Gain = Gain{Use: NewCardMayHelp, Card: top, Other: helper}
		} else {
			s.harm = 1
			if top != game.NoCard && !q.hinted.movesCard(top) {
				s.Gain = Gain{Use: SeeBeforeDraw, Card: top}
			}
		}
	case q.move.turnsUp() && now && p.uncovers > q.move.uncovers:
		s.Sentence, s.Gain = DeeperColumn, Gain{}
	case q.move.turnsUp():
		return nil
	case !now:
		s.Sentence, s.harm = TurnUpLater, 1
	}
	return []suspect{s}
}

// helperFor returns an unseen card that would let the waste's top card be played, if it were the one that the hints turn up.
func (q *inquiry) helperFor(top game.Card, column game.Pile) (helper game.Card, found bool) {
	// The stock is cut off, so that no way passes the card.
	b := seenOnly(q.hinted.end, q.unseen)
	b.Known, b.Turns, b.Rules.Passes = b.Waste, 0, game.OnePass
	if q.hinted.end.Top(game.Waste) != top || top == game.NoCard || foresee(b).freed.Has(board.CardOf(top)) {
		return game.NoCard, false
	}
	b.Down[column.Index()]--
	fewest := 0
	for c := range each(q.unseen) {
		b.Runs[column.Index()], b.Unseen = c.Set(), q.unseen&^c.Set()
		if f := foresee(b); f.freed.Has(board.CardOf(top)) {
			steps := f.stepsTo(func(b *board.Board) bool { return freed(b).Has(board.CardOf(top)) })
			if !found || len(steps) < fewest {
				helper, found, fewest = c.Game(), true, len(steps)
			}
		}
	}
	return helper, found
}

// placeSuspects are for a card that went on another.
func (q *inquiry) placeSuspects() []suspect {
	if q.move.onto == game.NoCard {
		return nil
	}
	var suspects []suspect
	if rival := twin(q.move.card); q.waits(rival) && !q.isTop(twin(q.move.onto)) {
		s := q.suspect(KeepPlace, rival, q.need(rival))
		if q.emptiedForNoKing() {
			s.Sentence, s.harm = EmptiedEarly, max(s.harm, 0)+evident
			if q.isUnseen(rival) {
				s.Gain = Gain{Use: WaitForKing, Card: rival}
			}
		}
		suspects = append(suspects, s)
	}
	under := q.move.onto
	if missing := board.CardOf(under).Below() &^ board.Of(q.before).Home; q.covers(under) > 0 && missing != 0 && missing.Len() <= 2 {
		suspects = append(suspects, q.suspect(CoveredWaiting, under, Gain{Use: MayGoUp, Card: under, Other: missing.Highest().Game()}))
	}
	return suspects
}

// emptiedForNoKing reports whether the move emptied a column that no king could use at once.
func (q *inquiry) emptiedForNoKing() bool {
	after := q.moved.end
	if !q.move.From.IsColumn() || after.Len(q.move.From) > 0 {
		return false
	}
	before := board.Of(q.before)
	return before.Spaces() > 0 || !slices.ContainsFunc(after.LegalMoves(), func(m game.Move) bool {
		return m.To == q.move.From && q.waits(after.Moved(m))
	})
}

// foundationSuspects are for a card that went up.
func (q *inquiry) foundationSuspects() []suspect {
	if !q.move.goesUp() || q.move.card.Rank() <= 2 || q.isTop(twin(q.move.card)) {
		return nil
	}
	var suspects []suspect
	for child := range each(board.CardOf(q.move.card).Set().Children()) {
		if c := child.Game(); q.waits(c) {
			suspects = append(suspects, q.suspect(MayBeNeeded, c, q.need(c)))
		}
	}
	return suspects
}

// kingSuspects are for a king that took the last empty column.
func (q *inquiry) kingSuspects() []suspect {
	if after := board.Of(q.moved.end.View()); !q.move.startsColumn() || after.Spaces() > 0 {
		return nil
	}
	var suspects []suspect
	for king := range each(board.Kings) {
		c := king.Game()
		if c == q.move.card || !q.waits(c) {
			continue
		}
		s := q.suspect(KeepForKing, c, q.need(c))
		if place, found := q.asPlace(c); found && c != twin(q.move.card) && q.covers(c) == 0 {
			s.Gain, s.harm = place, max(s.harm, q.fates.harm(place.Other))
		}
		if q.isUnseen(c) {
			s.Sentence = KeepForUnseen
		}
		suspects = append(suspects, s)
	}
	return suspects
}

// stockSuspects are for a card from the waste whose leaving changes what comes on top later.
func (q *inquiry) stockSuspects() []suspect {
	if !q.move.fromWaste() || q.before.Rules().Draw == game.DrawOne {
		return nil
	}
	var suspects []suspect
	otherwise := foresee(seenOnly(q.played.end, q.unseen))
	for lost := range each(q.ahead.reached &^ otherwise.reached &^ freed(&otherwise.ways[0].Board)) {
		c := lost.Game()
		if c == q.move.card || q.ahead.freed.Has(lost) {
			continue
		}
		s := q.suspect(q.shift(c), c, Gain{Use: MayGetPlace, Card: c})
		s.line, s.endsOnTop = lineToTop(q.hinted, q.ahead, c), true
		suspects = append(suspects, s)
	}
	if q.before.Top(game.Stock) == game.NoCard && slices.Contains(topsNextPass(imagined(q.before)), q.move.card) && !q.hinted.makes(q.move) {
		s := q.suspect(CouldWait, game.NoCard, Gain{Use: SeeStockFirst})
		s.harm = 2
		suspects = append(suspects, s)
	}
	return suspects
}

// lineToTop goes on from a line, by what is foreseen from its end, until a card of the stock lies on top of the waste.
func lineToTop(s story, further *foresight, c game.Card) []game.Move {
	s = s.thenSteps(further.stepsTo(func(b *board.Board) bool { return b.Reachable().Has(board.CardOf(c)) }))
	for s.end.Top(game.Waste) != c {
		s = s.then(game.StockClick())
	}
	return s.moves
}
