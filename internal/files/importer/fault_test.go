package importer_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"image"
	"image/png"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	return data
}

func TestEachCauseGetsOneMessage(t *testing.T) {
	boards := files(t, "boards")
	with := func(name string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(boards[name]) }
	saved, _ := sample(t)
	cards := strings.Fields(boards["columns.txt"])
	var picture, packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(noise(9000))
	if err := errors.Join(err, packer.Close(), png.Encode(&picture, &image.Gray{Pix: noise(10000), Stride: 100, Rect: image.Rect(0, 0, 100, 100)})); err != nil {
		t.Fatal(err)
	}
	const kpatMove = " <state>\n  <move pile=\"pile0\" position=\"0\">\n   <card id=\"0000001\" suit=\"spades\" rank=\"ace\"/>\n  </move>\n </state>\n"
	for _, c := range []struct {
		text  string
		cause importer.Cause
		says  string
	}{
		{picture.String(), importer.NotText, "picture"},
		{packed.String(), importer.NotText, "picture"},
		{strings.Replace(saved, "moves: ", "moves: "+strings.Repeat("d ", record.MaxSize/2), 1), importer.TooLarge, "4194304"},
		{strings.Replace(saved, "moves: ", "moves: "+strings.Repeat(strings.Repeat("d", 4095)+"\n", 1100), 1), importer.TooLarge, "4194304"},
		{"<?xml version=\"1.0\"?>\n<kpat-game game-type=\"klondike\" deal-number=\"4711\">\n" + strings.Repeat(kpatMove, 14) + "</kpat-game>\n", importer.OtherProgram, "KPat"},
		{"X\x07\x00\x00\x00PySolFCq\x00.X\x06\x00\x00\x002.20.1q\x00.(K\x02K\x14\nK\x01tq\x00.\n4711\n", importer.OtherProgram, "PySolFC"},
		{"12345678901234567890", importer.LongNumber, "999999999"},
		{"Deal 10234567890123456789", importer.LongNumber, "999999999"},
		{boards["klondike-solver-digits.txt"][:153], importer.CardsMissing, "156 digits"},
		{with("klondike-solver-digits.txt", "133021", "143021"), importer.NoSuchCard, `"143"`},
		{with("columns.txt", "QD", "QX"), importer.NoSuchCard, `"QX"`},
		{with("labelled.txt", "QD", "QH"), importer.CardTwice, "QH twice, and lacks QD"},
		{with("labelled.txt", " QD", ""), importer.CardsMissing, "lacks QD"},
		{with("pysol.txt", "<QD>", "??"), importer.NoSuchCard, `"??"`},
		{with("labelled.txt", "JS\n", "JS TH\n", "4D TH", "4D"), importer.InProgress, "1, 2, 4, 4, 4, 6, 7"},
		{with("pysol.txt", " AC", "", "Talon", "Foundations: H-0 C-A D-0 S-0\nTalon"), importer.CardsMissing, "lacks AC"},
		{with("klondike-solver-board.txt", " 0:", " 0: 5S", "8: 5S", "8:"), importer.InProgress, "waste"},
		{with("solvitaire.json", `"stock": [`, `"waste": ["3D"], "stock": [`, `  "3D",`, ""), importer.InProgress, "waste"},
		{with("klondike-solver-board.txt", "-", " "), importer.Ambiguous, "ShootMe"},
		{with("labelled.txt", "Stock:", "Stock (reversed):"), importer.UnknownWords, "Stock (reversed)"},
		{with("pysol.txt", "Talon", "Pioche"), importer.UnknownWords, `"Pioche"`},
		{with("labelled.txt", "Column", "Spalte"), importer.UnknownWords, `"Spalte 1"`},
		{with("labelled.txt", "Column 5", "Column 5 (upside down)"), importer.UnknownWords, "upside"},
		{with("columns.txt", "5S AC", "Read the next from the right:\n5S AC"), importer.UnknownWords, "Read the next"},
		{"Top card first:\n" + boards["columns.txt"], importer.UnknownWords, "Top card first"},
		{boards["columns.txt"] + "(the stock is reversed)", importer.UnknownWords, "reversed"},
		{with("solvitaire.json", `"stock": [`, `"mirrored": true, "stock": [`), importer.UnknownWords, `"mirrored"`},
		{with("labelled.txt", "QD JS", "QD JS upside down"), importer.NoSuchCard, `"upside"`},
		{with("columns.txt", "2C 4C", "4C* 2C"), importer.NoSuchCard, `"*"`},
		{with("columns.txt", "2C 4C", "2C 4X"), importer.NoSuchCard, `"4X"`},
		{strings.Join(cards, " ") + " 53 d d", importer.NoColon, "colon"},
		{strings.Join(cards[28:], " ") + "\n" + strings.Join(cards[:28], " "), importer.Ambiguous, "24, 28"},
		{"Tableau: " + strings.Join(cards[:28], " ") + "\nStock: " + strings.Join(cards[28:], " "), importer.Ambiguous, "by rows"},
	} {
		_, err := answer(t, c.text)
		fault, ok := errors.AsType[*importer.Fault](err)
		if !ok || fault.Cause != c.cause || !strings.Contains(err.Error(), c.says) || c.cause.IsOfBoard() != strings.Contains(err.Error(), "Column 1: KH") {
			t.Errorf("%.600q gave %v; want cause %d and %q", c.text, err, c.cause, c.says)
		}
	}
}

