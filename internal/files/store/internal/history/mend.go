package history

import (
	"encoding/csv"
	"regexp"
	"strings"
	"sync"
	"time"

	"harpan/internal/files/record"
)

// mender makes sound lines of text that was damaged, or rewritten by a mail
// program or a spreadsheet. It goes by the words alone, wherever the lines break.
type mender struct {
	words []byte
	// lost counts the games and resets of which only a part was left, or that differ from their checksum.
	lost int
	// versions has the format of each heading that it met.
	versions []string
}

// pattern is compiled when it is first needed, which in most runs is never.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + expression) })
}

const stampText = `(\d[-+\d/.:TZ]*(?: \d[-+\d.:Z]*)?)`

var (
	headingText = pattern(`harpan history,? format (\d{1,9})`)
	gameStart   = pattern(`(?:game ` + stampText + ` foundations: \S+ score: \S+ )?(harpan game,? format)`)
	resetText   = pattern(`(reset|undone) ` + stampText + ` (bank|statistics)(?: ([\da-f]{8})\b)?`)
	seenText    = pattern(`seen ` + stampText + ` (\w\w(?: \w\w){51})`)
	balanceText = pattern(`\bbank ([-−]?\d+) [\da-f]`)
	gameEnd     = pattern(`\bend ([\da-f]{8})\b`)
	// Each of these stands once in a game's line.
	gameMarks = []func() *regexp.Regexp{pattern(`\bgame \d{4}-`), pattern(`foundations: \d`), gameEnd}

	firstCell = pattern(`^(?:"[^"]*"|\w+)([,;\t])\S|^".*"([,;\t]|$)`)
)

// add takes a line that is not sound.
func (m *mender) add(text string, visit func(line)) {
	for part := range strings.SplitSeq(text, "\r") {
		for word := range strings.FieldsSeq(withoutCells(strings.TrimLeft(part, "> \t|"))) {
			m.words = append(append(m.words, word...), ' ')
		}
	}
	if len(m.words) < 2*record.MaxSize {
		return
	}
	var unfinished string
	if starts := gameStart().FindAllIndex(m.words, -1); len(starts) > 0 {
		if last := starts[len(starts)-1][0]; len(m.words)-last < record.MaxSize {
			m.words, unfinished = m.words[:last], string(m.words[last:])
		}
	}
	m.flush(visit)
	m.words = append(m.words, unfinished...)
}

// withoutCells undoes a spreadsheet's separators and quotes.
func withoutCells(text string) string {
	found := firstCell().FindStringSubmatch(text)
	if found == nil {
		return text
	}
	row := csv.NewReader(strings.NewReader(text))
	row.Comma, row.LazyQuotes = rune((found[1] + found[2] + "\t")[0]), true
	cells, err := row.Read()
	if err != nil {
		return text
	}
	return strings.Join(cells, " ")
}

// flush passes on what the words so far hold.
func (m *mender) flush(visit func(line)) {
	if len(m.words) == 0 {
		return
	}
	text := string(m.words)
	m.words = m.words[:0]
	offer := func(mended string) bool {
		e, err := parseLine([]byte(mended))
		if err == nil {
			visit(line{e, []byte(mended), -1})
		}
		return err == nil
	}
	for _, found := range headingText().FindAllStringSubmatch(text, -1) {
		m.versions = append(m.versions, found[1])
	}
	for _, found := range resetText().FindAllStringSubmatch(text, -1) {
		if mended := seal(strings.ToLower(found[1]), restamped(found[2]), strings.ToLower(found[3])); !offer(mended) || checksumDiffers(found[4], mended) {
			m.lost++
		}
	}
	for _, found := range seenText().FindAllStringSubmatch(text, -1) {
		offer(seal("seen", restamped(found[1]), strings.ToUpper(found[2])))
	}
	tries, alteredTries := mendedTries(text)
	for _, mended := range tries {
		offer(mended)
	}
	for _, found := range balanceText().FindAllStringSubmatch(text, -1) {
		offer(seal("bank", strings.Replace(found[1], "−", "-", 1)))
	}
	missing := 0
	for _, mark := range gameMarks {
		missing = max(missing, len(mark().FindAllStringIndex(text, -1)))
	}
	games, altered := wholeGames(text)
	for _, mended := range games {
		if offer(mended) {
			missing--
		}
	}
	m.lost += max(missing, 0) + altered + alteredTries
}

// checksumDiffers reports whether a line's old checksum shows that it was changed. One of digits alone may be a spreadsheet's work.
func checksumDiffers(oldSum, mended string) bool {
	return strings.Trim(oldSum, "0123456789") != "" && !strings.HasSuffix(mended, strings.ToLower(oldSum))
}

// restamped writes a time as the history does, so that one reset has one line. It is empty unless the zone is known.
func restamped(text string) string {
	text = strings.ToUpper(strings.Replace(text, " ", "T", 1))
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		if t, err := time.Parse(layout, text); err == nil {
			return stamp(t)
		}
	}
	return ""
}

// wholeGames returns a line for each. Part of a game is of no use: it would be booked with the wrong result.
func wholeGames(text string) (lines []string, altered int) {
	starts := append(gameStart().FindAllStringSubmatchIndex(text, -1), []int{len(text)})
	for i, at := range starts[:len(starts)-1] {
		part := text[at[4]:starts[i+1][0]]
		r, err := record.ParseGame(part)
		// A game that has lost its id could be counted twice.
		if err != nil || r.ID == "" || r.Ended.IsZero() {
			continue
		}
		booked, err := time.Parse(time.RFC3339, restamped(text[max(at[2], 0):max(at[3], 0)]))
		if err != nil {
			booked = r.Ended
		}
		if mended, err := gameLine(r, booked); err == nil {
			lines = append(lines, mended)
			if end := gameEnd().FindStringSubmatch(part); end != nil && checksumDiffers(end[1], mended) {
				altered++
			}
		}
	}
	return lines, altered
}
