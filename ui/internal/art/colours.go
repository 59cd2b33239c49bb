package art

import (
	"image/color"

	"harpan/game"
)

var (
	paper    = rgb(0xFDF9EF)
	cardEdge = faded(rgb(0x4A3F33), 0.5)
	white    = rgb(0xFFFFFF)
	black    = rgb(0x000000)

	soot    = rgb(0x1B1F2A)
	red     = rgb(0xC4202B)
	amber   = rgb(0xB85500)
	cobalt  = rgb(0x11559E)
	falu    = rgb(0x8F1F24)
	navy    = rgb(0x1D2F52)
	sky     = rgb(0x8FBCD6)
	pine    = rgb(0x17503F)
	moss    = rgb(0x5E9A62)
	gold    = rgb(0xE9B03B)
	oldGold = rgb(0xD6962A)
	bronze  = rgb(0xA9711F)
	copper  = rgb(0xCF6428)
	bark    = rgb(0x5B3825)
	steel   = rgb(0xA9B6C2)
	skin    = rgb(0xF7D5B5)
	shading = rgb(0xE5AF8A)
	blush   = rgb(0xEE9482)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(ink color.NRGBA, opacity float64) color.NRGBA {
	ink.A = level(opacity)
	return ink
}

// blended is ink with a share of other stirred in.
func blended(ink, other color.NRGBA, share float64) color.NRGBA {
	s := level(share)
	return color.NRGBA{R: mix(ink.R, other.R, s), G: mix(ink.G, other.G, s), B: mix(ink.B, other.B, s), A: ink.A}
}

// ink is the colour of a suit. With four colours the red suits stay warm and the
// black ones cold, because Klondike builds in alternating colours.
func (s Style) ink(suit game.Suit) color.NRGBA {
	switch {
	case s.FourColour && suit == game.Diamonds:
		return amber
	case s.FourColour && suit == game.Clubs:
		return cobalt
	case suit == game.Diamonds || suit == game.Hearts:
		return red
	}
	return soot
}

// Felts names the table's colours. The first is the default.
var Felts = []string{"green", "blue", "wine", "slate"}

// Felt is the colour of the named table; an unknown name gives the first of Felts.
func Felt(name string) color.NRGBA {
	switch name {
	case "blue":
		return rgb(0x1C4E78)
	case "wine":
		return rgb(0x5E2034)
	case "slate":
		return rgb(0x333C46)
	}
	return rgb(0x1A6347)
}
