package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"harpan/game"
)

// Read is like [Parse] for a file. It reads no more of it than a game can need.
func Read(r io.Reader, fallback game.Rules) (game.Record, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), MaxSize+1))
	if err != nil {
		return game.Record{}, err
	}
	return Parse(string(text), fallback)
}

// Parse finds the game in a text that may have passed through a chat or an
// e-mail: the first saved game or invitation, or else the one board or game
// line, which gets the fallback rules. A game without an id gets a new one.
// Whether the moves are legal is left to [game.Resume].
func Parse(text string, fallback game.Rules) (game.Record, error) {
	r, err := find(text, fallback)
	if err != nil {
		if fault := foreignFile(text); fault != nil {
			return game.Record{}, fault
		}
		return game.Record{}, err
	}
	if r.ID == "" {
		r.ID = game.NewID()
	}
	return r, nil
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func find(text string, fallback game.Rules) (game.Record, error) {
	if len(text) > MaxSize {
		return game.Record{}, gameTooLarge()
	}
	text = lineBreaks.Replace(text)
	shown := cleanedBy(text, visible)
	if r, found, err := findBlock(shown); found {
		return r, err
	}
	if strings.Contains(text, "#") {
		// A "#" before a whole game is a heading's or a hashtag's.
		if r, found, err := findBlock(cleanedBy(text, func(line string) string { return strings.ReplaceAll(line, "#", " ") })); found && err == nil &&
			(len(r.Moves) > 0 || r.ID != "" || !slices.ContainsFunc(strings.Split(shown, "\n"), isGameLine)) {
			return r, nil
		}
	}
	switch {
	case foreignFile(text) != nil:
		return game.Record{}, ErrNoGame
	case headless().MatchString(shown):
		return game.Record{}, fmt.Errorf("%w: its first line, \"%s%d\", is missing", ErrCutOff, heading, Version)
	case resultStart().MatchString(shown):
		return game.Record{}, errNoDealLine
	}
	if !strings.Contains(shown, "\n") {
		// A number that something follows is most likely a game line with a fault to name.
		if r, err := readGameLine(shown, fallback); err == nil || len(shown) > maxSearched && startsWithNumber().MatchString(shown) {
			return r, err
		}
	}
	if len(shown) > maxSearched {
		return game.Record{}, fmt.Errorf("%w: a game line is looked for only in texts of up to %d bytes", ErrNoGame, maxSearched)
	}
	return findLoose(text, fallback)
}

// cleaned returns the lines of a text that have something to show, tidied.
func cleanedBy(text string, show func(line string) string) string {
	var lines strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		line = show(tidy(line))
		if !isBlank(line) {
			if lines.Len() > 0 {
				lines.WriteByte('\n')
			}
			lines.WriteString(line)
		}
	}
	return lines.String()
}

// headless matches what is left of a saved game whose beginning was not copied.
var headless = pattern(`(?im)^\s*played:\s+\d+\s+of\s|(?s:(?:moves:|\b[w1-7][1-7f]|\bd)\s+end\s*$)|\Aend\s*\z`)

// findBlock reads the first saved game or invitation.
func findBlock(text string) (r game.Record, found bool, err error) {
	b, rest := openBlock(text)
	if b == nil {
		return r, false, nil
	}
	before := text[:len(text)-len(rest)]
	// An e-mail's subject may name the deal of the game in its body.
	if b.invitation {
		if at := savedGame().FindStringIndex(rest); at != nil {
			b, rest = &block{}, rest[at[0]:]
		}
	}
	for line := range strings.SplitSeq(rest, "\n") {
		if !b.add(line) {
			continue
		}
		if r, err = b.read(); err == nil && b.invitation {
			err = addResult(&r, before, rest)
		}
		return r, true, err
	}
	return r, true, b.unfinished()
}

var savedGame = pattern(`(?i)harpan\s+game,?\s+format\b`)

// mostDeals is more than a reply can quote, and keeps the answer quick when a long list is pasted.
const mostDeals = 200

