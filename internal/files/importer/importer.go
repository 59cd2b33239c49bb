// Package importer finds games in what people paste, open and pipe: saved
// games, invitations, results, game lines and boards. docs/commands.md
// describes what it reads.
//
// One scanner turns lines into entries. [Stream] hands out every entry, [Parse]
// picks the one game among them, and [File] does whichever suits the file.
package importer

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
)

// Entry is a game, or the reason why some lines give none.
type Entry struct {
	// Line is where the game begins, counted from 1. It is 0 if Err is that the input could not be read.
	Line   int
	Record game.Record
	// Err names the cause, but not the line.
	Err error

	kind kind
	// cards counts those of a board or a list that makes no deal.
	cards int
	// text is the line of an entry that is talk.
	text string
}

// kind is what an entry is or was meant to be, whether or not it could be read.
type kind uint8

const (
	talk kind = iota
	// number is a line such as 2026 or 12:35, which is a game line only in a list or alone.
	number
	gameLine
	board
	invitation
	savedGame
)

// HasOwnRules is true for a saved game or an invitation. A game line or a board has the rules that the reader was given.
func (e Entry) HasOwnRules() bool { return e.kind >= invitation }

// Stream yields an entry for every game and every other line, apart from blank
// lines and comments. It waits for a further line only within a board, a result,
// an invitation or a saved game, so the sender may be waiting for the answer.
func Stream(r io.Reader, rules game.Rules) iter.Seq[Entry] {
	return scan(record.Decode(r), rules, stream)
}

// File is like [Stream] for a list of games. A file that holds one game among
// other text, or that is not text, gives the one entry of [ReadEntry].
func File(r io.Reader, rules game.Rules) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		source := record.Decode(r)
		head, err := io.ReadAll(io.LimitReader(source, record.MaxSize+1))
		if err != nil {
			yield(Entry{Err: err})
			return
		}
		text := string(head)
		found := survey(text, rules, list)
		if e, ok := onlyAnswer(text, found, rules); ok {
			yield(e)
			return
		}
		// Of a long mail with one board or saved game, that is all there is to answer.
		skipsTalk := len(text) > maxSearched && found.holdsOneWhole()
		for e := range scan(io.MultiReader(bytes.NewReader(head), source), rules, list) {
			isTalk := e.kind <= number && e.Line > 0
			if (!isTalk || !skipsTalk) && !yield(e) {
				return
			}
		}
	}
}

// onlyAnswer reports false for a file that is to be answered line by line.
func onlyAnswer(text string, found findings, rules game.Rules) (Entry, bool) {
	if foreignFile(text) == nil && (len(text) > maxSearched || !found.holdsOneWhole() && !found.readsLikeALetter()) {
		return Entry{}, false
	}
	// A few lines with no game in them are better told one by one.
	const fewLines = 10
	e := find(text, rules)
	return e, !errors.Is(e.Err, record.ErrSeveralGames) && (!errors.Is(e.Err, record.ErrNoGame) || found.talk >= fewLines)
}

// Parse finds the one game in a text that may have passed through a chat or an
// e-mail. A game line or a board gets the rules, and a game without an id gets
// a new one. Whether the moves are legal is left to [game.Resume].
func Parse(text string, rules game.Rules) (game.Record, error) {
	e := find(text, rules)
	return e.Record, e.Err
}

// Read is like [Parse] for a file. It reads no more of it than a game can need.
func Read(r io.Reader, rules game.Rules) (game.Record, error) {
	e := ReadEntry(r, rules)
	return e.Record, e.Err
}

// ReadEntry is like [Read], and also tells whose rules the game has.
func ReadEntry(r io.Reader, rules game.Rules) Entry {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(record.Decode(r), record.MaxSize+1)); err != nil {
		return Entry{Err: err}
	}
	return find(text.String(), rules)
}
