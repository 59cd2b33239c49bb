//go:build long

package puzzle

import (
	"math"
	"slices"
	"testing"

	"harpan/game"
)

// tip is a piece of advice, as one bit of a set.
type tip uint8

const (
	splitToSendUp tip = 1 << iota
	takeBackToTurnUp
	holdBackForTurnUp
	emptyOnlyForKing
	deepestFirst
	kingForQueen
	planThroughStock

	simpleTips = kingForQueen - 1
)

// pupil plays the obvious, and follows some tips. They look at seen cards only.
type pupil struct {
	tips tip
	table
}

func (p *pupil) follows(t tip) bool { return p.tips&t != 0 }

// waits reports whether a card of the kind lies right on a face-down one.
func (p *pupil) waits(k kind) bool {
	for i := range game.Columns {
		if column := game.Column(i); p.FaceDown(column) > 0 && kindOf(p.Card(column, p.FaceDown(column))) == k {
			return true
		}
	}
	return false
}

// comes reports whether a card of the kind has been seen in the stock, and can come again.
func (p *pupil) comes(k kind) bool {
	is := func(c game.Card) bool { return kindOf(c) == k }
	left, _ := p.TurnOversLeft()
	return slices.ContainsFunc(p.Cards(game.Stock)[p.undrawn:], is) || left > 0 && slices.ContainsFunc(p.Cards(game.Waste), is)
}

// needed reports whether a card could help to turn one up by lying in a column.
func (p *pupil) needed(c game.Card) bool {
	child := kindOf(c).child()
	return c.Rank() > 2 && (p.waits(child) || p.comes(child) && p.waits(child.child()))
}

func (p *pupil) kingWaits() bool {
	const black = kind(game.King) * 2
	return p.waits(black) || p.waits(black+1) || p.Top(game.Waste).Rank() == game.King
}

func (p *pupil) otherKingIsBetter(king game.Card) bool {
	other := kindOf(king) ^ 1
	return !p.waits(kindOf(king).child()) && p.waits(other.child()) && p.comes(other)
}

// A pupil makes the move of the highest urgency. One that is put off is made only when the stock is spent.
const (
	never = iota * game.Columns
	putOff
	drawing
	laying
	emptying
	preparing
	turningUp
	sendingUp
)

func (p *pupil) urgency(m game.Move) int {
	card := p.Moved(m)
	switch {
	case m.To == game.OwnFoundation:
		if p.follows(holdBackForTurnUp) && !p.turnsUp(m) && p.needed(card) && (m.From != game.Waste || p.places()[kindOf(card)] != 0) {
			return putOff
		}
		return sendingUp
	case m.From == game.Waste:
		if p.follows(kingForQueen) && card.Rank() == game.King && p.otherKingIsBetter(card) {
			return putOff
		}
		return laying
	default:
		return p.urgencyOnTheTable(m, card)
	}
}

func (p *pupil) urgencyOnTheTable(m game.Move, card game.Card) int {
	when := func(wanted bool, urgency int) int {
		if wanted {
			return urgency
		}
		return never
	}
	switch {
	case m.From.IsFoundation():
		return when(p.follows(takeBackToTurnUp) && card.Rank() > game.Ace && p.waits(kindOf(card).child()), preparing)
	case p.splitsRun(m):
		freed := p.Card(m.From, p.Len(m.From)-int(m.Count)-1)
		return when(p.follows(splitToSendUp) && p.fitsFoundation(freed), preparing)
	case p.turnsUp(m):
		return turningUp + when(p.follows(deepestFirst), p.FaceDown(m.From))
	default:
		return when(!p.follows(emptyOnlyForKing) || p.kingWaits(), emptying)
	}
}

// next returns a move, with the one that it prepares.
func (p *pupil) next() []game.Move {
	best, highest := game.StockClick(), never
	if p.canClick() {
		highest = drawing
	}
	var room [32]game.Move
	for _, m := range p.appendCardMoves(room[:0]) {
		if urgency := p.urgency(m); urgency > highest {
			best, highest = m, urgency
		}
	}
	switch {
	case highest == never:
		return nil
	case highest != preparing:
		return []game.Move{best}
	case best.From.IsColumn():
		return []game.Move{best, {From: best.From, To: game.OwnFoundation, Count: 1}}
	}
	after := p.table
	after.play(best)
	moves := after.appendCardMoves(nil)
	return []game.Move{best, moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.To == best.To && after.turnsUp(m) })]}
}

