package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
)

const (
	// maxSearched keeps the answer quick when a whole book is pasted by mistake.
	maxSearched = 256 << 10
	// mostGames is more than a reply can quote, and keeps the answer quick when a long list is pasted.
	mostGames = 200
)

// findings are the entries of a text, up to where it is plain that it is a list of games.
type findings struct {
	games                  []Entry
	numbers, talk          int
	firstNumber, firstTalk Entry
	// hasSentence is true if some talk has punctuation, which a faulty game line seldom has.
	hasSentence bool
	// order is what some talk says about the order of the cards, if anything.
	order string
}

var (
	punctuated = pattern(`\pL\pL[,.!?:](?:\s|$)`)
	// otherOrder matches words that would make a board another deal than it seems.
	otherOrder = pattern(`(?i)(?:top(?:most)?|face.up)(?: card)? (?:first|last)|revers\pL*|backwards|from the end|` +
		`(?:överst|översta|öppna)(?: kortet)? (?:först|sist)|omvän\pL+|baklänges|bakifrån|från slutet`)
)

func survey(text string, rules game.Rules, as manner) findings {
	var f findings
	for e := range scan(strings.NewReader(text), rules, as) {
		switch e.kind {
		case talk:
			if f.talk == 0 {
				f.firstTalk = e
			}
			f.talk++
			f.hasSentence = f.hasSentence || punctuated().MatchString(e.text)
			if as == letter && f.order == "" {
				f.order = otherOrder().FindString(e.text)
			}
		case number:
			if f.numbers == 0 {
				f.firstNumber = e
			}
			f.numbers++
		default:
			f.games = append(f.games, e)
		}
		if len(f.games) > mostGames || as == list && f.numbers > mostGames+f.talk || as == letter && e.kind == savedGame {
			break
		}
	}
	return f
}

// listsNumbers reports whether the numbers are deals: they are if the text is mostly game lines.
func (f findings) listsNumbers() bool {
	lines := f.numbers
	for _, e := range f.games {
		if e.kind == gameLine {
			lines++
		}
	}
	return f.numbers > 0 && lines > f.talk
}

// holdsOneWhole reports whether the only game is a board or has Harpan's mark. A reply may quote it again.
func (f findings) holdsOneWhole() bool {
	if len(f.games) == 0 || f.listsNumbers() || slices.ContainsFunc(f.games, func(e Entry) bool { return e.kind == gameLine }) {
		return false
	}
	return len(f.games) == 1 || f.talk > 0 && !slices.ContainsFunc(f.games, func(e Entry) bool { return !isSameDeal(e, f.games[0]) })
}

// readsLikeALetter tells talk around at most one game line from a list with faulty lines.
func (f findings) readsLikeALetter() bool {
	return len(f.games) <= 1 && f.numbers == 0 && (f.hasSentence || f.talk == 1 && len(f.games) == 0)
}

func isSameDeal(a, b Entry) bool {
	return a.Err == nil && b.Err == nil && a.Record.Deal.Cards() == b.Record.Deal.Cards()
}

// find returns the one game in a text, or why there is none.
func find(text string, rules game.Rules) Entry {
	e := Entry{Line: 1}
	part, err := worthSearching(text)
	if err != nil {
		e.Err = err
	} else {
		e = survey(part, rules, letter).pick(part, rules)
		e.Line = max(e.Line, 1)
	}
	if e.kind < invitation || e.Err != nil {
		if fault := foreignFile(text); fault != nil {
			return Entry{Line: 1, Err: fault}
		}
	}
	if e.Err == nil && e.Record.ID == "" {
		e.Record.ID = game.NewID()
	}
	return e
}

// A game line on a stream may have these as white space, but pasted text has them between its lines.
var rareLineBreaks = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// worthSearching returns a text, or of a long one the part that has Harpan's mark.
func worthSearching(text string) (string, error) {
	if len(text) > record.MaxSize {
		return "", gameTooLarge()
	}
	text = rareLineBreaks.Replace(text)
	if len(text) <= maxSearched {
		return text, nil
	}
	if at := record.FindGame(text); at >= 0 {
		return text[at:], nil
	}
	if at := record.FindInvitation(text); at >= 0 {
		return text[max(at-longestShortLine, 0):min(at+longestShortLine, len(text))], nil
	}
	if strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		return "", fmt.Errorf("%w: a game line is looked for only in texts of up to %d bytes", record.ErrNoGame, maxSearched)
	}
	return text, nil
}

