package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"harpan/game"
)

// longDigits matches the digits of seven cards or more at the end of a line, which is far more than a deal number has.
var longDigits = pattern(`\b\d{21,}$`)

// readDigits reads a deal as ShootMe's solvers write it: for each card a rank
// from 01 to 13 and a suit from 1 to 4, the table row by row and then the stock.
func (s *scanner) readDigits(first line) (Entry, bool) {
	const toACard, toADeal = 3, 3 * game.DeckSize
	digits := longDigits().FindString(unquoted(first.start()))
	var cards []game.Card
	for d := digits; len(d) >= toACard; d = d[toACard:] {
		cards = append(cards, game.NewCard(game.Rank(10*(d[0]-'0')+d[1]-'0'), game.Suit(d[2]-'1')))
	}
	var fault *Fault
	switch bad := slices.Index(cards, game.NoCard); {
	case len(digits) != toADeal && setOf(cards).size() <= len(cards)/2:
		return Entry{}, false // some other long number, or none
	case len(digits) != toADeal:
		fault = boardFault(CardsMissing, "the number is too long for a deal number from 1 to %d, and a deal for ShootMe's solvers has %d digits, not %d",
			game.MaxDealNumber, toADeal, len(digits)).about("", len(cards))
	case bad >= 0:
		item := digits[bad*toACard:][:toACard]
		fault = boardFault(NoSuchCard, "as ShootMe's digits, card %d, %q, is no rank 01-13 and suit 1-4", bad+1, item).about(item, 0)
	default:
		cards = byColumns(cards)
	}
	s.drop(1)
	return s.dealEntry(first, cards, "", true, fault), true
}

// opensJSON matches the start of JSON that is, or may turn out to be, a board.
var opensJSON = pattern(`(?i)\{\s*(?:$|"(?:tableau|stock|waste|foundation))|\{.*"tableau\s+piles"`)

// readJSON reads a deal as Solvitaire and lonelybot write it.
func (s *scanner) readJSON(first line) (Entry, bool) {
	const longest = 16 << 10
	at := opensJSON().FindStringIndex(first.start())
	if at == nil {
		return Entry{}, false
	}
	text, count := first.text[at[0]:], 1
	for ; !strings.Contains(text, "}") && len(text) < longest; count++ {
		next, ok := s.peek(count, true)
		if !ok || !strings.ContainsAny(next.text, `"[]}`) || isGameLine(next.text) || hasMark(next.text) {
			break
		}
		text += " " + strings.TrimSpace(next.text)
	}
	s.drop(count)
	cards, fault := cardsOfJSON(text[:min(len(text), longest)])
	return s.dealEntry(first, cards, "", true, fault), true
}

// jsonPile is a list of cards, or of such lists. Solvitaire writes an empty one as "".
type jsonPile []string

func (p *jsonPile) UnmarshalJSON(data []byte) error {
	var card string
	if json.Unmarshal(data, &card) == nil {
		*p = strings.Fields(card)
		return nil
	}
	var parts []jsonPile
	err := json.Unmarshal(data, &parts)
	*p = slices.Concat(parts...)
	return err
}

// lastComma is easily left behind in editing.
var lastComma = pattern(`,\s*([\]}])`)

func cardsOfJSON(text string) ([]game.Card, *Fault) {
	var file struct {
		Columns                               []jsonPile `json:"tableau piles"`
		Stock, Waste, Foundation, Foundations jsonPile
	}
	decoder := json.NewDecoder(strings.NewReader(lastComma().ReplaceAllString(text, "$1")))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&file)
	switch key, isUnknown := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); {
	case isUnknown:
		return nil, unknownWords(key)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, boardFault(CardsMissing, "the JSON is cut off").about("", strings.Count(text, `",`))
	case err != nil || file.Columns == nil:
		return nil, boardFault(Ambiguous, `this JSON is not as Solvitaire writes it: {"tableau piles": [["KH"], ["2c", "4C"], …], "stock": [… "AC", "5S"]}`)
	case len(file.Waste)+len(file.Foundation)+len(file.Foundations) > 0:
		return nil, inProgress("there are cards on its waste or foundations")
	}
	slices.Reverse(file.Stock)
	var cards []game.Card
	for _, word := range slices.Concat(append(file.Columns, file.Stock)...) {
		card := cardOf(word)
		if card == game.NoCard {
			return nil, noSuchCard(word)
		}
		cards = append(cards, card)
	}
	shape := make([]int, len(file.Columns))
	for i, column := range file.Columns {
		shape[i] = len(column)
	}
	if fault := checkDeck(cards); fault != nil {
		return nil, fault
	}
	if !slices.Equal(shape, rising) {
		return nil, inProgress("its piles have %s cards", spaced(shape))
	}
	return cards, nil
}
