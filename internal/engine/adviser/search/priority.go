package search

import (
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// The costs settle choices whose estimates differ by less than their noise.
const (
	// stepCost favours the shorter line.
	stepCost = value.Certain / 2500
	// turnCost keeps a line from spending a pass for little.
	turnCost = value.Certain / 100
	// drawCost has cards turned up before more are drawn. Putting that off
	// loses too little at a time for the network to see.
	drawCost = value.Certain / 64
)

// homeBonus steers the search towards the end once no card is unseen.
const homeBonus = value.Certain / 100

// cost is what the line to a node is charged.
func (s *Searcher) cost(n *node) value.Chance {
	b := &n.board
	turnOvers := int(s.root.Turns - b.Turns)
	if s.assumingLimit {
		return pointsCost(int(n.depth), turnOvers, b)
	}
	cost := value.Chance(n.depth)*stepCost + value.Chance(turnOvers)*turnCost
	if b.Awaited == board.Stock {
		cost += drawCost
	}
	return cost
}

// networkPriority is how much a board is worth expanding, by the network.
func (s *Searcher) networkPriority(n *node) value.Chance {
	b := &n.board
	if n.depth == 0 {
		return value.Certain
	}
	priority := s.judge(b).Worth(b.Rules) - s.cost(n)
	if b.Unseen == 0 {
		priority += value.Chance(b.Home.Len()-int(b.Known)) * homeBonus
	}
	return priority
}

// plainPriority prefers the boards that have played most stock cards and passed
// fewest. It is above every estimate, so that it rules no board out.
func (s *Searcher) plainPriority(n *node) value.Chance {
	b := &n.board
	passed := int(s.root.Turns-b.Turns)*int(b.Known) + int(b.Waste)
	return 2*value.Certain + value.Chance(b.Home.Len()-3*int(b.Known)-passed)
}
