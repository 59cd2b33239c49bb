package record

import (
	"errors"
	"fmt"

	"harpan/game"
)

// The causes that other readers share. Test for them with errors.Is.
var (
	ErrNoGame       = errors.New("there is no game in the text")
	ErrSeveralGames = errors.New("the text holds several deals")
	ErrNewerVersion = errors.New("it was saved by a newer version of Harpan")
	ErrTooLarge     = errors.New("the text is too large")
	ErrCutOff       = errors.New("the game is cut off")
)

// Cause is the kind of a [Fault].
type Cause uint8

// The causes, with the fields of [Fault] that they fill.
const (
	TooLarge     Cause = iota // over MaxSize, or a line over game.MaxLineSize
	NotText                   // a picture, say
	OtherProgram              // Item is the program whose saved game it is
	LongNumber                // Item
	NoSuchCard                // Item
	CardTwice                 // Twice, Lacking
	CardsMissing              // Count cards are there; Lacking
	UnseenCards               // the board does not say what its hidden cards are
	InProgress                // the board is not as it was dealt
	Ambiguous                 // the cards could be more than one deal
	NoSuchMove                // Item is move number Count
	NoColon                   // between the deal and the moves
	BadResult                 // a friend's result was changed on the way
	Causes                    // how many there are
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

// Is makes a fault of size an [ErrTooLarge].
func (f *Fault) Is(target error) bool { return f.Cause == TooLarge && target == ErrTooLarge }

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
	return &Fault{Cause: TooLarge, says: fmt.Sprintf("%v: the limit for a line is %d bytes", ErrTooLarge, game.MaxLineSize)}
}

func gameTooLarge() *Fault {
	return &Fault{Cause: TooLarge, says: fmt.Sprintf("%v: the limit for a game is %d bytes, and for its moves %d", ErrTooLarge, MaxSize, game.MaxLineSize)}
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
