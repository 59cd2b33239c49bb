package art

import (
	"cmp"
	"image/color"
	"math"
	"strconv"

	"harpan/game"
)

// A glyph stands between y=0 and the baseline at y=100. Its straight parts are
// solid shapes, and its round parts are lines as wide as a stem.
type glyph struct {
	width        float64
	solid, round path
}

const (
	stemWidth   = 18
	letterSpace = 9
)

var glyphs = map[rune]glyph{
	'0': {width: 60, round: "M30,7.5 C46,7.5 51,24 51,50 C51,76 46,92.5 30,92.5 C14,92.5 9,76 9,50 C9,24 14,7.5 30,7.5 Z"},
	'1': {width: 31, solid: "M15,0 31,0 31,100 12,100 12,24 0,30 0,12"},
	'2': {
		width: 68, solid: "M1,82.5 68,82.5 68,100 1,100",
		round: "M10,32 C10,16 20,7.5 34,7.5 C48,7.5 57.5,16 57.5,29 C57.5,45 44,54 32,64 C21,73 10,81 10,94",
	},
	'3': {width: 68, round: "M10.5,28 C11,15 20,7.5 33,7.5 C47,7.5 56,15 56,27 C56,40 46,47.5 25,47.5 " +
		"M25,47.5 C48,47.5 59,55 59,70 C59,84 49,92.5 34,92.5 C19,92.5 9.5,84 9,70"},
	'4': {width: 74, solid: "M40,0 63,0 63,62 74,62 74,79 63,79 63,100 44.5,100 44.5,79 0,79 0,62 M44.5,23 18,62 44.5,62"},
	'5': {
		width: 68, solid: "M11,0 63,0 63,17.5 26.5,17.5 21.5,56 4,54",
		round: "M15,52 C20,45 27,42 35,42 C50,42 59,52 59,67 C59,82 49,92.5 34,92.5 C20,92.5 11,85 9.5,73"},
	'6': {width: 70, round: "M59,25 C56,13 48,7.5 37,7.5 C17,7.5 9,25 9,52 L9,62 " +
		"M36,43.5 C51,43.5 61,53 61,67.5 C61,82 51,92.5 35.5,92.5 C19,92.5 9,81 9,64 C12,51 23,43.5 36,43.5 Z"},
	'7': {width: 66, solid: "M0,0 66,0 66,16 C47,40 37,68 35,100 L14,100 C16,68 27,41 45,17.5 L0,17.5"},
	'8': {width: 70, round: "M35,7.5 C48,7.5 57.5,15 57.5,27 C57.5,39 48,47 35,47 C22,47 12.5,39 12.5,27 C12.5,15 22,7.5 35,7.5 Z " +
		"M35,47.5 C50,47.5 61,56 61,70 C61,84 50,92.5 35,92.5 C20,92.5 9,84 9,70 C9,56 20,47.5 35,47.5 Z"},
	'9': {width: 70, round: "M11,75 C14,87 22,92.5 33,92.5 C53,92.5 61,75 61,48 L61,38 " +
		"M34,56.5 C19,56.5 9,47 9,32.5 C9,18 19,7.5 34.5,7.5 C51,7.5 61,19 61,36 C58,49 47,56.5 34,56.5 Z"},
	'A': {width: 86, solid: "M32,0 54,0 86,100 65.5,100 59,78 27,78 20.5,100 0,100 M43,23 32,61 54,61"},
	'D': {width: 76, solid: "M0,0 32,0 C62,0 76,19 76,50 C76,81 62,100 32,100 L0,100 " +
		"M19.5,17.5 19.5,82.5 31,82.5 C49,82.5 56,71 56,50 C56,29 49,17.5 31,17.5"},
	'E': {width: 64, solid: "M0,0 63,0 63,17.5 19.5,17.5 19.5,40 57,40 57,57.5 19.5,57.5 19.5,82.5 64,82.5 64,100 0,100"},
	'J': {width: 60, solid: "M20,0 60,0 60,68 C60,90 48,101.5 30,101.5 C11,101.5 0,90 0,68 L18,68 " +
		"C18,79 22,84 29.5,84 C37,84 40.5,79 40.5,68 L40.5,17.5 20,17.5"},
	'K': {width: 77, solid: "M0,0 19.5,0 19.5,42 51,0 74,0 41,42 77,100 54,100 28.5,57.5 19.5,69 19.5,100 0,100"},
	'Q': {
		width: 84, solid: "M37,68 55,65 86,106 65,108",
		round: "M41,7.5 C62,7.5 73,24 73,50 C73,76 62,92.5 41,92.5 C20,92.5 9,76 9,50 C9,24 20,7.5 41,7.5 Z",
	},
	'n': {width: 58, solid: "M0,32 18,32 18,40 C23,33.5 29,30.5 36,30.5 C50,30.5 58,39 58,55 L58,100 39,100 39,59 " +
		"C39,51 36,47.5 30,47.5 C23,47.5 19,52 19,61 L19,100 0,100"},
}

// label is what the corner of a card of the rank says.
func (s Style) label(rank game.Rank) string {
	letters := cmp.Or(s.Letters, [...]string{"A", "J", "Q", "K"})
	switch {
	case rank == game.Ace:
		return letters[0]
	case rank >= game.Jack:
		return letters[1+rank-game.Jack]
	}
	return strconv.Itoa(int(rank))
}

// write draws text centred below the pen's origin, narrowed if it would be wider than room.
// Its top, baseline and left edge fall between pixels.
func (p pen) write(ink color.NRGBA, text string, height, room float64) {
	width := -float64(letterSpace)
	for _, r := range text {
		width += glyphs[r].width + letterSpace
	}
	tall := p.whole(height) / 100
	p = p.stretched(min(tall, room/width), tall).at(-width/2, 0)
	p.origin = point{math.Round(p.origin.x), math.Round(p.origin.y)}
	own := frame{right: point{1, 0}, down: point{0, 1}}
	for _, r := range text {
		// Widening in the glyph's own units narrows the round stems as much as the straight ones.
		g := glyphs[r]
		shape := p.edge.reset().widen(p.shape.reset().trace(g.round, own), stemWidth).trace(g.solid, own)
		for i, q := range shape.points {
			shape.points[i] = p.pixel(q)
		}
		p.flood(ink, shape)
		p = p.at(g.width+letterSpace, 0)
	}
}
