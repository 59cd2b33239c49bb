package coach

import (
	"slices"

	"harpan/game"
)

// inquiry looks for what a decision lost, by setting the better line beside the one played.
type inquiry struct {
	before game.View
	// better is the line of the hints, and played the move with the hints after it.
	better, played story
	// move is the decision, if it moved cards, and after the position then.
	move  play
	after game.Position
}

// finding is a reason, and the index of the move in the better line that it is about.
type finding struct {
	Reason
	index int
}

func found(s Sentence, card, other game.Card, index int) (finding, bool) {
	return finding{Reason{s, card, other}, index}, true
}

// explain returns the most telling reason, and the better line as far as that goes.
func explain(d decision) (Reason, []game.Move) {
	q := inquiry{before: d.before, better: playsOf(d.before, d.hinted)}
	if d.stopped() {
		f := q.stopped()
		return f.Reason, toThePoint(d.before, d.hinted[:f.index+1], d.move)
	}
	q.played = playsOf(d.before, append([]game.Move{d.move}, d.sequel...))
	q.after, _ = imagined(d.before).Apply(d.move)
	tests := []func() (finding, bool){q.turnedOver, q.placeToTurnUp, q.drewPast, q.turnUpFirst}
	if d.move != game.StockClick() {
		q.move = q.played.plays[0]
		// What the better line shows comes before what may happen later.
		tests = []func() (finding, bool){
			q.neededNow, q.otherKing, q.deeperColumn, q.tookPlace, q.outOfReach, q.betterUp, q.turnUpInstead,
			q.keepColumn, q.emptiedEarly, q.couldWait, q.neededLater, q.placeInDemand, q.shiftedStock, q.keepPlace,
		}
	}
	f := q.anythingElse()
	for _, test := range tests {
		if telling, ok := test(); ok {
			f = telling
			break
		}
	}
	return f.Reason, toThePoint(d.before, d.hinted[:f.index+1], d.move)
}

func (q *inquiry) stopped() finding {
	p, ok := q.better.first(func(p play) bool { return p.goesUp() || p.turnsUp })
	if !ok {
		return finding{Reason: Reason{Sentence: StoppedWithDraw}, index: q.better.length - 1}
	}
	return finding{Reason{StoppedWithCard, p.card, game.NoCard}, p.index}
}

func (q *inquiry) anythingElse() finding {
	if len(q.better.plays) == 0 || q.better.plays[0].clicks > 0 {
		return finding{Reason: Reason{BetterDraw, q.move.card, game.NoCard}}
	}
	return finding{Reason: Reason{BetterCard, q.better.plays[0].card, game.NoCard}}
}

// The tests for a click on the stock.

// wastePlay returns the better line's play of the waste's top card.
func (q *inquiry) wastePlay() (play, bool) {
	return q.better.first(func(p play) bool { return p.clicks == 0 && p.fromWaste() })
}

func (q *inquiry) turnedOver() (finding, bool) {
	if q.before.Len(game.Stock) > 0 {
		return finding{}, false
	}
	p, ok := q.wastePlay()
	if !ok {
		p, ok = q.better.first(func(p play) bool { return p.clicks == 0 && !p.From.IsFoundation() })
	}
	return finding{Reason{TurnedOver, p.card, game.NoCard}, p.index}, ok
}

func (q *inquiry) placeToTurnUp() (finding, bool) {
	place, ok := q.wastePlay()
	head, follows := q.better.first(func(p play) bool { return p.turnsUp && p.clicks == 0 && p.onto == place.card })
	return finding{Reason{PlaceToTurnUp, place.card, head.card}, head.index}, ok && follows
}

func (q *inquiry) drewPast() (finding, bool) {
	p, ok := q.wastePlay()
	_, nextPass := q.played.first(func(later play) bool { return later.card == p.card && later.turnOvers > 0 })
	switch left, limited := q.before.TurnOversLeft(); {
	case !ok:
		return finding{}, false
	case limited && left == 0:
		return found(LastChance, p.card, game.NoCard, p.index)
	case limited && nextPass:
		return found(CostsAPass, p.card, game.NoCard, p.index)
	case p.goesUp():
		return found(DrewPastUp, p.card, game.NoCard, p.index)
	default:
		return found(DrewPast, p.card, game.NoCard, p.index)
	}
}

func (q *inquiry) turnUpFirst() (finding, bool) {
	p, ok := q.better.first(func(p play) bool { return p.turnsUp && p.clicks == 0 })
	return finding{Reason{TurnUpFirst, p.card, game.NoCard}, p.index}, ok
}

// The tests for a move of cards.

// against blames the move for the first play of the better line that fits.
func (q *inquiry) against(s Sentence, fits func(play) bool) (finding, bool) {
	p, ok := q.better.first(func(p play) bool { return p.card != q.move.card && fits(p) })
	return finding{Reason{s, q.move.card, p.card}, p.index}, ok
}

func (q *inquiry) neededNow() (finding, bool) {
	return q.against(NeededNow, func(p play) bool { return q.move.goesUp() && p.onto == q.move.card })
}

func (q *inquiry) otherKing() (finding, bool) {
	return q.against(OtherKing, func(p play) bool { return q.move.startsColumn() && p.startsColumn() && !q.played.makes(p) })
}

func (q *inquiry) deeperColumn() (finding, bool) {
	return q.against(DeeperColumn, func(p play) bool {
		return q.move.turnsUp && p.turnsUp && q.before.FaceDown(p.From) > q.before.FaceDown(q.move.From)
	})
}

