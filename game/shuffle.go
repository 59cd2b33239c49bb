package game

// shuffled returns the cards of a numbered deal. It must never change, and so
// uses nothing from math/rand.
//
// It starts from the sorted deck and runs Fisher–Yates from the last place
// down, drawing from SplitMix64 seeded with the deal's number.
func shuffled(n DealNumber) [DeckSize]Card {
	deck := sortedDeck()
	random := splitMix64(n)
	for last := DeckSize - 1; last > 0; last-- {
		other := random.below(uint64(last) + 1)
		deck[last], deck[other] = deck[other], deck[last]
	}
	return deck
}

// splitMix64 is the generator of Steele, Lea and Flood, with Vigna's constants.
type splitMix64 uint64

func (s *splitMix64) next() uint64 {
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// below returns a number from 0 to n-1. Outputs under 2⁶⁴ mod n are skipped,
// since they would favour the low remainders.
func (s *splitMix64) below(n uint64) uint64 {
	for {
		if r := s.next(); r >= -n%n {
			return r % n
		}
	}
}
