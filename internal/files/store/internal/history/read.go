package history

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"harpan/internal/files/record"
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
	soundLines, damagedLines int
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
	mender mender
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
	if err := checkVersion(string(m[1])); err != nil {
		return err
	}
	skipped, err := r.source.Discard(len(m[0]))
	r.offset += int64(skipped)
	return err
}

func checkVersion(digits string) error {
	if version, _ := strconv.Atoi(digits); version > Version {
		return fmt.Errorf("%w: the history has format %d, and this version reads up to %d", record.ErrNewerVersion, version, Version)
	}
	return nil
}

// each calls visit for every line that is sound or could be mended.
func (r *reader) each(visit func(line)) error {
	for {
		if more, err := r.step(visit); !more {
			return err
		}
	}
}

// step reads one line. Damaged ones wait for those that follow, since they may be the parts of one.
func (r *reader) step(visit func(line)) (more bool, err error) {
	offset := r.offset
	text, err := r.next()
	switch {
	case errors.Is(err, io.EOF):
		r.mender.flush(visit)
		return false, nil
	case err != nil:
		return false, err
	case len(text) == 0:
		return true, nil
	}
	e, err := parseLine(text)
	switch {
	case errors.Is(err, record.ErrNewerVersion):
		return false, err
	case err != nil:
		r.damagedLines, r.balance = r.damagedLines+1, nil
		r.mender.add(string(text), visit)
	default:
		r.soundLines, r.balance = r.soundLines+1, e.balance
		r.mender.flush(visit)
		visit(line{e, text, offset})
	}
	return true, nil
}

// next returns a line without the space at its end. Of one that is longer than any game it returns the beginning.
func (r *reader) next() ([]byte, error) {
	r.long = r.long[:0]
	for {
		chunk, err := r.source.ReadSlice('\n')
		r.offset += int64(len(chunk))
		if r.offset > MaxSize {
			return nil, errTooLarge
		}
		if err == nil && len(r.long) == 0 {
			return bytes.TrimRight(chunk, " \t\r\n"), nil
		}
		if len(r.long) < longestLine(r.long) {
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

// longestLine returns how much is kept of a line that begins so. A saved game at its size limit can be opened and played on.
func longestLine(start []byte) int {
	if bytes.HasPrefix(start, []byte("game\t")) {
		return 16 * record.MaxSize
	}
	return record.MaxSize
}
