package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"harpan/game"
)

// role is what a label says that its cards are. Of several words in a label, the highest holds: "waste pile".
type role uint8

const (
	unlabelled role = iota
	numbered        // a number and no more: a column or a row
	tableauRole
	columnRole
	rowRole
	deckRole // the stock, or all 52 cards
	stockRole
	playedRole // the waste or a foundation, which a deal leaves empty
)

// order is what a label says of the order of its cards.
type order uint8

const (
	usualOrder order = iota
	topFirst
	drawnFromEnd
	unclearOrder
)

const noNumber = -1

// label is what the words before some cards say of them.
type label struct {
	role   role
	number int
	order  order
	// loose is true if there are other words as well.
	loose bool
}

func (l label) isStock() bool { return l.role == stockRole || l.role == deckRole }

// namesPart reports whether the label could not be that of all 52 cards.
func (l label) namesPart() bool {
	return l.role == stockRole || l.role == columnRole || l.role == rowRole
}

// namesOne reports whether the label is that of one column or row.
func (l label) namesOne() bool { return l.number != noNumber && l.role <= rowRole }

// pattern puts off compiling until a text needs it, which the window's start does not.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	roles = sync.OnceValue(func() map[string]role {
		byWord := map[string]role{}
		for r, words := range map[role]string{
			tableauRole: "tableau tableaus tableaux piles table board layout spelplan spelplanen spelplaner tablå tablån bord bordet högar högarna",
			columnRole:  "column columns col cols pile stack stacks kolumn kolumnen kolumner kolumnerna kol hög högen stapel stapeln staplar",
			rowRole:     "row rows rad raden rader raderna",
			deckRole:    "deck pack kortlek kortleken lek leken",
			stockRole:   "stock stockpile talon talong talongen draw drawpile draghög draghögen hand handen reserve rest remaining resten",
			playedRole: "waste wastepile discard discards foundation foundations founds freecells " +
				"avlägg avlägget slask slaskhög kasthög grundhög grundhögen grundhögar grundhögarna",
		} {
			for word := range strings.FieldsSeq(words) {
				byWord[word] = r
			}
		}
		return byWord
	})
	numberWords = []string{
		"one first ett första i", "two second två andra ii", "three third tre tredje iii", "four fourth fyra fjärde iv",
		"five fifth fem femte v", "six sixth sex sjätte vi", "seven seventh sju sjunde vii",
	}
	fillers = strings.Fields("the and is card cards no nr number och är kort korten nummer")

	labelWords = pattern(`(\d+)(?:st|nd|rd|th|:[ae])?|\pL+`)
	remark     = pattern(`\([^()]*\)|\[[^\[\]]*\]`)
	// sentences are what may stand before a label on its line.
	sentences = pattern(`^.*(?:\pL{4}\.|[!?])\s`)
	orders    = [...]func() *regexp.Regexp{
		topFirst:     pattern(`(?:top(?:most)?|face.up)(?: card)? first|(?:överst|översta|öppna)(?: kortet)? först`),
		drawnFromEnd: pattern(`stock *\| *waste`), // Solvitaire's printout
		unclearOrder: pattern(`revers|backwards|from the end|last (?:card )?(?:is |first)|top (?:card )?last|omvänd|baklänges|bakifrån|från slutet|"stock" *: *\[`),
	}
)

func numberOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	if i := slices.IndexFunc(numberWords, func(words string) bool { return slices.Contains(strings.Fields(words), word) }); i >= 0 {
		return i + 1
	}
	return noNumber
}

// readLabel reads the text before some cards. Its role is unlabelled if it is only talk.
func readLabel(text string) label {
	l := label{number: noNumber}
	if !strings.ContainsFunc(text, isWordRune) {
		return l
	}
	text = strings.ToLower(text)
	for o := topFirst; o <= unclearOrder; o++ {
		if orders[o]().MatchString(text) {
			l.order, text = o, orders[o]().ReplaceAllString(text, map[order]string{drawnFromEnd: "stock"}[o])
		}
	}
	if plain := remark().ReplaceAllString(text, " "); strings.ContainsFunc(plain, isWordRune) {
		text = plain
	}
	var others []string
	if plain := sentences().ReplaceAllString(text, ""); plain != text {
		text, l.loose = plain, true
	}
	for _, m := range labelWords().FindAllStringSubmatch(text, -1) {
		word := m[0]
		if m[1] != "" {
			word = m[1]
		}
		switch r, n := roles()[word], numberOf(word); {
		case r != unlabelled:
			l.role = max(l.role, r)
		case n != noNumber && l.number == noNumber:
			l.number = n
		case n == noNumber && !slices.Contains(fillers, word) || m[1] != "" && l.role == unlabelled:
			others = append(others, word)
		}
	}
	return l.among(others, strings.Contains(text, ":"))
}

// among decides whether the known words make a label, given the others that stand with them.
func (l label) among(others []string, colon bool) label {
	const lastPile, mostOthers = 12, 4 // ShootMe's solver numbers its piles from 0 to 12
	l.loose = l.loose || len(others) > 0
	switch {
	case l.role == unlabelled && l.number != noNumber && l.number <= lastPile && len(others) == 0:
		l.role = numbered
	case l.role == unlabelled && l.number >= 1 && l.number <= game.Columns && len(others) == 1:
		l.role = numbered // "T3", or "Spalte 3"
	case l.role == unlabelled || len(others) > mostOthers || len(others) > 0 && !colon:
		return label{number: noNumber, order: l.order, loose: true}
	case l.role == tableauRole && l.number != noNumber:
		l.role = columnRole
	case l.role > rowRole || l.number > lastPile:
		l.number = noNumber
	}
	return l
}
