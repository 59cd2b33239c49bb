// Package search finds the best line of steps from a board up to the next new
// card, or to the end of the game.
package search

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// mostBudgets is how many budgets a search may use while it has no way to a new card.
const mostBudgets = 8

// End is where a line stops: at a board that awaits a new card, or at the best
// board on which to end the game.
type End struct {
	Board    board.Board
	Estimate value.Estimate
	// worth is that of the estimate, less the costs of the line.
	worth value.Chance
	node  int32
}

type node struct {
	board  board.Board
	parent int32
	depth  int32
	step   board.Step
	// declined are the discoveries that the line could have made earlier.
	declined discoveries
	// estimate is what ending the line here is expected to give.
	estimate value.Estimate
}

// Searcher is a best-first search. It keeps its memory between searches, but
// nothing that affects their results.
type Searcher struct {
	network *value.Network
	// effort, if set, takes the place of the usual one for the rules.
	effort  *Effort
	nodes   []node
	visited keySet
	// fresh and open are the boards to expand, before and after they are given a priority.
	fresh []int32
	open  ranking
	ends  ranking
	steps []board.Step

	root board.Board
	// stop is the best board on which to end the game, and best the worth of the best way to a new card.
	stop entry
	best value.Chance
	// looked counts the boards of all searches.
	looked  int
	replies replies
	// assumingLimit is set while a stock that is free is searched under a pass limit.
	assumingLimit bool
}

// New returns a searcher that judges boards with the network.
func New(n *value.Network) *Searcher { return &Searcher{network: n} }

// NewWithEffort is [New] with another effort than that of the hints, for measuring what it gains.
func NewWithEffort(n *value.Network, e Effort) *Searcher { return &Searcher{network: n, effort: &e} }

// Looked returns the number of boards that all searches so far have looked at.
func (s *Searcher) Looked() int { return s.looked }

// Search looks at about budget boards, and returns the best end that it finds.
func (s *Searcher) Search(root *board.Board, budget int) End {
	return s.search(root, budget, (*Searcher).networkPriority)
}

// Glance is the small Search of quick play, for games that are played by the thousand.
func (s *Searcher) Glance(root *board.Board) End {
	effort := s.effortFor(root.Rules)
	if effort.plainOrder {
		return s.search(root, effort.QuickBoards, (*Searcher).plainPriority)
	}
	return s.Search(root, effort.QuickBoards)
}

func (s *Searcher) search(root *board.Board, budget int, priority func(*Searcher, *node) value.Chance) End {
	limit, slack := budget*mostBudgets, s.effortFor(root.Rules).slack
	s.reset(root, limit)
	s.fileNewest(limit)
	for len(s.open)+len(s.fresh) > 0 && len(s.nodes) < limit && !s.nodes[s.stop.node].board.Won() {
		for _, index := range s.fresh {
			s.open.push(entry{priority(s, &s.nodes[index]), index})
		}
		s.fresh = s.fresh[:0]
		next := s.open.pop()
		if len(s.ends) > 0 && (len(s.nodes) >= budget || next.worth+slack < s.best) {
			break
		}
		s.expand(next.node, limit)
	}
	s.looked += len(s.nodes)
	if s.stopIsBest() {
		s.ends = append(s.ends[:0], s.stop)
	}
	return s.end(s.ends[0])
}

// stopIsBest reports whether to end the game rather than go for a new card.
// Only in Vegas can going on cost anything: a card taken back may never return.
func (s *Searcher) stopIsBest() bool {
	rules := s.root.Rules
	if len(s.ends) == 0 || s.nodes[s.stop.node].board.Won() {
		return true
	}
	return rules.Scoring == game.Vegas && s.stop.worth > s.nodes[s.ends[0].node].estimate.Worth(rules)
}

// Ends returns the best ends of the last search, at most count and best first.
func (s *Searcher) Ends(count int) []End {
	var ends []End
	for rest := slices.Clone(s.ends); len(rest) > 0 && len(ends) < count; {
		ends = append(ends, s.end(rest.pop()))
	}
	return ends
}

// Line returns the steps that lead to an end of the last search.
func (s *Searcher) Line(e End) []board.Step {
	var chosen, line []board.Step
	for i := e.node; i > 0; i = s.nodes[i].parent {
		chosen = append(chosen, s.nodes[i].step)
	}
	b := s.root
	for {
		step, forced := b.Forced()
		if !forced {
			if len(chosen) == 0 {
				return line
			}
			step, chosen = chosen[len(chosen)-1], chosen[:len(chosen)-1]
		}
		b.Play(step)
		line = append(line, step)
	}
}

func (s *Searcher) end(e entry) End {
	n := &s.nodes[e.node]
	return End{Board: n.board, Estimate: n.estimate, worth: e.worth, node: e.node}
}

func (s *Searcher) reset(root *board.Board, limit int) {
	s.visited.reset(limit + game.DeckSize)
	s.root = *root
	s.nodes = append(s.nodes[:0], node{board: *root})
	s.fresh, s.open, s.ends = s.fresh[:0], s.open[:0], s.ends[:0]
	s.stop, s.best = entry{worth: -value.Certain}, -value.Certain
}

func (s *Searcher) expand(parent int32, limit int) {
	from := s.nodes[parent]
	first := len(s.steps)
	// A card that went up in this line never comes down again in it.
	s.steps = from.board.Steps(s.steps, s.root.Home)
	var offered discoveries
	if from.board.Prepared != board.Nowhere {
		offered = from.declined
	}
	for _, step := range s.steps[first:] {
		offered |= discovery(&from.board, step)
	}
	for i := first; i < len(s.steps) && len(s.nodes) < limit; i++ {
		step := s.steps[i]
		if discovery(&from.board, step)&from.declined != 0 {
			continue
		}
		child := node{board: from.board, parent: parent, depth: from.depth + 1, step: step, declined: offered}
		if step.From == board.Talon {
			child.declined &^= drawing // after a draw this card would be covered
		}
		child.board.Play(step)
		s.nodes = append(s.nodes, child)
		s.fileNewest(limit)
	}
	s.steps = s.steps[:first]
}

// fileNewest makes the forced steps from the newest node, and files it.
func (s *Searcher) fileNewest(limit int) {
	index := int32(len(s.nodes) - 1)
	n := &s.nodes[index]
	b := &n.board
	for step, forced := b.Forced(); forced; step, forced = b.Forced() {
		b.Play(step)
	}
	if !s.visited.add(b.Key()) {
		s.nodes = s.nodes[:index]
		return
	}
	if b.Prepared != board.Nowhere {
		s.expand(index, limit)
		return
	}
	if b.Awaited != board.Nowhere {
		n.estimate = s.judge(b)
		worth := n.estimate.Worth(b.Rules) - s.cost(n)
		s.best = max(s.best, worth)
		s.ends.push(entry{worth, index})
		return
	}
	n.estimate = value.Final(b)
	if worth := n.estimate.Worth(b.Rules) - value.Chance(n.depth); worth > s.stop.worth {
		s.stop = entry{worth, index}
	}
	s.fresh = append(s.fresh, index)
}
