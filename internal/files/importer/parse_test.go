package importer_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

func sample(t testing.TB) (string, game.Record) {
	text, err := os.ReadFile("../record/testdata/format-1.harpan")
	if err != nil {
		t.Fatal(err)
	}
	r, err := importer.Parse(string(text), fallback)
	if err != nil {
		t.Fatal(err)
	}
	return string(text), r
}

func wrapped(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			if column > 0 && column+1+len(word) > width {
				out.WriteString("\n")
				column = 0
			} else if column > 0 {
				word = " " + word
			}
			out.WriteString(word)
			column += len(word)
		}
		out.WriteString("\n")
	}
	return out.String()
}

func chopped(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		for piece := range slices.Chunk([]byte(strings.TrimSuffix(line, "\n")), width) {
			out.WriteString(string(piece) + "\n")
		}
	}
	return out.String()
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func replacing(old, with string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, old, with) }
}

// journeys are what happens to a text on its way from one player to another.
var journeys = map[string]func(string) string{
	"CRLF":            replacing("\n", "\r\n"),
	"CR":              replacing("\n", "\r"),
	"double spacing":  replacing("\n", "\n\n"),
	"one paragraph":   replacing("\n", " "),
	"no-break spaces": replacing(" ", "\u00a0"),
	"tabs":            replacing(" ", "\t"),
	"French colons":   replacing(": ", " : "),
	"upper case":      strings.ToUpper,
	"lower case":      strings.ToLower,
	"no last break":   strings.TrimSpace,
	"BOM":             func(s string) string { return "\ufeff" + s },
	"UTF-16LE":        func(s string) string { return utf16(s, unicode.LittleEndian) },
	"UTF-16BE":        func(s string) string { return utf16(s, unicode.BigEndian) },
	"coloured":        func(s string) string { return "\x1b[1;31m" + strings.ReplaceAll(s, "\n", "\x1b[0m\n") },
	"code block":      func(s string) string { return "```\n" + s + "```\n" },
	"wrapped":         func(s string) string { return wrapped(s, 30) },
	"a word a line":   func(s string) string { return wrapped(s, 1) },
	"quoted twice":    func(s string) string { return "> > " + strings.ReplaceAll(wrapped(s, 40), "\n", "\n> > ") },
	"in quotes":       func(s string) string { return "”" + strings.TrimSpace(s) + "”" },
	"a full stop":     func(s string) string { return strings.TrimSpace(s) + "." },
	"in a reply": func(s string) string {
		return "Tack!\n\nDen 3 mars 2027 kl. 14:05 skrev Åsa:\n> Hej, som sagt:\n>\n> " + strings.ReplaceAll(wrapped(s, 72), "\n", "\n> ") + "\n> Skickat från min iPhone\n"
	},
	"in a letter": func(s string) string {
		return "Hej!\n12:35\nKan du vinna den här? " + wrapped(s, 50) + "\nHälsningar\n-- \nStorgatan 1\n123 456\n"
	},
}

func TestGamesSurviveTheJourney(t *testing.T) {
	text, saved := sample(t)
	cards := saved.Deal.Cards()
	unnumbered, _ := game.DealOf(cards[:])
	moves := game.FormatMoves(saved.Moves)
	chosen := game.Facts{Origin: game.ChosenDeal}
	for text, want := range map[string]game.Record{
		text: saved,
		record.Invitation(saved.Deal, saved.Rules) + "\n": {Facts: chosen, Rules: saved.Rules, Deal: saved.Deal},
		record.Invitation(unnumbered, saved.Rules) + "\n": {Facts: chosen, Rules: saved.Rules, Deal: unnumbered},
		fmt.Sprintf("4711 : %s\n", moves):                 {Facts: chosen, Rules: fallback, Deal: saved.Deal, Moves: saved.Moves, Cursor: 24},
		fmt.Sprintf("%v : %s\n", unnumbered, moves):       {Facts: chosen, Rules: fallback, Deal: unnumbered, Moves: saved.Moves, Cursor: 24},
	} {
		for name, journey := range journeys {
			got, err := importer.Read(strings.NewReader(journey(text)), fallback)
			if want.ID == "" && got.ID != "" {
				got.ID = ""
			}
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s:\n%s\ngave %+v, %v", name, journey(text), got, err)
			}
		}
	}
}

