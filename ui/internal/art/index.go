package art

// Index is the height of a face's rank, in hundredths of the card's width. Anything
// larger than Ordinary gives the face whose top is filled by the rank and the suit.
type Index uint8

// The usual indexes. Any up to Most can be drawn, and zero stands for Ordinary.
const (
	Ordinary Index = 19
	Large    Index = 32
	Largest  Index = 44
	Most     Index = 52 // that leaves room for a picture under it
)

// Margins of the index, in hundredths of the card's width.
const (
	overIndex     = 4.5
	underTightest = 1.5
	underIndex    = 7.5
)

// Height is the rank's height, as a share of the card's width.
func (i Index) Height() float32 { return float32(max(i, Ordinary)) / 100 }

// Strip is the height of the part that tells rank and suit and shows nothing else, as a share of the card's width.
func (i Index) Strip() float32 { return i.Height() + (overIndex+underIndex)/100 }

// Tightest is the least of the strip that shows the index whole.
func (i Index) Tightest() float32 { return i.Height() + (overIndex+underTightest)/100 }

// Side is the width of the part at the left that tells rank and suit, as a share of the card's width.
func (i Index) Side() float32 { return min(max(0.42, i.Height()+0.1), 0.52) }

// Within returns the largest index, up to this one, that shows whole in a strip of that height.
func (i Index) Within(strip float32) Index {
	const rounding = 0.001
	for i > Ordinary && i.Tightest() > strip+rounding {
		i--
	}
	return i
}
