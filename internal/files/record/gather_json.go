package record

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"harpan/game"
)

// jsonRun gathers a deal as Solvitaire and lonelybot write it.
type jsonRun struct {
	rules game.Rules
	line  int
	text  string
	ended bool
}

var (
	opensJSON = pattern(`\{\s*(?:$|["'“”‘’])|"tableau piles"\s*:`)
	knownKey  = pattern(`(?i)^\{\s*(?:$|"(?:tableau|stock|waste|foundation))`)
	lastComma = pattern(`,\s*([\]}])`)
)

func openJSON(line textLine, rules game.Rules) gatherer {
	text := uncommented(line.text)
	at := opensJSON().FindStringIndex(text)
	if at == nil {
		return nil
	}
	r := &jsonRun{rules: rules, line: line.number}
	r.add("{" + strings.TrimPrefix(text[at[0]:], "{")) // the brace is easily left behind in copying
	return r
}

func (r *jsonRun) add(text string) {
	// Chats curl the quotes, and Python prints single ones.
	r.text += strings.NewReplacer("'", `"`, "“", `"`, "”", `"`, "‘", `"`, "’", `"`).Replace(strings.TrimSpace(text)) + " "
	const longest = 16 << 10
	r.ended = strings.Count(r.text, "}") >= strings.Count(r.text, "{") || len(r.text) > longest
}

func (r *jsonRun) take(line textLine) bool {
	text := uncommented(line.text)
	if !strings.ContainsAny(text, `"'“”‘’[]{}`) || isGameLine(text) {
		return false
	}
	r.add(text)
	return true
}

func (r *jsonRun) state() state {
	switch {
	case r.ended:
		return whole
	case knownKey().MatchString(r.text):
		return begun
	default:
		return unsure
	}
}

func (r *jsonRun) finish() ([]Entry, []textLine) {
	e := Entry{Line: r.line, kind: wholeBoard}
	if !strings.Contains(strings.ToLower(r.text), "tableau") {
		e.kind, e.Err = talk, boardFault(Ambiguous, `this JSON is not Solvitaire's, which has "tableau piles" and "stock"`)
	} else if cards, fault := r.cards(); fault != nil {
		e.Err = fault
	} else {
		e.setBoard(cards, r.rules)
	}
	return []Entry{e}, nil
}

func (*jsonRun) trails(textLine) bool { return false }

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

func (r *jsonRun) cards() ([]game.Card, *Fault) {
	var file struct {
		Columns                               []jsonPile `json:"tableau piles"`
		Stock, Waste, Foundation, Foundations jsonPile
	}
	text := lastComma().ReplaceAllString(strings.Join(strings.Fields(r.text), " "), "$1")
	switch err := json.NewDecoder(strings.NewReader(text)).Decode(&file); {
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
		if item := shortened(word); card == game.NoCard && strings.Trim(word, "#?") != "" {
			return nil, boardFault(NoSuchCard, "%q is no card such as KH or 10s", item).about(item, 0)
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
