package history

import (
	"regexp"
	"strings"
	"time"
)

// Try is one try at a puzzle or an exercise.
type Try struct {
	At time.Time
	// Subject says what was tried, in letters, digits and colons with single spaces between the words.
	Subject string
	Found   bool
}

const (
	foundWord  = "found"
	missedWord = "missed"
)

func (t Try) line() string {
	outcome := missedWord
	if t.Found {
		outcome = foundWord
	}
	return seal("try", stamp(t.At), t.Subject, outcome)
}

// parseTry returns nil for a try that only a later version understands. Its line is kept like any unknown one.
func parseTry(text string) *Try {
	parts := strings.Split(text, "\t")
	if len(parts) < 3 || parts[2] != foundWord && parts[2] != missedWord {
		return nil
	}
	at, err := time.Parse(time.RFC3339, parts[0])
	if err != nil {
		return nil
	}
	return &Try{at.UTC(), strings.Clone(parts[1]), parts[2] == foundWord}
}

// HasTry reports whether a try is booked.
func (x *Index) HasTry(t Try) bool { return x.haveOthers[t.line()] }

// Tries returns the tries in the order in which this history got them, which no wrong clock can upset.
func (x *Index) Tries() []Try {
	var tries []Try
	for _, o := range x.others {
		if o.try != nil {
			tries = append(tries, *o.try)
		}
	}
	return tries
}

// missingTries returns a line for each of the tries that the index lacks.
func (x *Index) missingTries(tries []Try) (lines []string) {
	for _, t := range tries {
		if !x.HasTry(t) {
			lines = append(lines, t.line())
		}
	}
	return lines
}

var (
	tryText = pattern(`\btry ` + stampText + ` ([\w: ]+?) (found|missed)(?: ([\da-f]{8})\b)?`)
	// Each of these stands once in a try's line.
	tryMarks = []func() *regexp.Regexp{pattern(`\btry \d{4}-`), pattern(`\b(?:found|missed) [\da-f]{8}\b`)}
)

// mendedTries returns a sound line for each whole try in a rewritten text, and how many others were cut or changed.
func mendedTries(text string) (lines []string, lost int) {
	for _, found := range tryText().FindAllStringSubmatch(text, -1) {
		at := restamped(found[1])
		if mended := seal("try", at, found[2], found[3]); at != "" && !checksumDiffers(found[4], mended) {
			lines = append(lines, mended)
		}
	}
	for _, mark := range tryMarks {
		lost = max(lost, len(mark().FindAllStringIndex(text, -1))-len(lines))
	}
	return lines, lost
}
