package text

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"

	"harpan/game"
	"harpan/internal/adviser"
)

// templates returns each message of a language, with its plural forms joined.
func templates(t *testing.T, l Language) map[string]string {
	t.Helper()
	all := map[string]string{}
	files, _ := fs.Glob(messages, "messages/*."+string(l)+".toml")
	for _, file := range files {
		var tables map[string]map[string]toml.Primitive
		meta, err := toml.DecodeFS(messages, file, &tables)
		if err != nil {
			t.Fatal(err)
		}
		for table, keys := range tables {
			for key, value := range keys {
				var plural struct{ One, Other string }
				if meta.PrimitiveDecode(value, &plural.Other) != nil && meta.PrimitiveDecode(value, &plural) != nil {
					t.Fatalf("%s.%s is neither a text nor plural forms", table, key)
				}
				all[table+"."+key] = plural.One + plural.Other
			}
		}
	}
	return all
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	english, swedish := templates(t, English), templates(t, Swedish)
	placeholders := func(template string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`{{[^}]*}}`).FindAllString(template, -1))))
	}
	for _, id := range slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(swedish))) {
		if english[id] == "" || swedish[id] == "" || !slices.Equal(placeholders(english[id]), placeholders(swedish[id])) {
			t.Errorf("%s: %q against %q", id, english[id], swedish[id])
		}
	}
}

func TestCodeAndMessagesAgree(t *testing.T) {
	known, used, tables := templates(t, English), map[string]bool{}, map[string]bool{}
	for id := range known {
		tables[strings.Split(id, ".")[0]] = true
	}
	var prefixes []string
	sources, _ := fs.Glob(os.DirFS(".."), "*/*.go")
	for _, source := range slices.DeleteFunc(sources, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		code, _ := fs.ReadFile(os.DirFS(".."), source)
		for _, match := range regexp.MustCompile(`"(([a-z]+)\.\w*)"( ?\+|\)\.Numbered)?`).FindAllStringSubmatch(string(code), -1) {
			switch id := match[1]; {
			case !tables[match[2]]:
			case match[3] != "":
				prefixes = append(prefixes, id)
			case known[id] == "":
				t.Errorf("%s uses %s, which is no message", source, id)
			default:
				used[id] = true
			}
		}
	}
	for id := range known {
		built := slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(id, prefix) })
		if !used[id] && !used[strings.TrimSuffix(id, "_why")] && !built {
			t.Errorf("%s is never used", id)
		}
	}
}

func TestEveryRefusalAndReasonHasWords(t *testing.T) {
	say := Load(Swedish)
	for r := game.NoSuchMove; r.Error() != ""; r++ {
		if strings.Contains(say.Refusal(r), missingMark) {
			t.Errorf("no words for: %v", r)
		}
	}
	for _, kind := range adviser.Kinds() {
		if strings.Contains(say.Get("hint."+ID(kind.ID())), missingMark) {
			t.Errorf("no words for the hint %s", kind.ID())
		}
	}
}

func TestWording(t *testing.T) {
	english, swedish, ace := Load(English), Load(Swedish), game.NewCard(game.Ace, game.Spades)
	for _, test := range [][2]string{
		{english.Card(ace), "the ace of spades"},
		{swedish.Card(ace), "spader ess"},
		{english.Money(-1052), "–1,052 kr"},
		{swedish.Money(1208), "+1 208 kr"},
		{swedish.Money(0), "0 kr"},
		{english.Count("pile.cards", 1), "1 card"},
		{swedish.Count("stock.more_passes", 2), "2 omgångar till"},
		{swedish.Rules(game.DefaultRules()), "Vegas · Dra 3 · 3 omgångar"},
		{swedish.Date(time.Date(2026, 5, 3, 0, 0, 0, 0, time.UTC)), "3 maj 2026"},
		{Clock(time.Hour + 247*time.Second), "1:04:07"},
		{DealNumber(12_345_678), "12 345 678"},
		{Capitalised("övning"), "Övning"},
		{string(ForLocale("sv_FI") + ForLocale("sv-SE") + ForLocale("de-DE") + ForLocale("C")), "svsvenen"},
	} {
		if got := strings.ReplaceAll(test[0], noBreak, " "); got != test[1] {
			t.Errorf("got %q, want %q", got, test[1])
		}
	}
}
