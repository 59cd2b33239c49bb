// Package english holds the one English text of each reason for a hint or a mistake, for the commands and the window.
package english

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"harpan/game"
)

// Files are the message files, in the format of the window's.
//
//go:embed *.en.toml
var Files embed.FS

// Phrase is a message, and the cards and the number for its placeholders. A card that it does not name is [game.NoCard].
type Phrase struct {
	ID          string
	Card, Other game.Card
	Count       int
}

// Cards returns the cards that phrases name, each once.
func Cards(phrases []Phrase) []game.Card {
	var cards []game.Card
	for _, p := range phrases {
		for _, c := range []game.Card{p.Card, p.Other} {
			if c != game.NoCard && !slices.Contains(cards, c) {
				cards = append(cards, c)
			}
		}
	}
	return cards
}

var wordings = sync.OnceValue(func() map[string]map[string]string {
	var tables map[string]map[string]string
	if _, err := toml.DecodeFS(Files, "reasons.en.toml", &tables); err != nil {
		panic(err) // the file is built in and tested
	}
	return tables
})

// Say writes phrases as the commands do: in plain ASCII, and without the last full stop.
func Say(phrases ...Phrase) string {
	var sentences []string
	for _, p := range phrases {
		table, key, _ := strings.Cut(p.ID, ".")
		words := strings.NewReplacer("’", "'", "{{.Count}}", strconv.Itoa(p.Count)).Replace(wordings()[table][key])
		for placeholder, c := range map[string]game.Card{"{{.Card}}": p.Card, "{{.Other}}": p.Other} {
			if c != game.NoCard {
				words = strings.ReplaceAll(words, placeholder, cardName(c))
			}
		}
		if words != "" {
			sentences = append(sentences, strings.ToUpper(words[:1])+words[1:])
		}
	}
	return strings.TrimSuffix(strings.Join(sentences, " "), ".")
}

func cardName(c game.Card) string {
	ranks := [...]string{
		game.Ace: "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
	}
	suits := [...]string{game.Clubs: "clubs", game.Diamonds: "diamonds", game.Hearts: "hearts", game.Spades: "spades"}
	return fmt.Sprintf("the %s of %s", ranks[c.Rank()], suits[c.Suit()])
}
