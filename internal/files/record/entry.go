package record

import (
	"slices"
	"strings"

	"harpan/game"
	"harpan/internal/files/facts"
)

// Entry is a game from a stream, or the reason why it cannot be read.
type Entry struct {
	// Line is the number, from 1, of the line where the game begins.
	Line   int
	Record game.Record
	// OwnRules is true for a saved game or an invitation, and false for a game line or a board.
	OwnRules bool
	// Err names the cause, but not the line.
	Err error

	kind  kind
	cards []cardLine
}

// kind is what an entry is or was meant to be, whether or not it could be read.
type kind uint8

const (
	talk       kind = iota
	sentence        // talk with punctuation, as in a letter
	lineNumber      // a deal number, but as likely a year or a postcode
	gameLine
	cardList
	wholeBoard
	wholeGame
)

var fromBoard = facts.Flag("read-from-board")

// IsBoard reports whether a record came from a board. It is for telling the player, and no game keeps it.
func IsBoard(r game.Record) bool { return fromBoard.Of(r.Facts) }

func (e *Entry) asBoard() {
	e.kind = wholeBoard
	if e.Err == nil && len(e.Record.Moves) == 0 {
		fromBoard.Set(&e.Record.Facts, true)
	}
}

func (e *Entry) setBoard(cards []game.Card, rules game.Rules) {
	if fault := checkDeck(cards); fault != nil {
		e.Err = fault
		return
	}
	deal, _ := game.DealOf(cards) // checked above
	e.Record = dealt(deal, rules, nil)
	e.asBoard()
}

var (
	punctuated = pattern(`\pL\pL[,.!?:](?:\s|$)`)
	// timeOfDay is a chat's time stamp, which could pass for a deal and a move.
	timeOfDay = pattern(`^\s*\d\d?:\d\d\b`)
)

// lineEntry reads a line by itself.
func lineEntry(line textLine, rules game.Rules) Entry {
	e := Entry{Line: line.number}
	e.Record, e.Err = readGameLine(line.text, rules)
	text := unquoted(uncommented(line.text[:min(len(line.text), longestCardLine)]))
	deal, moves, _ := strings.Cut(text, ":")
	isNumber := deal != "" && strings.Trim(deal, "0123456789 ,") == ""
	switch {
	case e.Err == nil && e.Record.Deal.Number() == 0:
		e.kind = gameLine
	case isNumber && (isBlank(moves) || e.Err == nil && len(moves) == 2 && timeOfDay().MatchString(text)):
		e.kind = lineNumber
	case e.Err == nil || isNumber && !timeOfDay().MatchString(text) && (looksLikeMoves(moves) || len(strings.Fields(moves)) == 1):
		e.kind = gameLine
	case punctuated().MatchString(line.text[:min(len(line.text), longestCardLine)]):
		e.kind = sentence
	}
	return e
}

// cardCount is how many cards the entry has, or was meant to have.
func (e Entry) cardCount() int {
	if e.cards == nil && e.kind >= cardList {
		return game.DeckSize
	}
	count := 0
	for _, l := range e.cards {
		count += len(spotsOf(l.piles))
	}
	return count
}

// isMeant reports whether the entry is cards that were meant as a deal, and not a sentence such as "Solved in 5s".
func (e Entry) isMeant() bool {
	const fewest = 3
	return e.kind >= cardList && (e.cardCount() >= fewest || slices.ContainsFunc(e.cards, func(l cardLine) bool {
		return len(l.piles) > 0 && !l.piles[0].loose && len(l.piles[0].spots) > 0
	}))
}