// headless matches a line of a saved game, whose cards would pass for a deal if its beginning was not copied.
var headless = pattern(`(?i)\bplayed\s*:[\s>]+\d+[\s>]+of\s`)

// pick prefers Harpan's own marks to a shape, and a shape to a mere number.
func (f findings) pick(text string, rules game.Rules) Entry {
	switch {
	case slices.ContainsFunc(f.games, Entry.HasOwnRules):
		return f.firstMarked()
	case strings.ContainsAny(text, "pP") && headless().MatchString(text):
		return Entry{Err: fmt.Errorf("%w: its first line, \"Harpan game, format %d\", is missing", record.ErrCutOff, record.Version)}
	case len(f.games) > mostGames || f.listsNumbers() && len(f.games)+f.numbers > 1:
		return Entry{Err: record.ErrSeveralGames}
	case len(f.games) > 0:
		return f.onlyGame()
	case f.listsNumbers():
		return f.firstNumber
	case f.numbers > 0:
		return Entry{Line: f.firstNumber.Line, Err: numberAmongText()}
	case f.talk == 1:
		return lineAlone(f.firstTalk, rules)
	default:
		return Entry{Err: record.ErrNoGame}
	}
}

// firstMarked returns the first saved game, or else the first invitation. A mail's subject
// may name the deal of the game in its body, or of the result.
func (f findings) firstMarked() Entry {
	if last := f.games[len(f.games)-1]; last.kind == savedGame {
		return last
	}
	marked := slices.DeleteFunc(f.games, func(e Entry) bool { return !e.HasOwnRules() })
	first := marked[0]
	for _, e := range marked {
		_, hasResult := record.Rival(e.Record.Facts)
		if hasResult && isSameDeal(e, first) || e.Err == nil && errors.Is(first.Err, record.ErrCutOff) {
			return e
		}
	}
	return first
}

// onlyGame returns the one board or game line. It may be there twice: quoted in a reply, or in two layouts.
func (f findings) onlyGame() Entry {
	read := slices.DeleteFunc(slices.Clone(f.games), func(e Entry) bool { return e.Err != nil })
	if len(read) == 0 {
		return slices.MaxFunc(f.games, func(a, b Entry) int { return cmp.Compare(a.cards, b.cards) })
	}
	best := slices.MaxFunc(read, func(a, b Entry) int { return cmp.Compare(len(a.Record.Moves), len(b.Record.Moves)) })
	isAnother := func(e Entry) bool {
		if e.cards > 0 { // a solver prints the deal, and may then print the board after each move
			return e.Line < best.Line && e.cards >= tableauSize
		}
		return !isSameDeal(e, best) || len(e.Record.Moves) > 0 && !slices.Equal(e.Record.Moves, best.Record.Moves)
	}
	switch {
	case slices.ContainsFunc(f.games, isAnother):
		return Entry{Err: record.ErrSeveralGames}
	case best.kind == board && f.order != "":
		return Entry{Line: best.Line, Err: unknownWords(f.order)}
	default:
		return best
	}
}

// namedDeal matches a deal's number after a word for it, as the window shows it in either language.
var namedDeal = pattern(`(?i)^(?:deal|giv) *(?:number|nummer|no\.?|nr\.?)?:? *(\d[\d ,]*)$`)

// lineAlone reads a line that would be talk among others. If it begins with a number, its fault is worth telling.
func lineAlone(e Entry, rules game.Rules) Entry {
	text := unquoted(e.text)
	first, _, _ := strings.Cut(text, " ")
	if named := namedDeal().FindStringSubmatch(text); named != nil {
		e.Record, e.Err = readGameLine(named[1], rules)
	} else if !isDigits(strings.TrimSuffix(first, ":")) {
		e.Err = record.ErrNoGame
	}
	return e
}
