package importer

import (
	"fmt"
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
)

// Cause is the kind of a [Fault].
type Cause uint8

// The causes, with the fields of [Fault] that they fill.
const (
	TooLarge        Cause = iota // over record.MaxSize, or a line over game.MaxLineSize
	NotText                      // a picture, say
	OtherProgram                 // Item is the program whose saved game it is
	LongNumber                   // Item
	NoSuchCard                   // Item
	UnknownWords                 // Item stands in a board, and is no card and no label
	CardTwice                    // Twice, Lacking
	CardsMissing                 // Count cards are there; Lacking
	InProgress                   // the board is not as it was dealt
	Ambiguous                    // the cards could be more than one deal
	NoSuchMove                   // Item is move number Count
	NoColon                      // between the deal and the moves
	BadResult                    // a friend's result was changed on the way
	NumberAmongText              // which could as well be a year
	Causes                       // how many there are
)

// IsOfBoard reports whether the way out is to write the deal as a board.
func (c Cause) IsOfBoard() bool { return c >= OtherProgram && c <= Ambiguous }

// Fault is why a text gives no game, in parts that a caller can put in its own words.
type Fault struct {
	Cause Cause
	Item  string
	Count int
	Twice game.Card
	// Lacking are the cards that are not there, if they are few.
	Lacking []game.Card
	says    string
}

func (f *Fault) Error() string { return f.says }

// Is makes a fault of size an [record.ErrTooLarge].
func (f *Fault) Is(target error) bool { return f.Cause == TooLarge && target == record.ErrTooLarge }

const formThatWorks = `give the 52 cards as dealt, a pile to a line, deepest card first: ` +
	`"Column 1: KH", "Column 2: 2C 4C" and so on, then "Stock:" with 24 cards in drawing order`

// boardFault says what is wrong, and then how to write a board.
func boardFault(cause Cause, format string, args ...any) *Fault {
	return &Fault{Cause: cause, says: fmt.Sprintf(format, args...) + "; " + formThatWorks}
}

func (f *Fault) about(item string, count int) *Fault {
	f.Item, f.Count = item, count
	return f
}

func (f *Fault) lacking(cards []game.Card) *Fault {
	f.Lacking = cards
	return f
}

func inProgress(sign string, args ...any) *Fault {
	return boardFault(InProgress, "the board is a game in progress, not a Klondike deal: "+sign, args...)
}

func ambiguous(why string, args ...any) *Fault {
	return boardFault(Ambiguous, "the board is ambiguous, and could be more than one deal: "+why, args...)
}

func noSuchCard(word string) *Fault {
	item := shortened(word)
	return boardFault(NoSuchCard, "%q is no card such as KH, 10♠ or Kn♦", item).about(item, 0)
}

func unknownWords(words string) *Fault {
	item := shortened(strings.Trim(words, quoteMarks+" :"))
	return boardFault(UnknownWords, "%q is no card and no label that Harpan knows, so it cannot tell which deal is meant", item).about(item, 0)
}

func noColon() *Fault {
	return &Fault{Cause: NoColon, says: "put a colon between the deal and the moves, as in 4711 : 53 d d"}
}

func changedResult() *Fault {
	return &Fault{Cause: BadResult, says: "the result has been changed on the way; give it as it was copied, or only its last line"}
}

func numberAmongText() *Fault {
	return &Fault{Cause: NumberAmongText, says: "a number among other text is not taken for a deal; give only the deal's number"}
}

func otherProgram(name string) *Fault {
	return boardFault(OtherProgram, "this is a saved game from %s, which Harpan cannot read", name).about(name, 0)
}

func notText() *Fault {
	return &Fault{Cause: NotText, says: "the file is not text, but a picture or other data; give a saved game, a board or a game line such as 4711 : 53 d d"}
}

func longNumber(digits string) *Fault {
	item := shortened(digits)
	return boardFault(LongNumber, "the number %q is too long: Harpan's deals are numbered from 1 to %d, as in 4711, and another program's numbers give other cards",
		item, game.MaxDealNumber).about(item, 0)
}

func lineTooLarge() *Fault {
	return &Fault{Cause: TooLarge, says: fmt.Sprintf("%v: the limit for a line is %d bytes", record.ErrTooLarge, game.MaxLineSize)}
}

func gameTooLarge() *Fault {
	return &Fault{Cause: TooLarge, says: fmt.Sprintf("%v: the limit for a game is %d bytes, and for its moves %d", record.ErrTooLarge, record.MaxSize, game.MaxLineSize)}
}

func shortened(item string) string {
	const longest = 24
	count := 0
	for at := range item {
		count++
		if count > longest {
			return item[:at] + "…"
		}
	}
	return item
}
