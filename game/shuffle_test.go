package game

import (
	"math"
	"testing"
)

// The cards come from a separate implementation, in Python, of the shuffle in
// docs/commands.md. They must never be changed to suit the code.
func TestDealNumbersKeepTheirCards(t *testing.T) {
	for n, want := range map[DealNumber]string{
		1:         "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS TD 8S QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S",
		2:         "QH 3S 4C 5H 7H 2D KH TD AC 6C 7S 3C QC 7D 6H JH TC 9S JD 8C 4D 5S 2S 4H AD QD 6S 8H 3H 9D 6D JS AS 5C JC AH KC 2H 7C 4S 9C TH 5D TS QS KS 8S KD 3D 2C 8D 9H",
		4711:      "KH 2C 4C 4H QD JS QS AH QH JD 8S 9C QC 4D TH 3C 8C KC 6S TD 8H 3S 6C 2D 6D 7D 7S 9D 5S AC JC 2S 8D 9S AS 7C 3H 2H JH 6H TC KS KD AD 5H 5C TS 4S 9H 5D 7H 3D",
		123456789: "KC JC 4H QC 6D 7S AS JH 7D 3C TH KH 8C JS 5D 3S 2D 9D AD TC 9H 7H 5H AH 4C 9C 4S JD 5C 9S 7C 3H QS 6H 3D AC 6C QH 8D 8H QD 6S 4D 2H 8S 2S KS 5S TD KD TS 2C",
		999999999: "TH 4H 4D AC 8S AH 3H AD TC 7C QS 9C 9D 2C JD KC JS 8D 6C 8C 9S 6D JH QH 5D 4S JC 7S 7D 3D TD 7H QC KH AS 2H QD 9H 2S 5S KS 3S 5C 5H TS 4C 6H KD 3C 6S 8H 2D",
	} {
		if cards := n.Deal().Cards(); FormatCards(cards[:]) != want {
			t.Errorf("deal %d is\n%s\nwant\n%s", n, FormatCards(cards[:]), want)
		}
	}
}

// The values are those of java.util.SplittableRandom with the same seed.
func TestGeneratorIsSplitMix64(t *testing.T) {
	random := splitMix64(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431} {
		if got := random.next(); got != want {
			t.Errorf("output %d is %d, want %d", i+1, got, want)
		}
	}
}

// With a bound of two thirds of 2⁶⁴, a plain remainder would land in the lower half two times out of three.
func TestBoundedNumbersAreEven(t *testing.T) {
	const bound, draws = math.MaxUint64 / 3 * 2, 10_000
	random, low := splitMix64(1), 0
	for range draws {
		if random.below(bound) < bound/2 {
			low++
		}
	}
	if low < draws*48/100 || low > draws*52/100 {
		t.Errorf("%d of %d numbers are in the lower half", low, draws)
	}
}

func TestShuffleIsUnbiased(t *testing.T) {
	const deals = 52_000
	for _, first := range []DealNumber{1, MaxDealNumber - deals} {
		var byPlace, byLastDeal [DeckSize][DeckSize]float64
		for n := first; n < first+deals; n++ {
			cards := shuffled(n)
			for place, c := range cards {
				byPlace[place][indexOf(c)]++
			}
			byLastDeal[indexOf(cards[DeckSize-1])][indexOf(shuffled(n + 1)[DeckSize-1])]++
		}
		// A card's places in one deal exclude each other, which scales the statistic by 52/51.
		checkChiSquared(t, "cards by place", chiSquared(byPlace, deals/DeckSize)*51/52, 51*51)
		checkChiSquared(t, "last cards of neighbouring deals", chiSquared(byLastDeal, deals/52.0/52), 52*52-1)
	}
}

func indexOf(c Card) int { return int(c - NewCard(Ace, Clubs)) }

func chiSquared(counts [DeckSize][DeckSize]float64, expected float64) (sum float64) {
	for _, row := range counts {
		for _, count := range row {
			sum += (count - expected) * (count - expected) / expected
		}
	}
	return sum
}

func checkChiSquared(t *testing.T, name string, statistic, freedom float64) {
	t.Helper()
	if sigmas := (statistic - freedom) / math.Sqrt(2*freedom); math.Abs(sigmas) > 4 {
		t.Errorf("%s: χ² is %.0f, %.1f standard deviations from %.0f", name, statistic, sigmas, freedom)
	}
}

func TestRandomDealNumbersSpanTheRange(t *testing.T) {
	lowest, highest := MaxDealNumber, DealNumber(1)
	for range 1000 {
		n := RandomDealNumber()
		lowest, highest = min(lowest, n), max(highest, n)
	}
	if lowest < 1 || lowest > MaxDealNumber/10 || highest > MaxDealNumber || highest < MaxDealNumber/10*9 {
		t.Errorf("a thousand numbers lie from %d to %d", lowest, highest)
	}
}
