package game

import "slices"

// referee plays by the rules in the plainest way, sharing no logic with Position.
type referee struct {
	rules Rules
	// up and down hold each pile's cards from the bottom up.
	up, down [OwnFoundation][]Card
	pass     int
}

func newReferee(d Deal, rules Rules) *referee {
	r, cards := &referee{rules: rules, pass: 1}, d.cards[:]
	for i := range Columns {
		r.down[Column(i)], r.up[Column(i)], cards = cards[:i], []Card{cards[i]}, cards[i+1:]
	}
	r.down[Stock] = slices.Clone(cards)
	slices.Reverse(r.down[Stock])
	return r
}

func (r *referee) legalMoves() []Move {
	var moves []Move
	for from := Waste; from < OwnFoundation; from++ {
		for i, c := range r.up[from] {
			count := len(r.up[from]) - i
			if count == 1 && int(c.Rank()) == len(r.up[Foundation(c.Suit())])+1 {
				moves = append(moves, Move{from, OwnFoundation, 1})
			}
			mayLeave := count == 1
			if from.IsColumn() {
				mayLeave = i == 0 || !r.rules.WholeRuns
			}
			for to := range Columns {
				if mayLeave && fits(c, r.up[Column(to)]) {
					moves = append(moves, Move{from, Column(to), uint8(count)})
				}
			}
		}
	}
	if len(r.down[Stock]) > 0 || len(r.up[Waste]) > 0 && r.pass != int(r.rules.Passes) {
		moves = append(moves, StockClick())
	}
	return moves
}

func fits(c Card, column []Card) bool {
	if len(column) == 0 {
		return c.Rank() == King
	}
	top := column[len(column)-1]
	return top.Rank() == c.Rank()+1 && top.Suit().Red() != c.Suit().Red()
}

func (r *referee) play(m Move) {
	switch {
	case m.From == Stock && len(r.down[Stock]) == 0:
		r.pass++
		for len(r.up[Waste]) > 0 {
			shift(&r.up[Waste], &r.down[Stock], 1)
		}
	case m.From == Stock:
		for range min(int(r.rules.Draw), len(r.down[Stock])) {
			shift(&r.down[Stock], &r.up[Waste], 1)
		}
	case m.To == OwnFoundation:
		top := r.up[m.From][len(r.up[m.From])-1]
		shift(&r.up[m.From], &r.up[Foundation(top.Suit())], 1)
	default:
		shift(&r.up[m.From], &r.up[m.To], int(m.Count))
	}
	if m.From.IsColumn() && len(r.up[m.From]) == 0 && len(r.down[m.From]) > 0 {
		shift(&r.down[m.From], &r.up[m.From], 1)
	}
}

func shift(from, to *[]Card, count int) {
	rest := len(*from) - count
	*to, *from = append(*to, (*from)[rest:]...), (*from)[:rest]
}

func (r *referee) agreesWith(p Position) bool {
	for pile := Stock; pile < OwnFoundation; pile++ {
		if !slices.Equal(p.Cards(pile), slices.Concat(r.down[pile], r.up[pile])) || p.FaceDown(pile) != len(r.down[pile]) {
			return false
		}
	}
	return true
}