func (q *inquiry) tookPlace() (finding, bool) {
	under := q.move.onto
	if under == game.NoCard {
		return finding{}, false
	}
	if f, ok := q.against(TookPlace, func(p play) bool { return p.onto == under && !q.played.makes(p) }); ok {
		return f, true
	}
	return q.against(CoveredRising, func(p play) bool { return p.card == under && p.goesUp() && !q.played.makes(p) })
}

func (q *inquiry) outOfReach() (finding, bool) {
	before, after := slices.Concat(tops(imagined(q.before))), slices.Concat(tops(q.after))
	return q.against(OutOfReach, func(p play) bool {
		return q.move.fromWaste() && p.fromWaste() && slices.Contains(before, p.card) && !slices.Contains(after, p.card) && !q.played.makes(p)
	})
}

func (q *inquiry) betterUp() (finding, bool) {
	p, ok := q.better.first(func(p play) bool { return p.card == q.move.card })
	return finding{Reason{BetterUp, p.card, game.NoCard}, p.index}, ok && p.goesUp() && p.clicks == 0 && !q.move.goesUp()
}

func (q *inquiry) turnUpInstead() (finding, bool) {
	return q.against(TurnUpInstead, func(p play) bool {
		return p.turnsUp && !q.move.turnsUp && !q.played.makes(p) && !q.better.makes(q.move)
	})
}

func (q *inquiry) keepColumn() (finding, bool) {
	if !q.move.startsColumn() || q.better.makes(q.move) || slices.ContainsFunc(columns(), func(c game.Pile) bool { return q.after.Len(c) == 0 }) {
		return finding{}, false
	}
	king := func(c game.Card) bool { return c.Rank() == game.King }
	if other, ok := q.waiting(king); ok {
		return found(KeepForKing, q.move.card, other, 0)
	}
	return finding{Reason{KeepEmpty, q.move.card, game.NoCard}, 0}, slices.ContainsFunc(q.before.Unseen(), king)
}

// shifts reports whether the move takes a card that the better line draws past, and so moves others for the next pass.
func (q *inquiry) shifts() bool {
	_, now := q.better.first(func(p play) bool { return p.card == q.move.card && p.clicks == 0 })
	_, before := tops(imagined(q.before))
	_, after := tops(q.after)
	moved := slices.ContainsFunc(before, func(c game.Card) bool { return c != q.move.card && !slices.Contains(after, c) })
	return q.move.fromWaste() && !now && moved
}

func (q *inquiry) couldWait() (finding, bool) {
	_, nextPass := tops(imagined(q.before))
	return finding{Reason{CouldWait, q.move.card, game.NoCard}, 0}, q.shifts() && slices.Contains(nextPass, q.move.card)
}

func (q *inquiry) shiftedStock() (finding, bool) {
	return finding{Reason{ShiftedStock, q.move.card, game.NoCard}, 0}, q.shifts()
}

func (q *inquiry) neededLater() (finding, bool) {
	other, ok := q.mayCome(func(c game.Card) bool { return liesOn(c, q.move.card) && c.Rank() > game.Ace })
	_, now := q.better.first(func(p play) bool { return p.card == q.move.card && p.goesUp() && p.clicks == 0 })
	return finding{Reason{NeededLater, q.move.card, other}, 0}, ok && q.move.goesUp() && !now
}

func (q *inquiry) keepPlace() (finding, bool) {
	other, ok := q.mayCome(func(c game.Card) bool { return liesOn(c, q.move.onto) })
	return finding{Reason{KeepPlace, q.move.card, other}, 0}, ok && !q.better.makes(q.move)
}

// placeInDemand is keepPlace for a card that heads a column's run, and so could have had the place at once.
func (q *inquiry) placeInDemand() (finding, bool) {
	var heads []game.Card
	for _, column := range columns() {
		if q.before.Len(column) > 0 {
			heads = append(heads, q.before.Card(column, q.before.FaceDown(column)))
		}
	}
	other, ok := q.firstOther(heads, func(c game.Card) bool { return liesOn(c, q.move.onto) })
	return finding{Reason{KeepPlace, q.move.card, other}, 0}, ok && !q.better.makes(q.move)
}

func (q *inquiry) emptiedEarly() (finding, bool) {
	f, ok := q.keepPlace()
	f.Sentence = EmptiedEarly
	kingReady := slices.ContainsFunc(q.after.LegalMoves(), func(m game.Move) bool { return m.To == q.move.From })
	return f, ok && q.move.From.IsColumn() && q.after.Len(q.move.From) == 0 && !kingReady
}

// waiting returns another seen card that fits and has yet to find a place:
// one that lies on face-down cards, or else one in the waste or the stock.
func (q *inquiry) waiting(fits func(game.Card) bool) (game.Card, bool) {
	var cards []game.Card
	for _, column := range columns() {
		if down := q.before.FaceDown(column); down > 0 {
			cards = append(cards, q.before.Card(column, down))
		}
	}
	return q.firstOther(slices.Concat(cards, q.before.Cards(game.Waste), q.before.Cards(game.Stock)), fits)
}

// mayCome is like waiting, but falls back on the unseen cards.
func (q *inquiry) mayCome(fits func(game.Card) bool) (game.Card, bool) {
	if c, ok := q.waiting(fits); ok {
		return c, true
	}
	return q.firstOther(q.before.Unseen(), fits)
}

func (q *inquiry) firstOther(cards []game.Card, fits func(game.Card) bool) (game.Card, bool) {
	for _, c := range cards {
		if c != game.NoCard && c != q.move.card && fits(c) {
			return c, true
		}
	}
	return game.NoCard, false
}

func columns() []game.Pile {
	piles := make([]game.Pile, game.Columns)
	for i := range piles {
		piles[i] = game.Column(i)
	}
	return piles
}