func (p pupil) turnsUpUnplanned() bool {
	for moves := p.next(); moves != nil; moves = p.next() {
		for _, m := range moves {
			if p.turnsUp(m) {
				return true
			}
			p.play(m)
		}
	}
	return false
}

// plan returns a way to turn up a card that is no harder to see than a puzzle's, or nil.
func (p *pupil) plan() []game.Move {
	s := newSearch(p.table)
	for s.turnUp == nil {
		if len(s.nodes) > mostPositions || s.next() == nil {
			return nil
		}
	}
	moves := s.movesTo(*s.turnUp)
	if _, fair := levelOf(movesAhead(p.table, moves)); !fair {
		return nil
	}
	return moves
}

func result(deal game.Deal, tips tip) float64 {
	const dealtToTheStock = 24
	p := pupil{tips, table{game.NewPosition(deal, game.DefaultRules()), dealtToTheStock}}
	for newCard := true; ; {
		moves := p.next()
		if newCard && p.undrawn == 0 && p.follows(planThroughStock) && !p.turnsUpUnplanned() {
			if plan := p.plan(); plan != nil {
				moves = plan
			}
		}
		if moves == nil {
			return float64(p.Score())
		}
		for _, m := range moves {
			newCard = p.showsUnseen(m)
			p.play(m)
		}
	}
}

// estimate is a mean with its 95% margin.
type estimate struct{ sum, squares, count float64 }

func (e *estimate) add(x float64) { e.sum, e.squares, e.count = e.sum+x, e.squares+x*x, e.count+1 }
func (e *estimate) mean() float64 { return e.sum / e.count }
func (e *estimate) margin() float64 {
	return 1.96 * math.Sqrt((e.squares/e.count-e.mean()*e.mean())/(e.count-1))
}

// A simple tip's gain is what a pupil who follows them all loses without it, on the same deals. Another's is what it adds to them.
func TestLongTipsGainWhatTheLessonsSay(t *testing.T) {
	const deals, dealsWithSearch = 100_000, 20_000
	tips := []struct {
		name string
		tip  tip
		// figureOf is the lesson that gives this tip's gain, if one does.
		figureOf Theme
		untaught bool
		gain     estimate
	}{
		{name: "split a run to free a card for its foundation", tip: splitToSendUp, figureOf: SplitRun},
		{name: "take a card back down to turn one up", tip: takeBackToTurnUp, figureOf: TakeBack},
		{name: "hold back a card that can help to turn one up", tip: holdBackForTurnUp, figureOf: HoldBack},
		{name: "empty a column only for a king that waits", tip: emptyOnlyForKing, figureOf: ChooseKing},
		{name: "keep the column for the king that a queen waits for", tip: kingForQueen, untaught: true},
		{name: "turn up the deepest column first", tip: deepestFirst, untaught: true},
		{name: "plan a way through the seen stock to a new card", tip: planThroughStock, figureOf: CountStock},
	}
	var all, none estimate
	for n := range deals {
		deal := game.DealNumber(2_000_001 + n).Deal()
		with := result(deal, simpleTips)
		all.add(with)
		none.add(result(deal, 0))
		for i := range tips {
			if c := &tips[i]; c.tip&simpleTips != 0 {
				c.gain.add(with - result(deal, simpleTips&^c.tip))
			} else if n < dealsWithSearch {
				c.gain.add(result(deal, simpleTips|c.tip) - with)
			}
		}
	}
	t.Logf("no tips: %.1f ± %.1f kr; the simple tips: %.1f ± %.1f kr", none.mean(), none.margin(), all.mean(), all.margin())
	for _, c := range tips {
		mean, margin := c.gain.mean(), c.gain.margin()
		t.Logf("%s: %.2f ± %.2f kr", c.name, mean, margin)
		if mean < 0 && !c.untaught {
			t.Errorf("the lessons teach a loss: %s", c.name)
		}
		if said := c.figureOf.Gain(); said > 0 && (mean < margin || math.Round(mean) != float64(said)) {
			t.Errorf("the lesson says that to %s gains %d kr", c.name, said)
		}
	}
}
