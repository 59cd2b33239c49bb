package record

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"harpan/game"
)

// NewFileScanner is like [NewScanner] for a file that can be read without
// waiting. One that holds a single game or board among other text, or that is
// not text, gives one entry, which is what [Read] makes of it.
func NewFileScanner(r io.Reader, fallback game.Rules) *Scanner {
	source := Decode(r)
	head, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	s := scanText(io.MultiReader(bytes.NewReader(head), source), fallback)
	s.patient = true
	if err != nil {
		s.lines.done, s.lines.err = true, err
		return s
	}
	text := string(head)
	if fault := foreignFile(text); fault != nil && !savedGame().MatchString(text) {
		s.ready, s.lines.done = []Entry{{Line: 1, Err: fault, kind: wholeBoard}}, true
		return s
	}
	c := contentsOf(text, fallback)
	switch {
	case !c.holdsOne():
	case len(text) > MaxSize:
		s.inLetter = len(c.wholes) == 1
	default:
		e := c.first
		e.Record, e.Err = Parse(text, fallback)
		e.OwnRules = e.OwnRules || e.Err == nil && savedGame().MatchString(text)
		// A few lines with no game in them are better told one by one.
		const fewLines = 10
		if !errors.Is(e.Err, ErrSeveralGames) && (!errors.Is(e.Err, ErrNoGame) || c.talk >= fewLines && len(c.wholes)+c.gameLines == 0) {
			s.ready, s.lines.done = []Entry{e}, true
		}
	}
	return s
}

// contents counts what a file holds, until it is plain that it is a list of games.
type contents struct {
	// first is the entry that the file's one answer would stand for.
	first Entry
	// wholes are the boards and saved games, whether or not they could be read.
	wholes []Entry
	// cards are those of the boards that could not be read.
	cards              int
	gameLines, numbers int
	// talk counts the other lines, and sentences those of them that read like a letter's.
	talk, sentences int
	// repeats is true if a deal is there twice, as in a reply that quotes it.
	repeats bool
}

func contentsOf(text string, rules game.Rules) contents {
	var c contents
	s := scanText(strings.NewReader(text), rules)
	const manyNumbers = 1000
	for s.patient = true; len(c.wholes) < 2 && c.gameLines < 2 && c.numbers < manyNumbers && s.Scan(); {
		e := s.Entry()
		if e.kind >= cardList && !e.isMeant() {
			e.kind = talk
		}
		if c.first.Line == 0 || e.kind > max(c.first.kind, sentence) {
			c.first = e
		}
		c.add(e)
	}
	return c
}

func (c *contents) add(e Entry) {
	switch e.kind {
	case sentence:
		c.sentences++
		c.talk++
	case talk:
		c.talk++
	case lineNumber:
		if e.Err == nil {
			c.numbers++
		} else {
			c.talk++
		}
	case gameLine:
		c.gameLines++
	case cardList, wholeBoard, wholeGame:
		c.addWhole(e)
	}
}

func (c *contents) addWhole(e Entry) {
	isPart := e.Err != nil && e.cards != nil
	if isPart {
		c.cards += e.cardCount()
	}
	if e.kind == cardList && (!isPart || e.cardCount() > tableauSize) {
		c.gameLines++
		return
	}
	if len(c.wholes) > 0 {
		first := c.wholes[0]
		switch {
		case isPart && first.Err != nil && first.cards != nil && c.cards <= game.DeckSize: // talk has broken a board
			return
		case e.Err == nil && first.Err == nil && e.Record.Deal.Cards() == first.Record.Deal.Cards():
			c.repeats = true
			return
		}
	}
	c.wholes = append(c.wholes, e)
}

// holdsOne tells a letter about one game from a list of games with faulty lines.
// A number on a line of its own may be a postcode, but only amid enough talk.
func (c *contents) holdsOne() bool {
	switch {
	case len(c.wholes)+c.gameLines > 1 || c.numbers > c.talk:
		return false
	case len(c.wholes) == 1:
		isScrap := c.wholes[0].Err != nil && c.wholes[0].cards != nil && c.cards < tableauSize
		return (c.numbers == 0 || !isScrap) && (!c.repeats || c.talk > 0)
	case c.gameLines+c.numbers == 0:
		return c.sentences > 0 || c.talk == 1
	case c.gameLines == 0:
		return c.sentences > 0 && c.talk > 1
	default:
		return c.sentences > 0 && c.talk > 2*c.numbers
	}
}
