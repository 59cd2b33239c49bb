package solver

import (
	"slices"

	"harpan/game"
)

// arrangement asks how some cards can all have a legal place at once, never mind how they would get there.
type arrangement struct {
	out    cards // must be on the foundations or placed
	heads  cards // stay where they are
	talon  cards // may be on the foundations, placed or left out
	barred cards // may not be on the foundations
	room   int   // empty columns
	goal   int   // how many must be on the foundations

	// costs are the least sets of talon cards that must be placed, of the arrangements found.
	costs []cards
	first int
}

// list appends the arrangements' costs. It starts above the ranks that are all up, since none of those is in the way.
func (a *arrangement) list(costs []cards, up cards) []cards {
	a.costs, a.first = costs, len(costs)
	bit := 4 * up.fullRanks(allCards)
	a.from(bit, aces, 0, 0, 0, bit)
	return a.costs
}

// from arranges the cards rank by rank from the given bit. It is handed the suits
// whose foundations have got this far, how many cards need a parent in the low
// and in the high pair, the cost so far and how many cards are up.
func (a *arrangement) from(bit int, suits cards, low, high uint8, cost cards, up int) {
	for ; bit < game.DeckSize; bit += 4 {
		shift := bit & 63
		out, heads, talon := a.out>>shift, a.heads>>shift, a.talon>>shift
		suits &^= a.barred >> shift
		ls := &pairPlans[out&3|heads&3<<2|talon&3<<4|suits&3<<6][low&3]
		hs := &pairPlans[out>>2&3|heads&12|talon&12<<2|suits&12<<4][high&3]
		if ls.count*hs.count != 1 {
			for _, l := range ls.plans[:ls.count] {
				for _, h := range hs.plans[:hs.count] {
					cost, suits := cost|(l.cost()|h.cost()<<2)<<shift, l.up()<<2|h.up()
					if !a.beaten(cost) {
						a.from(bit+4, suits, l.placed(), h.placed(), cost, up+suits.count())
					}
				}
			}
			return
		}
		l, h := ls.plans[0], hs.plans[0]
		cost, suits = cost|(l.cost()|h.cost()<<2)<<shift, l.up()<<2|h.up()
		low, high, up = l.placed(), h.placed(), up+suits.count()
	}
	if int(low+high) <= a.room && up >= a.goal && !a.beaten(cost) {
		kept := slices.DeleteFunc(a.costs[a.first:], func(other cards) bool { return cost&^other == 0 })
		a.costs = append(a.costs[:a.first+len(kept)], cost)
	}
}

func (a *arrangement) beaten(cost cards) bool {
	return slices.ContainsFunc(a.costs[a.first:], func(other cards) bool { return other&^cost == 0 })
}

// pairPlan says what becomes of a pair of twins, in two bits each: which go up,
// which are placed from the talon, and how many are placed in all.
type pairPlan uint8

func (p pairPlan) up() cards     { return cards(p & 3) }
func (p pairPlan) cost() cards   { return cards(p >> 2 & 3) }
func (p pairPlan) placed() uint8 { return uint8(p >> 4) }

// beats reports whether a plan is at least as good as another for all higher
// ranks: as many suits can go on, at no more cost, and no more cards need a parent.
func (p pairPlan) beats(q pairPlan) bool {
	return q.up()&^p.up() == 0 && p.cost()&^q.cost() == 0 && p.placed() <= q.placed()
}

type planList struct {
	count uint8
	plans [3]pairPlan
}

// pairPlans is indexed by which twins are out, heads, in the talon and next in
// their suits, two bits each, and then by how many cards need them as parents.
var pairPlans = func() (lists [256][4]planList) {
	for i := range cards(len(lists)) {
		out, heads, talon, next := i&3, i>>2&3, i>>4&3, i>>6
		if out&heads|out&talon|heads&talon != 0 {
			continue
		}
		for children := range 3 {
			list := &lists[i][children]
			for _, plan := range planPair(out, heads, talon, next, children) {
				list.plans[list.count] = plan
				list.count++
			}
		}
	}
	return lists
}()

// planPair returns the plans that leave a parent for each child and that no other beats, the cheapest first.
func planPair(out, heads, talon, next cards, children int) []pairPlan {
	var plans []pairPlan
	for cost := range cards(4) {
		for up := range cards(4) {
			placed := out&^up | cost
			if cost&^talon != 0 || up&^((out|talon&^cost)&next) != 0 || (placed|heads).count() < children {
				continue
			}
			plan := pairPlan(up | cost<<2 | cards(placed.count())<<4)
			if !slices.ContainsFunc(plans, func(p pairPlan) bool { return p.beats(plan) }) {
				plans = append(slices.DeleteFunc(plans, plan.beats), plan)
			}
		}
	}
	return plans
}
