package importer_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"harpan/game"
)

// hand is how someone writes cards.
type hand struct {
	card    func(game.Card) string
	between string
}

func spelt(ranks, suits string) func(game.Card) string {
	return func(c game.Card) string {
		return strings.Fields(ranks)[c.Rank()-game.Ace] + strings.Fields(suits)[c.Suit()]
	}
}

const (
	englishRanks = "A 2 3 4 5 6 7 8 9 10 J Q K"
	swedishRanks = "E 2 3 4 5 6 7 8 9 10 Kn D K"
)

var (
	spellings = []func(game.Card) string{
		game.Card.String, spelt(englishRanks, "c d h s"), spelt(englishRanks, "♣ ♦ ♥ ♠"), spelt(englishRanks, "♣\ufe0f ♦\ufe0f ❤\ufe0f ♠\ufe0f"),
		spelt(swedishRanks, "♣ ♦ ♥ ♠"), spelt(swedishRanks, "♧ ♢ ♡ ♤"),
	}
	separators = []string{" ", ", ", ",", "\t", "  ", ";"}
	plainHand  = hand{game.Card.String, " "}
)

func oneOf[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

// pile writes cards, the first few of them in a format for hidden ones.
func (h hand) pile(cards []game.Card, hidden int, format string) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = h.card(c)
		if i < hidden {
			words[i] = fmt.Sprintf(format, words[i])
		}
	}
	return strings.Join(words, h.between)
}

func (h hand) cards(cards []game.Card) string { return h.pile(cards, 0, "") }

func reversed[T any](all []T) []T {
	all = slices.Clone(all)
	slices.Reverse(all)
	return all
}

// table is a position to be written down.
type table struct {
	game.Position
	hand
	random *rand.Rand
}

func (t table) column(i int) []game.Card { return t.Cards(game.Column(i)) }
func (t table) stock() []game.Card       { return reversed(t.Cards(game.Stock)) }

func (t table) eachColumn(line func(i int) string) []string {
	lines := make([]string, game.Columns)
	for i := range lines {
		lines[i] = line(i)
	}
	return lines
}

func (t table) columns() []string {
	return t.eachColumn(func(i int) string { return t.cards(t.column(i)) })
}

func (t table) labelled(column, stock string) []string {
	return append(t.eachColumn(func(i int) string { return fmt.Sprintf(column, i+1) + t.cards(t.column(i)) }), stock+t.cards(t.stock()))
}

func (t table) rows() (rows [][]game.Card) {
	for i := range game.Columns {
		for depth, c := range t.column(i) {
			if depth == len(rows) {
				rows = append(rows, nil)
			}
			rows[depth] = append(rows[depth], c)
		}
	}
	return rows
}

func (t table) rowLines() (lines []string) {
	for i, row := range t.rows() {
		lines = append(lines, strings.Repeat("   ", i)+t.cards(row))
	}
	return lines
}

func (t table) json(indent string, more map[string]any) []string {
	names := func(cards []game.Card, hidden int) []string {
		return strings.Fields(hand{spelt(englishRanks, "c d h s"), " "}.cards(cards[:hidden]) + " " + hand{spelt(englishRanks, "C D H S"), " "}.cards(cards[hidden:]))
	}
	var piles [][]string
	for i := range game.Columns {
		piles = append(piles, names(t.column(i), t.FaceDown(game.Column(i))))
	}
	more["tableau piles"], more["stock"] = piles, names(t.Cards(game.Stock), 0)
	text, _ := json.Marshal(more)
	if indent != "" {
		text, _ = json.MarshalIndent(more, "", indent)
	}
	return strings.Split(string(text), "\n")
}

var labels = [][2]string{
	{"Column %d: ", "Stock: "}, {"Kolumn %d: ", "Talong: "}, {"Pile %d ", "Deck "}, {"Hög %d – ", "Lek – "}, {"%d. ", "Talon: "}, {"col%d=", "stock="},
	{"- Tableau %d: ", "- Stock (24 cards): "}, {"Column %d:\n", "Stock:\n"},
}

