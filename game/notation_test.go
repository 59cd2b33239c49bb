package game

import (
	"slices"
	"strings"
	"testing"
)

const someCards = "KH 2C 4C 4H QD JS QS AH QH JD 8S 9C QC 4D TH 3C 8C KC 6S TD 8H 3S 6C 2D 6D 7D 7S 9D " +
	"5S AC JC 2S 8D 9S AS 7C 3H 2H JH 6H TC KS KD AD 5H 5C TS 4S 9H 5D 7H 3D"

func formatLine(d Deal, moves []Move) string { return d.String() + " : " + FormatMoves(moves) }

func TestMovesMeanWhatTheySay(t *testing.T) {
	for text, want := range map[string]Move{
		"d":     StockClick(),
		"w3":    {Waste, Column(2), 1},
		"wf":    {Waste, OwnFoundation, 1},
		"3f":    {Column(2), OwnFoundation, 1},
		"17":    {Column(0), Column(6), 1},
		"37x4":  {Column(2), Column(6), 4},
		"71x13": {Column(6), Column(0), 13},
		"C1":    {Foundation(Clubs), Column(0), 1},
		"D5":    {Foundation(Diamonds), Column(4), 1},
		"H5":    {Foundation(Hearts), Column(4), 1},
		"S7":    {Foundation(Spades), Column(6), 1},
	} {
		if got := movesOf(t, text); !slices.Equal(got, []Move{want}) || want.String() != text {
			t.Errorf("%q is read as %#v, and %#v is written %q", text, got, want, want)
		}
	}
}

func TestLinesAreReadAsPeopleTypeThem(t *testing.T) {
	const moves = "4711 : d w3 37x2 D5"
	respelled := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(someCards) }
	for typed, want := range map[string]string{
		moves:                          moves,
		"4711:D W3 37X2 d5":            moves,
		"  4711 :d,w3, 37x2 ,,D5,\r\n": moves,
		"\ufeff4711\t:\td\u00a0w3\u200337×2 ♦5": moves,
		"\u200e4711\u3000: d\u200bw3 37x2 D5":   moves,
		moves + " # close: d d":                 moves,
		"004711 : 37x1":                         "4711 : 37",
		"4711":                                  "4711 : ",
		"4711 :":                                "4711 : ",
		"1":                                     "1 : ",
		"999,999,999":                           "999999999 : ",
		"12 345 678: d":                         "12345678 : d",

		strings.ToLower(someCards): someCards + " : ",
		respelled("T", "10"):       someCards + " : ",
		respelled(" ", ","):        someCards + " : ",
		respelled("C", "♣", "D", "♦", "H", "♥", "S", "♠", "T", "10"):              someCards + " : ",
		respelled("C", "♧", "D", "♢", "H", "♡", "S", "♤"):                         someCards + " : ",
		respelled("C", "♣\ufe0f", "D", "♦\ufe0e", "H", "❤\ufe0f", "S", "♠\ufe0f"): someCards + " : ",
	} {
		deal, moves, err := ParseLine(typed)
		if got := formatLine(deal, moves); err != nil || got != want {
			t.Errorf("%q is read as %q, want %q; error %v", typed, got, want, err)
		}
	}
}

func TestErrorsNameTheItemAndTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"":                        "there is no deal",
		": d d":                   "there is no deal",
		"0":                       `deal number "0" is not from 1 to 999999999`,
		"1000000000":              `deal number "1000000000" is not from 1`,
		"4294967297":              `deal number "4294967297" is not from 1`,
		"-5":                      `"-5" is no deal`,
		"4711 d d":                "put a colon before the moves",
		"4711 37 12":              "put a colon before the moves",
		"4711 : d w8":             `move 2 "w8" is no move`,
		"4711 : 3w":               `move 1 "3w" is no move`,
		"4711 : f3":               `move 1 "f3" is no move`,
		"4711 : 37x":              `move 1 "37x" is no move`,
		"4711 : 37x0":             `move 1 "37x0" is no move`,
		"4711 : 37x-1":            `move 1 "37x-1" is no move`,
		"4711 : d : d":            `move 2 ":" is no move`,
		"4711 : \x1b[2J":          `move 1 "\x1b[2J" is no move`,
		"KH 2C 4X":                `card 3 "4X" is no card`,
		"KH 1C":                   `card 2 "1C" is no card`,
		"KH 2C kh":                `card 3 "KH": this card is in the deal twice`,
		"KH 2C":                   "a deal has 52 cards, but this one has 2",
		someCards[3:]:             "this one has 51: it lacks KH",
		someCards + " AS":         `card 53 "AS": this card is in the deal twice`,
		strings.Repeat("å", 1000): `"` + strings.Repeat("å", 24) + `…" is no deal`,
		"1:" + strings.Repeat("d ", MaxLineSize/2): "longer than the limit of 1048576 bytes",
	} {
		if _, _, err := ParseLine(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error %v, want %q", line, err, want)
		}
	}
}

func TestOnlyRealCardsMakeADeal(t *testing.T) {
	for _, c := range []Card{NoCard, NewCard(0, Clubs), NewCard(King+1, Clubs), NewCard(Ace, Spades+1), 3, 255} {
		deck := sortedDeck()
		deck[4] = c
		if _, err := DealOf(deck[:]); err == nil || c.String() != "??" {
			t.Errorf("card %d is written %q; error %v", c, c, err)
		}
	}
}

// FuzzParseLine holds that whatever is read is written so that it reads the same, and can be played without harm.
func FuzzParseLine(f *testing.F) {
	for _, seed := range []string{"4711 : d d w3 37x2", someCards + ":D5,wf", "\ufeff12 345:♥1 Cf 33 12x255 #", "10♠ \xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		deal, moves, err := ParseLine(line)
		if err != nil {
			return
		}
		written := formatLine(deal, moves)
		if d, m, err := ParseLine(written); err != nil || d != deal || !slices.Equal(m, moves) {
			t.Fatalf("%q is written %q, which is read as %q: %v", line, written, formatLine(d, m), err)
		}
		p := NewPosition(deal, DefaultRules())
		for _, m := range moves {
			p, _ = p.Apply(m) // an illegal move is skipped
		}
		checkWholeDeck(t, p)
	})
}
