package text

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestAnotherLanguageIsOnlyFiles(t *testing.T) {
	english, _ := fs.ReadFile(builtIn, "messages/language.en.toml")
	polish := strings.NewReplacer(`"English"`, `"Polski"`, "}} May", "}} maja", `"Monday"`, `"Sunday"`, `"Q"`, `"D"`).Replace(string(english))
	messages = fstest.MapFS{
		"messages/language.en.toml": {Data: english},
		"messages/language.pl.toml": {Data: []byte(polish)},
		"messages/names.pl.toml":    {Data: []byte("[pile.cards]\none = 'karta'\nfew = '{{.Count}} karty'\nmany = '{{.Count}} kart'\nother = 'karty'")},
	}
	defer func() { messages = builtIn }()

	l := ForLocale("pl_PL")
	if !slices.Contains(Languages(), l) || l.Name() != "Polski" {
		t.Fatalf("%s among %v", l, Languages())
	}
	say := Load(l)
	got := fmt.Sprintln(say.Count("pile.cards", 22), say.Count("pile.cards", 25), say.Money(-12345), say.Decimal(1.5, 1),
		say.Date(time.Date(2026, 5, 3, 0, 0, 0, 0, time.UTC)), say.FirstWeekday(), say.Letters())
	if want := "22 karty 25 kart –12\u00a0345\u00a0kr 1,5 3 maja 2026 Sunday [A J D K]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
