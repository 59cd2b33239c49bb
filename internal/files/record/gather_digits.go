package record

import (
	"strings"

	"harpan/game"
)

const digitsToACard = 3

// digitRun gathers a deal as ShootMe's solvers write it: for each card a rank
// from 01 to 13 and a suit from 1 to 4, the table row by row and then the stock.
type digitRun struct {
	rules  game.Rules
	line   int
	digits string
}

// longDigits matches seven cards' digits or more at the end of a line, which is far more than a deal number has.
var longDigits = pattern(`(?:^|[^\d])((?:\d[ ,;-]*){21,})(?:[^\d:][^\d]*)?$`)

func openDigits(line textLine, rules game.Rules) gatherer {
	if len(line.text) > longestCardLine {
		return nil
	}
	m := longDigits().FindStringSubmatch(uncommented(line.text))
	if m == nil {
		return nil
	}
	r := &digitRun{rules, line.number, onlyDigits(m[1])}
	if first := r.cards(); len(r.digits) < game.DeckSize*digitsToACard/2 && setOf(first).size() < len(first) {
		return nil // a number, or moves
	}
	return r
}

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

func (r *digitRun) cards() []spot {
	var spots []spot
	for d := r.digits; len(d) >= digitsToACard; d = d[digitsToACard:] {
		rank := game.Rank(10*(d[0]-'0') + d[1] - '0')
		spots = append(spots, spot{card: game.NewCard(rank, game.Suit(d[2]-'1'))})
	}
	return spots
}

func (r *digitRun) take(line textLine) bool {
	text := unquoted(uncommented(line.text))
	longer := *r
	longer.digits += onlyDigits(text)
	cards := longer.cards()
	if strings.Trim(text, "0123456789 ,;-") != "" || len(longer.digits) > game.DeckSize*digitsToACard || setOf(cards).size() < len(cards) {
		return false
	}
	if isGameLine(text) && longer.state() != whole {
		return false
	}
	*r = longer
	return true
}

func (r *digitRun) state() state {
	if len(r.digits) >= game.DeckSize*digitsToACard {
		return whole
	}
	return unsure
}

func (r *digitRun) finish() ([]Entry, []textLine) {
	e := Entry{Line: r.line, kind: wholeBoard}
	spots := r.cards()
	cards := cardsOf(spots)
	bad := -1
	for i, c := range cards {
		if c == game.NoCard && bad < 0 {
			bad = i
		}
	}
	switch size := game.DeckSize * digitsToACard; {
	case len(r.digits) != size && setOf(spots).size() < len(spots)/2:
		e.kind, e.Err = lineNumber, longNumber(r.digits)
	case len(r.digits) != size:
		e.Err = boardFault(CardsMissing, "the number is too long for a deal number from 1 to %d, and a deal for ShootMe's solvers has %d digits, not %d",
			game.MaxDealNumber, size, len(r.digits)).about("", len(cards))
	case bad >= 0:
		item := r.digits[bad*digitsToACard:][:digitsToACard]
		e.Err = boardFault(NoSuchCard, "the number is too long for a deal number from 1 to %d, and as ShootMe's digits its card %d, %q, is no rank 01-13 and suit 1-4",
			game.MaxDealNumber, bad+1, item).about(item, 0)
	default:
		e.setBoard(byColumns(cards), r.rules)
	}
	return []Entry{e}, nil
}

func (*digitRun) trails(textLine) bool { return false }
