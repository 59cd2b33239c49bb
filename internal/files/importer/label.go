package importer

import (
	"slices"
	"strconv"
	"strings"

	"harpan/game"
)

// role is what a label says that its cards are. Of several words in a label, the highest holds: "waste pile".
type role uint8

const (
	unlabelled role = iota
	column
	row
	deck // the stock, or all 52 cards
	stock
	mirroredStock // KSolve's "naloT", under which each column begins with its face-up card
	played        // the waste or a foundation, which a deal leaves empty
)

// labelWords are all that a label may have, apart from a number.
var labelWords = [...]string{
	unlabelled:    " the card cards kort tableau table board bord bordet spelplan empty tom ",
	column:        " column columns col pile stack kolumn kolumner kol hög stapel ",
	row:           " row rows rad rader ",
	deck:          " deck pack kortlek lek leken ",
	stock:         " stock stockpile talon talong talongen draw draghög hand reserve rest resten ",
	mirroredStock: " nalot nolat ",
	played:        " waste discard foundation foundations clubs diamonds hearts spades avlägg slask kasthög grundhög grundhögar ",
}

// ShootMe's solver numbers its piles: the waste 0, then the columns, the stock and the foundations.
const stockNumber, lastNumber = 8, 12

// label is what the words before some cards say of them.
type label struct {
	role role
	// number is the pile's, or 0.
	number int
}

func (l label) isStock() bool { return l.role >= deck && l.role <= mirroredStock }

// labelWord matches a word or a number, after passing over a count of cards and PySol's empty foundations.
var labelWord = pattern(`\d+ (?:cards?|kort)\b|\b[cdhs]-0|(\d+|\pL+)`)

// readLabel reports false unless it knows every word.
func readLabel(text string) (label, bool) {
	var l label
	number := -1
	for _, found := range labelWord().FindAllStringSubmatch(strings.ToLower(text), -1) {
		word := found[1]
		r := slices.IndexFunc(labelWords[:], func(words string) bool { return strings.Contains(words, " "+word+" ") })
		switch n, err := strconv.Atoi(word); {
		case word == "":
		case r >= 0:
			l.role = max(l.role, role(r))
		case err == nil && n <= lastNumber && number < 0:
			number = n
		default:
			return label{}, false
		}
	}
	switch {
	case number < 0 || l.role == played:
		return l, true
	case l.isStock(): // "Draw 3" is a rule
		return label{}, false
	case number == stockNumber:
		return label{stock, number}, true
	case number == 0 || number > game.Columns:
		return label{played, number}, true
	default:
		return label{max(l.role, column), number}, true
	}
}