func TestGamesInOtherTextReadLikeCleanOnes(t *testing.T) {
	texts, boards := files(t, "texts"), files(t, "boards")
	_, saved := sample(t)
	for text, moves := range map[string]int{
		texts["game-in-mail.txt"]: 24, texts["game-after-hash.txt"]: 24, texts["line-full-stop.txt"]: 16, texts["line-smart-quotes.txt"]: 16,
		"Hej!\n\nKolla den här:\n4711 : 53 d d\n\nMvh Åsa\n070-123 45 67\n":                        3,
		`Hi, try "4711 : 53 d d". It is hard.`:                                                     3,
		boards["labelled.txt"] + "Moves: 53 d d\n":                                                 3,
		boards["rows.txt"] + ": 53 d\nd\n":                                                         3,
		"Klondike deal 12 from yesterday\n\n" + boards["labelled.txt"] + "\nthanks":                0,
		"Foundations: H-0 C-0 D-0 S-0\n" + boards["pysol.txt"] + "Waste: (empty)":                  0,
		"1  2  3  4  5  6  7\n" + boards["rows.txt"]:                                               0,
		strings.ReplaceAll(boards["labelled.txt"], "\n", ";\n"):                                    0,
		boards["klondike-solver-board.txt"] + "Minimum Moves Needed: 80\n\nSolved in 100 moves.\n": 0,
		wrapped(boards["pysol.txt"], 40):                                                           0,
		wrapped(boards["klondike-solver-board.txt"], 70):                                           0,
		strings.ReplaceAll(texts["game-after-hash.txt"], "\n", " # note\n"):                        24,
		"solver /DC 3 /D " + boards["klondike-solver-digits.txt"]:                                  0,
	} {
		if r, err := answer(t, text); err != nil || r.Deal.Cards() != saved.Deal.Cards() || !slices.Equal(r.Moves, saved.Moves[:moves]) {
			t.Errorf("%s\ngave %v : %s, %v", text, r.Deal, game.FormatMoves(r.Moves), err)
		}
	}
}

func TestAListOfGamesIsAnsweredOneByOne(t *testing.T) {
	boards := files(t, "boards")
	saved, r := sample(t)
	cards := r.Deal.Cards()
	line := game.FormatCards(cards[:]) + "\n"
	for text, want := range map[string]string{ // + is a game, - an error
		"4711\nfoo\n4712\n":                       "+-+",
		"4711\nfoo\n":                             "+-",
		"Hard deals:\n4711\n12 : d d\n":           "-++",
		"9:\n10:\n1 : 2f\n":                       "+++",
		line + line[3:] + line:                    "+-+",
		"KH\n4711\n":                              "-+",
		"133021043124084031034041\n7\n8\n":        "-++",
		saved + "4712\n":                          "++",
		saved + saved:                             "++",
		boards["rows.txt"] + boards["pysol.txt"]:  "++",
		boards["klondike-solver-board.txt"] + "5": "++",
		boards["columns.txt"][:40] + "\n5 : d\n":  "-+",
	} {
		for name, entries := range map[string]iter.Seq[importer.Entry]{
			"file": importer.File(strings.NewReader(text), fallback), "stream": importer.Stream(strings.NewReader(text), fallback),
		} {
			var got []byte
			for e := range entries {
				got = append(got, map[bool]byte{true: '+', false: '-'}[e.Err == nil])
			}
			if string(got) != want {
				t.Errorf("%s\nas a %s gave %s, want %s", text, name, got, want)
			}
		}
	}
}

func TestWhatIsPastedIsNeverGuessedAt(t *testing.T) {
	pasted := files(t, "pasted")
	for text, want := range map[string]string{
		pasted["year-below.txt"]: "a number among other text", pasted["prose.txt"]: "no game", pasted["stray-word.txt"]: `move 4 "zz"`,
		"Try this one\n4711\nBye": "a number among other text", "Åsa\n12:35\nSee you!": "a number among other text",
		"Final score: 3 : 21": "no game", "4711 : 53 d\nw9": `"w9"`, "4711 : 53 d\n\noops, and then\nd d": `"oops"`,
		"4711 : 53 d\nthen: d d": `"then:"`, "4711 : 53 d\n4712": "several", "Hard ones:\n4711\n12 : d d": "several", "Try 4711 : 53 zz d d": `"zz"`,
	} {
		if r, err := importer.Parse(text, fallback); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave deal %v, %v; want %q", text, r.Deal, err, want)
		}
	}
	for _, read := range []func(io.Reader, game.Rules) iter.Seq[importer.Entry]{importer.File, importer.Stream} {
		if got := slices.Collect(read(strings.NewReader(pasted["prose.txt"]), fallback)); len(got) != 1 || !errors.Is(got[0].Err, record.ErrNoGame) {
			t.Errorf("the commands give %s", described(got))
		}
	}
}

func TestALongMailGetsOneAnswer(t *testing.T) {
	saved, r := sample(t)
	attachment := strings.Repeat(strings.Repeat("x", 4000)+"\n", 80)
	for _, text := range []string{saved, files(t, "boards")["pysol.txt"]} {
		if got := slices.Collect(importer.File(strings.NewReader("Hej!\n"+text+attachment), fallback)); len(got) != 1 || got[0].Record.Deal.Cards() != r.Deal.Cards() {
			t.Errorf("%s\ngave %s", text, described(got))
		}
	}
}
