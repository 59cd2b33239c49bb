package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"harpan/game"
)

// longestCardLine leaves room for 52 cards with labels and words around them.
const longestCardLine = 2048

// pile is cards that are written together. One with none is a heading.
type pile struct {
	label
	spots []spot
}

// cardLine is a line that could be part of a board.
type cardLine struct {
	textLine
	piles []pile
	// stray is the first word among the cards that is no card.
	stray string
	// moves follow the last card, from their colon on.
	moves string
	// played is true if the line shows that a move was made.
	played bool
	// ruler is true for the column heads over a table.
	ruler bool
}

func spotsOf(piles []pile) []spot {
	var all []spot
	for _, p := range piles {
		all = append(all, p.spots...)
	}
	return all
}

// token is a word, or a sign for a card's back, and where it stands.
type token struct {
	text       string
	start, end int
	card       game.Card
	back       bool
}

func (t token) isSpot() bool { return t.card != game.NoCard || t.back }

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || isSelector(r) || strings.ContainsRune("♣♧♦♢♥♡❤♠♤", r)
}

var tokenPattern = pattern(`[\pL\d♣♧♦♢♥♡❤♠♤\x{fe0e}\x{fe0f}]+|\?+|#+|🂠`)

// tokens returns those of a line up to its comment, and where that begins.
func tokens(line string) (all []token, end int) {
	for _, at := range tokenPattern().FindAllStringIndex(line, -1) {
		t := token{text: line[at[0]:at[1]], start: at[0], end: at[1]}
		before, _ := utf8.DecodeLastRuneInString(line[:t.start])
		t.card = cardOf(t.text)
		switch {
		case t.text == "##" || t.text == "🂠" || strings.EqualFold(t.text, "xx"):
			t.back = true
		case t.text[0] == '?':
			t.back = !isWordRune(before)
			if !t.back {
				continue
			}
		case t.text[0] == '#':
			if len(all) == 0 || roles()[strings.ToLower(all[len(all)-1].text)] == unlabelled || strings.IndexAny(line[t.end:], "01234567") != 0 {
				return all, t.start
			}
			continue // "Column #1"
		}
		all = append(all, t)
	}
	return all, len(line)
}

// dropWords unmakes the cards that are words in a sentence, such as "as" and "kr".
func dropWords(line string, all []token) {
	for i := range all {
		t := &all[i]
		if t.card == game.NoCard || strings.ContainsFunc(t.text, func(r rune) bool { return !unicode.IsLetter(r) }) || i > 0 && all[i-1].isSpot() {
			continue
		}
		gap, wordFollows := line[t.end:], false
		if i+1 < len(all) {
			gap, wordFollows = line[t.end:all[i+1].start], !all[i+1].isSpot()
		}
		inLowerCase := t.text != strings.ToUpper(t.text)
		if strings.Contains(gap, ":") && i+1 < len(all) && !wordFollows ||
			inLowerCase && wordFollows && strings.Trim(gap, " ,") == "" && readLabel(all[i+1].text).role == unlabelled {
			t.card = game.NoCard
		}
	}
}

// readCardLine reports false for a line that is only talk.
func readCardLine(source textLine) (cardLine, bool) {
	line, l := source.text[:min(len(source.text), longestCardLine)], cardLine{textLine: source}
	all, end := tokens(line)
	dropWords(line, all)
	for i, t := range all {
		if t.card != game.NoCard && strings.HasPrefix(strings.TrimLeft(line[t.end:], " ,>"), ":") {
			all, end, l.moves = all[:i+1], t.end, strings.TrimLeft(uncommented(source.text[t.end:]), " ,>")
			break
		}
	}
	line = line[:end]
	if end == longestCardLine {
		return l, false
	}
	if !slices.ContainsFunc(all, token.isSpot) {
		return l, l.readHeading(line, all)
	}
	spots := slices.DeleteFunc(all, func(t token) bool { return !t.isSpot() })
	return l, l.readPiles(line, spots)
}

var (
	foundationCard = pattern(`(?i)\b[cdhs]-(?:10|[1-9atjqk])\b`)
	// noCards are the ways to write that a pile is empty.
	noCards = pattern(`(?i)\b(?:[cdhs]-0|empty|none|tomt?|tomma|inga|inget)\b`)
	// afterword is what may follow the cards without being taken for a misspelt one.
	afterword = pattern(`(?:[.!?←]|<-|//|\s[-–—]\s|\pL{4}).*`)
)

