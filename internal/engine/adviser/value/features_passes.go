package value

import (
	"math/bits"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

const (
	whens       = 4 // played in this pass, the next, the one after, or never
	sourceKinds = 7 // the values of surest
	waits       = 4 // the values of wait
	relations   = 6 // the values of relation
)

// when returns the pass of the greedy play in which a card moves.
func (s *survey) when(c board.Card) int {
	played := &s.greedy.Played
	return whens - 1 - count(played[0], c) - count(played[1], c) - count(played[2], c)
}

// sources are the cards whose place in a column may come from each source, the surest first.
type sources struct{ played, known, bothUnseen, unseen, talon board.Set }

func (s *survey) sources() sources {
	return sources{
		played:     s.greedy.Played[0],
		known:      (s.Ever & s.Talon).Children() | s.Wanted,
		bothUnseen: ^(^s.Unseen & board.Deck).Children(),
		unseen:     s.Unseen.Children(),
		talon:      s.Talon.Children(),
	}
}

// surest returns the surest source of a place for a card, from 0. Those in early can lie on a talon card before it.
func (o *sources) surest(c board.Card, early board.Set) int {
	return bits.TrailingZeros(uint(count(o.played, c) | count(o.known, c)<<1 | count(o.bothUnseen, c)<<2 |
		count(o.unseen, c)<<3 | count(early, c)<<4 | count(o.talon, c)<<5 | 1<<(sourceKinds-1)))
}

// wait tells how far a card is from its foundation.
func (s *survey) wait(c board.Card) int { return min((c.Below() &^ s.Rising).Len(), waits-1) }

// relation tells what a talon card is to one that it covers.
func relation(cover, c board.Card) int {
	switch {
	case c.Above().Has(cover):
		return 0
	case c.Below().Has(cover):
		return 1
	case c.Set().Children().Has(cover):
		return 2
	case c.Set().Parents().Has(cover):
		return 3
	case cover.Rank() > c.Rank():
		return 4
	default:
		return 5
	}
}

// kin is what other cards are to one card. It is looked up, since the search spends most of its time on features.
type kin struct {
	parents, children board.Set
	covers            [64]uint8
}

var kinOf = func() (table [64]kin) {
	for c := range board.Card(game.DeckSize) {
		table[c] = kin{parents: c.Set().Parents(), children: c.Set().Children()}
		for cover := range board.Card(game.DeckSize) {
			table[c].covers[cover] = uint8(relation(cover, c))
		}
	}
	return table
}()

// addPasses describes what the later passes hold for each talon card.
func (s *survey) addPasses(o *sources) {
	turns, time, cursor := int(s.Turns), s.time(), s.Cursor()
	stuckHeads := (s.Heads &^ s.greedy.Played[0]).Parents()
	stuckTalon := (s.Talon &^ s.greedy.Played[0]).Parents()
	var before, early board.Set
	// optional are the cards so far that this pass can take, each of which shifts the next pass by one.
	optional := 0
	for i, c := range s.Order[:s.Known] {
		near, when, rank := int(s.near[i]), s.when(c), c.Rank()
		use := max(2*count(stuckHeads, c), count(stuckTalon, c))
		s.add(needRows + (((turns*rankBands+band[rank])*sourceKinds+o.surest(c, early))*waits+s.wait(c))*3 + use)

		shift := (time*3+i%3)*4 + min(optional, 3)
		s.add(shiftRows + (shift*nearnesses+near)*whens + when)

		ahead := min(max(i-cursor+1, 0), 1)
		s.add(slotRows + ((turns*2+ahead)*board.TalonSize+i)*nearnesses + near)

		if when > 0 {
			deeper := (kinOf[c&63].parents&before).Len()*2 + min((c.Below()&before).Len(), 1)
			covers := relations
			if i > 0 {
				covers = int(kinOf[s.Order[i-1]&63].covers[c&63])
			}
			s.add(obstructionRows + (((turns*2+ahead)*6+deeper)*(relations+1)+covers)*nearnesses + near)
		}
		before, early = before|c.Set(), early|kinOf[c&63].children
		optional += count(s.Soon, c)
	}
}

// addGreedyPlay describes the heads and the totals after the greedy play.
func (s *survey) addGreedyPlay(o *sources) {
	time, r := s.time(), &s.greedy
	for i, run := range &s.Runs {
		if run&s.Heads != 0 {
			head := run.Highest()
			s.add(freedRows + ((int(s.Down[i])*whens+s.when(head))*sourceKinds+o.surest(head, 0))*waits + s.wait(head))
		}
	}
	first, last := r.Played[0], r.Played[len(r.Played)-1]
	s.add(turnUpRows + (time*5+min((first&s.Heads).Len(), 4))*5 + min((last&^first&s.Heads).Len(), 4))
	s.add(leftRows + (time*stockLengths+(s.Talon&^last).Len())*3 + min(s.FaceDown()/5, 2))
	s.add(gainRows + (time*8+min((r.Home&^s.Home).Len(), 7))*6 + min((r.Wanted&s.Talon&^last).Len(), 5))
}

// addBestCase counts what stays stuck whatever turns up. That is seldom anything while passes are many.
func (s *survey) addBestCase() {
	if s.Undrawn == 0 && !s.Unlimited() && s.Turns < 2 {
		home, played := s.BestCase()
		s.add(bestCaseRows + (int(s.Turns)*8+min((game.DeckSize-home.Len()+6)/7, 7))*4 + min(((s.Talon|s.Heads)&^played).Len()/4, 3))
	}
}

// addSuits describes the next three cards of each foundation.
func (s *survey) addSuits() {
	for due := s.Home.Due(); due != 0; due &= due - 1 {
		row := int(s.Turns)
		for c, n := due.Lowest(), 0; n < 3; c, n = c+4, n+1 {
			row *= roughKinds
			if c < game.DeckSize {
				row += rough[s.of(c)]
			}
		}
		s.add(suitRows + row)
	}
}