// layouts write a table as people and other programs do, a line to a string.
var layouts = map[string]func(table) []string{
	"one line": func(t table) []string {
		return []string{t.cards(slices.Concat(t.column(0), t.column(1), t.column(2), t.column(3), t.column(4), t.column(5), t.column(6), t.stock()))}
	},
	"columns": func(t table) []string { return append(t.columns(), t.cards(t.stock())) },
	"labelled": func(t table) []string {
		l := oneOf(t.random, labels)
		return t.labelled(l[0], l[1])
	},
	"labelled in any order": func(t table) []string {
		l := oneOf(t.random, labels)
		lines := t.labelled(l[0], l[1])
		t.random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		return lines
	},
	"stock first": func(t table) []string {
		return append([]string{oneOf(t.random, []string{"Stock: ", "Talong: ", ""}) + t.cards(t.stock())}, t.columns()...)
	},
	"rows":              func(t table) []string { return append(t.rowLines(), "", t.cards(t.stock())) },
	"rows, stock first": func(t table) []string { return append([]string{"Talong: " + t.cards(t.stock()), ""}, t.rowLines()...) },
	"labelled rows": func(t table) []string {
		lines := t.rowLines()
		for i := range lines {
			lines[i] = fmt.Sprintf("Row %d: %s", i+1, lines[i])
		}
		return append(lines, "Stock: "+t.cards(t.stock()))
	},
	"PySol": func(t table) []string {
		return append([]string{"Talon: " + t.cards(t.stock())}, t.eachColumn(func(i int) string { return t.pile(t.column(i), t.FaceDown(game.Column(i)), "<%s>") })...)
	},
	"KSolve": func(t table) []string {
		h := oneOf(t.random, []hand{t.hand, {func(c game.Card) string { return strings.ToLower(c.String()[1:] + c.String()[:1]) }, " "}})
		return append([]string{"naloT: " + h.cards(t.stock())}, t.eachColumn(func(i int) string { return h.cards(reversed(t.column(i))) })...)
	},
	"sigoden": func(t table) []string {
		h := hand{spelt(englishRanks, "♣ ♦ ♥ ♠"), ""}
		columns := t.eachColumn(func(i int) string {
			down := t.FaceDown(game.Column(i))
			return fmt.Sprintf("Tableau%d: %s|%s", i+1, h.cards(t.column(i)[:down]), h.cards(t.column(i)[down:]))
		})
		return slices.Concat([]string{"Stock: " + h.cards(t.Cards(game.Stock))}, columns, []string{"DrawCount: 3"})
	},
	"Solvitaire": func(t table) []string { return t.json(oneOf(t.random, []string{"", " ", "\t"}), map[string]any{}) },
	"lonelybot": func(t table) []string {
		return t.json(oneOf(t.random, []string{"", "  "}), map[string]any{"foundation": [][]string{{}, {}, {}, {}}})
	},
	"ShootMe's digits": func(t table) []string {
		digits := hand{func(c game.Card) string { return fmt.Sprintf("%02d%d", c.Rank(), c.Suit()+1) }, ""}
		return []string{digits.cards(append(slices.Concat(t.rows()...), t.stock()...))}
	},
	"ShootMe's printout": func(t table) []string {
		columns := t.eachColumn(func(i int) string {
			down := t.FaceDown(game.Column(i))
			return fmt.Sprintf("%2d: %s %s", i+1, t.cards(reversed(t.column(i)[down:])), hand{t.card, ""}.pile(reversed(t.column(i)[:down]), down, "-%s"))
		})
		return slices.Concat([]string{" 0: " + t.cards(t.Cards(game.Waste))}, columns, []string{" 8: " + t.cards(t.stock()), " 9:", "10:", "11:", "12:"})
	},
}

func joined(lines []string) string { return strings.Join(lines, "\n") + "\n" }