// findLoose reads the one board or game line in a text.
func findLoose(text string, rules game.Rules) (game.Record, error) {
	var lines []textLine
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, textLine{text: tidy(line), number: len(lines) + 1})
	}
	deals, faulty, others := sortEntries(text, lines, rules)
	games, numbers := numberedLines(others)
	if len(deals)+len(faulty)+len(games) > mostDeals {
		return game.Record{}, ErrSeveralGames
	}
	hasCards := len(deals)+len(faulty) > 0
	for _, line := range games {
		var e Entry
		// Beside a board, what only begins like a game line is more likely a numbered list.
		e.Record, e.Err = readGameLine(line, rules)
		if e.Err == nil || !hasCards {
			deals = append(deals, e)
		}
	}
	if len(deals)+len(faulty) == 0 { // beside a game, a number is more likely a postcode
		for _, line := range numbers[:min(len(numbers), mostDeals)] {
			var e Entry
			e.Record, e.Err = readGameLine(line, rules)
			deals = append(deals, e)
		}
	}
	if len(deals) == 0 {
		return withoutDeal(faulty, lines, rules)
	}
	// The same deal may be there twice: quoted in a reply, or in two layouts.
	best := slices.MaxFunc(deals, func(a, b Entry) int { return len(a.Record.Moves) - len(b.Record.Moves) })
	differs := func(e Entry) bool {
		return e.Err != nil || e.Record.Deal.Cards() != best.Record.Deal.Cards() || len(e.Record.Moves) > 0 && !slices.Equal(e.Record.Moves, best.Record.Moves)
	}
	// A solver prints the deal, and may then print the board after each move.
	before := func(e Entry) bool { return e.kind == wholeBoard && e.Line < best.Line && e.cardCount() >= tableauSize }
	if len(deals) > 1 && slices.ContainsFunc(deals, differs) || slices.ContainsFunc(faulty, before) {
		return game.Record{}, ErrSeveralGames
	}
	return best.Record, best.Err
}

// sortEntries returns the deals that a text gives as cards, the cards that make no deal, and its other lines.
func sortEntries(text string, lines []textLine, rules game.Rules) (deals, faulty []Entry, others []string) {
	s := scanText(strings.NewReader(text), rules)
	s.patient = true
	for more := s.Scan(); more && len(deals)+len(faulty) <= mostDeals; {
		e, end := s.Entry(), len(lines)
		more = s.Scan()
		if more {
			end = s.Entry().Line - 1
		}
		if e.kind == gameLine && e.Err == nil && e.Record.Deal.Number() == 0 {
			if l, ok := readCardLine(lines[e.Line-1]); ok {
				e.kind, e.cards = cardList, []cardLine{l}
			}
		}
		if e.cards != nil {
			e = withFollowingMoves(e, lines, rules)
		}
		switch {
		case e.kind >= cardList && (e.Err == nil || e.cards != nil && isAboutMoves(e.Err)):
			deals = append(deals, e)
		case e.isMeant():
			faulty = append(faulty, e)
		default:
			for _, l := range lines[e.Line-1 : end] {
				if text := uncommented(l.text); !isBlank(text) {
					others = append(others, text)
				}
			}
		}
	}
	return deals, faulty, others
}

func isAboutMoves(err error) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && (fault.Cause == NoSuchMove || fault.Cause == NoColon)
}

// withoutDeal makes what it can of cards that talk has kept apart, or else says why the text gives no game.
func withoutDeal(faulty []Entry, lines []textLine, rules game.Rules) (game.Record, error) {
	var all []cardLine
	count := 0
	for _, e := range faulty {
		all, count = append(all, e.cards...), count+e.cardCount()
	}
	if len(faulty) > 1 && len(all) > 0 && count <= game.DeckSize {
		e := readCardLines(all, rules)
		return e.Record, e.Err
	}
	if len(faulty) > 0 {
		return game.Record{}, slices.MaxFunc(faulty, func(a, b Entry) int { return a.cardCount() - b.cardCount() }).Err
	}
	var shown []string
	for _, l := range lines {
		if m := namedNumber().FindStringSubmatch(l.text); m != nil {
			return game.Record{}, longNumber(m[1])
		}
		if text := uncommented(l.text); !isBlank(text) {
			shown = append(shown, text)
		}
	}
	if len(shown) == 1 && startsWithNumber().MatchString(shown[0]) {
		return readGameLine(shown[0], rules)
	}
	return game.Record{}, ErrNoGame
}
