package value

import "harpan/internal/engine/adviser/board"

// addWorkLeft counts what is left to do against the passes left to do it in.
func (s *survey) addWorkLeft() {
	time := s.time()
	stuck := s.Talon &^ s.Ever
	s.add(stuckRows + time*stockLengths + stuck.Len())
	s.add(buriedRows + time*stockLengths + (s.Talon &^ s.Reached).Len())
	s.add(timeRows + time*faceDowns + s.FaceDown())
	s.add(movableRows + (time*5+min((s.Heads&s.Ever).Len(), 4))*8 + min((s.Talon&s.Ever).Len(), 7))
	helpful := s.Wanted | ((s.Heads | s.Reached) &^ s.Ever).Parents()
	s.add(helpfulRows + min((s.Unseen&helpful).Len(), 11)*12 + min((s.Unseen&^helpful).Len(), 11))
}

// addTotals gives the sizes of the piles.
func (s *survey) addTotals() {
	turns := int(s.Turns)
	freeHeads, homeless := s.Heads&s.Ever, board.Kings&(s.Unseen|s.Talon|s.Heads)
	s.add(downRows + s.FaceDown()*5 + min(freeHeads.Len(), 4))
	s.add(spaceRows + (min(s.Spaces(), 3)*5+homeless.Len())*3 + min((homeless&s.Heads).Len(), 2))
	s.add(stockRows + int(s.Known+s.Undrawn)*passKinds + turns)
	s.add(aheadRows + (int(s.Known)-s.Cursor())*passKinds + turns)
	undrawn := undrawnRows + (int(s.Undrawn)*passKinds+turns)*2
	if s.Awaited == board.Stock {
		undrawn++
	}
	s.add(undrawn)
	if s.Rules.WholeRuns {
		s.add(ruleRows + min(s.FaceDown()/8, 1))
	}
}

// Phases is the number of parts of a game that have their own output weights.
const Phases = 4

// Phase returns the part of the game that a board is in.
func Phase(b *board.Board) int {
	switch {
	case b.Unlimited():
		return b.FaceDown() / 6
	case b.Undrawn > 0 && b.Turns == 0:
		return 3
	default:
		return int(b.Turns)
	}
}
