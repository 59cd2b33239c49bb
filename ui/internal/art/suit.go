package art

import (
	"image/color"

	"harpan/game"
)

// suitHalves holds the right half of each suit, 100 units tall and centred on the origin.
var suitHalves = [...]path{
	game.Clubs: "M0,-50 C13,-50 23,-40 23,-28 C23,-20 19,-14 14,-9 C18,-11.5 22,-12.5 26,-12.5 C39,-12.5 48.5,-2 48.5,10.5 " +
		"C48.5,23.5 38.5,33.5 26,33.5 C16,33.5 8,28 3.5,19 C4,33 8,43 18,50 L0,50",
	game.Diamonds: "M0,-52 Q17,-23 41,0 Q17,23 0,52",
	game.Hearts:   "M0,-26 C4,-39 13,-46 24,-46 C38,-46 47.5,-35 47.5,-20 C47.5,5 17,23 0,49",
	game.Spades: "M0,-51 C14,-28 45,-14 45,10 C45,24 36,33 24.5,33 C15,33 7.5,28 3.5,20 " +
		"C4,33 8,43 18,50 L0,50",
}

// pip draws a suit of the given height round the pen's origin.
func (p pen) pip(ink color.NRGBA, suit game.Suit, height float64) {
	p.scaled(height/100).twin(ink, suitHalves[suit])
}