func TestLinesBrokenWithinWords(t *testing.T) {
	text, want := sample(t)
	for width := 24; width < 100; width++ {
		if got, err := importer.Parse(chopped(text, width), fallback); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("at width %d: %+v, %v", width, got, err)
		}
	}
}

func TestDealNumbersAsPeopleSendThem(t *testing.T) {
	for _, text := range []string{"4711", " 4 711\r\n", "4711 # a hard one", "Deal 4711", "Givnummer: 4711", "4711:"} {
		if r, err := importer.Parse(text, fallback); err != nil || r.Deal.Number() != 4711 || r.Rules != fallback || r.ID == "" || r.Moves != nil {
			t.Errorf("%q gave %+v, %v", text, r, err)
		}
	}
}

func TestNothingCutOffIsMisread(t *testing.T) {
	saved, r := sample(t)
	for _, text := range []string{strings.TrimSpace(saved), wrapped(saved, 12)[:len(saved)-1], record.Invitation(r.Deal, r.Rules)} {
		for cut := range len(text) {
			if got, err := importer.Parse(text[:cut], fallback); err == nil {
				t.Errorf("%q gave %+v", text[:cut], got)
			}
		}
	}
	lines := slices.Collect(strings.Lines(wrapped(saved, 12)))
	for first := 1; first < len(lines); first++ {
		if got, err := importer.Parse(strings.Join(lines[first:], ""), fallback); err == nil {
			t.Errorf("without its first %d lines it gave %+v", first, got)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	text, _ := sample(t)
	with := func(old, changed string) string { return strings.Replace(text, old, changed, 1) }
	for _, c := range []struct {
		text string
		kind error
		says string
	}{
		{"", record.ErrNoGame, ""},
		{"See you at 12:35, in room 4.", record.ErrNoGame, ""},
		{"4711\n4712", record.ErrSeveralGames, ""},
		{strings.Repeat("Column 1: KH\n", 1000), record.ErrSeveralGames, ""},
		{strings.Repeat("x", record.MaxSize+1), record.ErrTooLarge, "4194304"},
		{strings.Repeat("words\n", 1<<16) + "4711", record.ErrNoGame, "262144"},
		{with("format 1", "format 2"), record.ErrNewerVersion, "format 2"},
		{"Harpan game, format 12\n{}", record.ErrNewerVersion, "format 12"},
		{with("\nend\n", "\n"), record.ErrCutOff, `"end"`},
		{with(" d ", " "), record.ErrCutOff, "24 moves, but has 23"},
		{with("scoring: vegas\n", ""), record.ErrCutOff, `"scoring"`},
		{with(" d ", " d d "), nil, "25 moves"},
		{with(" d ", " q9 "), nil, `"q9"`},
		{with("draw: 3", "draw: 2"), nil, `draw: "2"`},
		{with("draw: 3", "draw: 3\ndraw: 1"), nil, `two "draw"`},
		{with("deal: 4711", "deal: 4712"), nil, "not those of deal 4712"},
		{with("linked: 7", "linked: 25"), nil, "linked"},
		{with("22 of", "25 of"), nil, "played"},
		{"Harpan deal 4711 (draw 3, scoring vegas)", nil, "passes 3"},
		{"Harpan deal 4711 (draw 3, scoring vagas, passes 3, runs any)", nil, `"vagas"`},
		{"0", nil, "from 1 to"},
		{"4711 : d w9", nil, `"w9"`},
		{"4711 : d d\nw9 d d", nil, `"w9"`},
		{"4711\nd d w3", nil, "colon"},
		{"4711 d d w3", nil, "colon"},
		{"AS 2S 3S", nil, "has 3"},
	} {
		_, err := importer.Parse(c.text, fallback)
		if err == nil || c.kind != nil && !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.600q gave %v; want %v, %q", c.text, err, c.kind, c.says)
		}
	}
}

func TestAReplyMayQuoteTheGameLine(t *testing.T) {
	for _, deal := range []string{"4711", strings.TrimSpace(files(t, "boards")["swedish.txt"])} {
		line := deal + " : 53 d d\n"
		if r, err := importer.Parse(line+"\n> "+line, fallback); err != nil || len(r.Moves) != 3 {
			t.Errorf("%s twice gave %d moves, %v", line, len(r.Moves), err)
		}
	}
}
