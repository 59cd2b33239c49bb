package puzzle

import (
	"slices"

	"harpan/game"
)

// key tells apart the positions that follow from one start, whichever empty column a king went to.
type key struct {
	// under is what each card that can move lies on: a card, or one of the marks below.
	under               [game.King<<2 + 4]game.Card
	waste, turnOverLeft uint8
}

// The marks are no cards. A card in the stock or the waste has none.
const (
	onFoundation game.Card = 1 + iota
	headsColumn
)

func keyOf(t *table) (k key) {
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		for _, c := range t.Cards(game.Foundation(suit)) {
			k.under[c] = onFoundation
		}
	}
	for i := range game.Columns {
		under := headsColumn
		for _, c := range t.Cards(game.Column(i))[t.FaceDown(game.Column(i)):] {
			k.under[c], under = under, c
		}
	}
	k.noteStock(t)
	return k
}

func (k *key) noteStock(t *table) {
	left, _ := t.TurnOversLeft()
	k.waste, k.turnOverLeft = uint8(t.Len(game.Waste)), uint8(left)
}

func (k *key) noteMove(before *table, m game.Move) {
	switch moved := before.Moved(m); {
	case m.To == game.OwnFoundation:
		k.under[moved] = onFoundation
	case before.Len(m.To) == 0:
		k.under[moved] = headsColumn
	default:
		k.under[moved] = before.Top(m.To)
	}
}

// step is a card move, after some clicks on the stock. Only a move from the waste has
// clicks before it: any other can as well be made first.
type step struct {
	// from is the index of the node that the step starts at.
	from   int
	clicks int
	move   game.Move
	// cardMoves and moves count from the start of the search, with this step.
	cardMoves, moves int
}

func (s step) shorter(other step) bool {
	return s.cardMoves < other.cardMoves || s.cardMoves == other.cardMoves && s.moves < other.moves
}

// node is a position that can be reached without showing an unseen card, and the last step of the shortest way there.
type node struct {
	table
	key key
	step
}

// search goes through all that can follow from a position, breadth first, up to the moves that show an unseen card.
type search struct {
	nodes    []node
	index    map[key]int
	expanded int
	// turnUp is the last step of the shortest way found to turn up a card, or nil.
	turnUp *step
	buffer []game.Move
}

func newSearch(start table) *search {
	k := keyOf(&start)
	return &search{nodes: []node{{table: start, key: k}}, index: map[key]int{k: 0}}
}

// next returns the nearest position not yet looked at, whose way is then the shortest, or nil if there is none.
func (s *search) next() *node {
	if s.expanded == len(s.nodes) {
		return nil
	}
	s.expand(s.expanded)
	s.expanded++
	return &s.nodes[s.expanded-1]
}

// finish reports whether there are no more positions than the limit, all of which it has then found.
func (s *search) finish(limit int) bool {
	for len(s.nodes) <= limit {
		if s.next() == nil {
			return true
		}
	}
	return false
}

func (s *search) expand(from int) {
	t := s.nodes[from].table
	s.buffer = t.appendCardMoves(s.buffer[:0])
	s.follow(from, &t, 0)

	open, wastesMet := t.places(), uint32(1)<<t.Len(game.Waste)
	for clicks := 1; t.canClick() && !t.showsUnseen(game.StockClick()); clicks++ {
		t.play(game.StockClick())
		waste := uint32(1) << t.Len(game.Waste)
		if wastesMet&waste != 0 && t.Len(game.Stock) > 0 {
			return // the same cards would come again, with fewer passes left
		}
		if wastesMet&waste == 0 {
			s.buffer = t.appendWasteMoves(s.buffer[:0], &open)
			s.follow(from, &t, clicks)
		}
		wastesMet |= waste
	}
}

// follow adds the positions after the moves in the buffer.
func (s *search) follow(from int, t *table, clicks int) {
	for _, m := range s.buffer {
		parent := &s.nodes[from]
		last := step{from, clicks, m, parent.cardMoves + 1, parent.moves + clicks + 1}
		if t.turnsUp(m) {
			if s.turnUp == nil || last.shorter(*s.turnUp) {
				found := last
				s.turnUp = &found
			}
			continue
		}
		n := node{*t, parent.key, last}
		n.key.noteMove(t, m)
		n.play(m)
		n.key.noteStock(&n.table)
		if i, known := s.index[n.key]; !known {
			s.index[n.key], s.nodes = len(s.nodes), append(s.nodes, n)
		} else if last.shorter(s.nodes[i].step) {
			s.nodes[i] = n
		}
	}
}

// movesTo returns the moves from the start that end with a step.
func (s *search) movesTo(last step) []game.Move {
	var moves []game.Move
	for at := last; at.cardMoves > 0; at = s.nodes[at.from].step {
		moves = append(moves, at.move)
		for range at.clicks {
			moves = append(moves, game.StockClick())
		}
	}
	slices.Reverse(moves)
	return moves
}
