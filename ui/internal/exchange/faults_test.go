package exchange

import (
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/ui/internal/text"
)

func TestEveryFaultHasItsOwnWords(t *testing.T) {
	for _, language := range text.Languages() {
		said := map[string]bool{}
		for cause := range importer.Causes {
			words := whyNoGame(text.Load(language), &importer.Fault{Cause: cause})
			if words == "" || said[words] || strings.Contains(words, "¿") || strings.Contains(words, "<no value>") {
				t.Errorf("cause %d in %v: %q", cause, language, words)
			}
			said[words] = true
		}
	}
}

// The form is only worth showing if it works.
func TestTheCardsOfTheShownFormAreRead(t *testing.T) {
	for _, language := range text.Languages() {
		_, form, _ := strings.Cut(text.Load(language).Get("board.form"), "\n\n")
		form, _, _ = strings.Cut(form, "\n\n")
		_, err := importer.Parse(strings.ReplaceAll(form, "…", ""), game.DefaultRules())
		if err == nil || !strings.Contains(err.Error(), "this one has 6") {
			t.Errorf("%s\ngave %v, and not only that cards are missing", form, err)
		}
	}
}