func (l *cardLine) readHeading(line string, all []token) bool {
	l.played = foundationCard().MatchString(line)
	heading := readLabel(foundationCard().ReplaceAllString(noCards().ReplaceAllString(line, ""), ""))
	const fewestHeads = 5
	l.ruler = len(all) >= fewestHeads && !slices.ContainsFunc(all, func(t token) bool {
		_, named := roles()[strings.ToLower(strings.TrimRight(t.text, "1234567"))]
		return len(t.text) > 1 && !named
	}) && all[0].text != all[1].text
	switch {
	case l.ruler || len(all) == 0:
		return true
	case heading.role == numbered && (heading.loose || !strings.ContainsAny(line, ":.)")):
		return false
	case heading.role == unlabelled && heading.order == usualOrder:
		return false
	}
	l.piles = []pile{{label: heading}}
	return true
}

// readPiles begins a pile at each label, and reports whether the line is cards rather than a sentence.
func (l *cardLine) readPiles(line string, spots []token) bool {
	var marks marks
	strays, from := 0, 0
	for i, t := range spots {
		between := line[from:t.start]
		if i == 0 {
			l.piles = []pile{{label: readLabel(between)}}
		} else if words := remark().ReplaceAllString(between, " "); strings.ContainsFunc(words, isWordRune) {
			if next := readLabel(between); next.role != unlabelled && !next.loose && (next.role != numbered || strings.ContainsAny(between, ":.)")) {
				l.piles = append(l.piles, pile{label: next})
			} else {
				strays += l.noteStrays(words)
			}
		}
		l.played = l.played || i > 0 && strings.Contains(between, "==>") // ShootMe's waste
		last := &l.piles[len(l.piles)-1]
		last.spots = append(last.spots, spot{t.card, marks.hides(between, i == 0, strings.HasPrefix(line[t.end:], "*")) || t.back})
		from = t.end
	}
	marks.settle(l.piles)
	rest := remark().ReplaceAllString(line[from:], " ")
	if readLabel(rest).role == unlabelled || looksLikeMoves(rest) {
		strays += l.noteStrays(afterword().ReplaceAllString(rest, ""))
	}
	first := l.piles[0].label
	switch {
	case first.role != unlabelled && !first.loose:
		return true
	case !slices.ContainsFunc(spots, func(t token) bool { return !t.back }):
		return !first.loose && strays == 0
	case first.loose && len(spots) < 3:
		return !strings.ContainsFunc(rest, isWordRune) && strays == 0
	default:
		return strays <= 1+len(spots)/4
	}
}

func (l *cardLine) noteStrays(text string) int {
	words := slices.DeleteFunc(strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) }), func(word string) bool {
		return slices.Contains(fillers, strings.ToLower(word))
	})
	if l.stray == "" && len(words) > 0 {
		l.stray = words[0]
	}
	return len(words)
}

// marks follows the signs for face-down and face-up cards along a line.
type marks struct {
	brackets int
	// sign is the + or - of the last card. One that is written close up to a card that has none only separates.
	sign  byte
	shown []bool
}

func (m *marks) hides(before string, first, starFollows bool) bool {
	for _, r := range before {
		if strings.ContainsRune("<([{", r) {
			m.brackets++
		} else if strings.ContainsRune(">)]}", r) {
			m.brackets = max(m.brackets-1, 0)
		}
	}
	before = strings.NewReplacer("–", "-", "−", "-").Replace(before)
	rest := strings.TrimRight(before, "+-")
	previous, _ := utf8.DecodeLastRuneInString(rest)
	switch {
	case len(before)-len(rest) != 1 || isWordRune(previous):
		m.sign = 0
	case rest != "" || first || m.sign != 0:
		m.sign = before[len(rest)]
	}
	m.shown = append(m.shown, m.sign == '+')
	return m.brackets > 0 || m.sign == '-' || starFollows != strings.HasSuffix(before, "*")
}

// settle hides all other cards, on a line that marks those that are face up.
func (m *marks) settle(piles []pile) {
	if !slices.Contains(m.shown, true) {
		return
	}
	shown := m.shown
	for _, p := range piles {
		for i := range p.spots {
			p.spots[i].hidden, shown = !shown[0], shown[1:]
		}
	}
}

// widthWithNext is how wide the line would be with the first word of the next.
func (l *cardLine) widthWithNext(next *cardLine) int {
	word, _, _ := strings.Cut(strings.TrimSpace(next.text), " ")
	return l.width() + 1 + utf8.RuneCountInString(word)
}

func (l *cardLine) width() int { return utf8.RuneCountInString(strings.TrimSpace(l.text)) }
