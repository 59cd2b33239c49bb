package history

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"harpan/game"
	"harpan/internal/record"
)

// ErrNoHistory says that a text does not begin as a history does.
var ErrNoHistory = errors.New("the file is not a history exported from Harpan")

// line is a sound line of a history.
type line struct {
	entry
	// text is valid until the next line is read.
	text []byte
	// offset is where the line begins, or -1 if it was mended.
	offset int64
}

// condition is how sound a history was found to be.
type condition struct {
	damagedLines int
	// balance is what the last line says; a history that ends in another way was cut off.
	balance *int64
	// unended is true if the last line has no line break.
	unended bool
}

// reader reads a history's lines, and mends what it can of the damaged ones.
type reader struct {
	condition
	source *bufio.Reader
	offset int64
	long   []byte
}

func newReader(r io.Reader, offset int64) *reader {
	return &reader{source: bufio.NewReaderSize(r, 1<<16), offset: offset}
}

var headingPattern = regexp.MustCompile(`^` + heading + `([1-9]\d{0,8})\s*?\n`)

// heading reads the first line. If it is no heading it is left to be read.
func (r *reader) heading() error {
	start, err := r.source.Peek(2 * len(heading))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	m := headingPattern.FindSubmatch(start)
	if m == nil {
		return ErrNoHistory
	}
	if version, _ := strconv.Atoi(string(m[1])); version > Version {
		return fmt.Errorf("%w: the history has format %d, and this version reads up to %d", record.ErrNewerVersion, version, Version)
	}
	skipped, err := r.source.Discard(len(m[0]))
	r.offset += int64(skipped)
	return err
}

// each calls visit for every line that is sound or could be mended.
func (r *reader) each(visit func(line) error) error {
	for {
		offset := r.offset
		text, err := r.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if len(text) == 0 {
			continue
		}
		e, err := parseLine(text)
		lines := []line{{e, text, offset}}
		if errors.Is(err, record.ErrNewerVersion) {
			return err
		} else if err != nil {
			r.damagedLines++
			e, lines = entry{}, mend(string(text))
		}
		r.balance = e.balance
		for _, l := range lines {
			if err := visit(l); err != nil {
				return err
			}
		}
	}
}

// next returns a line without the space at its end. Of one that is longer than any game it returns the beginning.
func (r *reader) next() ([]byte, error) {
	r.long = r.long[:0]
	for {
		chunk, err := r.source.ReadSlice('\n')
		if r.offset += int64(len(chunk)); r.offset > MaxSize {
			return nil, errTooLarge
		}
		if err == nil && len(r.long) == 0 {
			return bytes.TrimRight(chunk, " \t\r\n"), nil
		}
		if len(r.long) < record.MaxSize {
			r.long = append(r.long, chunk...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case err == nil || errors.Is(err, io.EOF) && len(r.long) > 0:
			r.unended = err != nil
			return bytes.TrimRight(r.long, " \t\r\n"), nil
		default:
			return nil, err
		}
	}
}

var errTooLarge = fmt.Errorf("%w: the limit for a history is %d bytes", record.ErrTooLarge, MaxSize)

var (
	gameStart = regexp.MustCompile(`Harpan game, format`)
	resetText = regexp.MustCompile(`reset (\S+) (bank|statistics)`)
	seenText  = regexp.MustCompile(`seen (\S+) (\w\w(?: \w\w){51})`)
)

// mend returns new lines for the whole games, resets and sightings in a damaged line. Part
// of a game is of no use: it would be booked with the wrong result.
func mend(damaged string) []line {
	damaged = strings.Join(strings.Fields(damaged), " ")
	var texts []string
	for _, m := range resetText.FindAllStringSubmatch(damaged, -1) {
		texts = append(texts, seal("reset", m[1], m[2]))
	}
	for _, m := range seenText.FindAllStringSubmatch(damaged, -1) {
		texts = append(texts, seal("seen", m[1], m[2]))
	}
	starts := append(gameStart.FindAllStringIndex(damaged, -1), []int{len(damaged)})
	for i, start := range starts[:len(starts)-1] {
		text := damaged[start[0]:starts[i+1][0]]
		// A game that has lost its id gets a new one at each reading, and could be counted twice.
		if r, err := record.Parse(text, game.Rules{}); err == nil && strings.Contains(text, string(r.ID)) && !r.Ended.IsZero() {
			if mended, err := gameLine(r, r.Ended); err == nil {
				texts = append(texts, mended)
			}
		}
	}
	var lines []line
	for _, text := range texts {
		if e, err := parseLine([]byte(text)); err == nil {
			lines = append(lines, line{e, []byte(text), -1})
		}
	}
	return lines
}
