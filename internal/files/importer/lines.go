package importer

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"harpan/internal/files/record"
)

// line is a line of the input, tidied.
type line struct {
	// number counts from 1.
	number int
	// text is raw up to its comment.
	raw, text string
	// tooLong is true if only the start is there.
	tooLong bool
}

func newLine(number int, written string, tooLong bool) line {
	raw := record.Tidy(written)
	text, _, _ := strings.Cut(raw, "#")
	return line{number, raw, text, tooLong}
}

// start is all of the text, unless that is so long that it can only be moves.
func (l line) start() string { return l.text[:min(len(l.text), longestShortLine)] }

func (l line) isComment() bool { return strings.TrimSpace(l.text) == "" }

// matters is false for a blank line, and for a comment, unless that may be the heading of a saved game.
func (l line) matters() bool {
	return !l.isComment() || record.FindGame(l.raw) >= 0
}

// lineReader splits a stream at LF, CR and CRLF. It holds no more of a line than a saved game may have.
type lineReader struct {
	source  *bufio.Reader
	number  int
	afterCR bool
	done    bool
	err     error
	// foreign is why the first line shows that the rest is not worth reading.
	foreign *Fault
}

// atHand reports whether the next line has begun to come, so that its sender is not waiting for an answer.
func (r *lineReader) atHand() bool {
	buffered, _ := r.source.Peek(r.source.Buffered()) // what is buffered can be had
	if r.afterCR {
		buffered = bytes.TrimPrefix(buffered, []byte("\n"))
	}
	return len(buffered) > 0
}

func (r *lineReader) read() line {
	r.number++
	text, tooLong := r.next()
	if r.number == 1 {
		r.foreign = foreignStart(string(text))
	}
	if r.foreign != nil {
		r.done, text = true, nil
	}
	return newLine(r.number, string(text), tooLong)
}

// next returns a line as it was written. Of one that is too long it returns the start.
func (r *lineReader) next() (text []byte, tooLong bool) {
	for {
		if _, err := r.source.Peek(1); err != nil {
			r.done = true
			if !errors.Is(err, io.EOF) {
				r.err, text = err, nil // half a line could pass for a whole one
			}
			return text, tooLong
		}
		chunk, _ := r.source.Peek(r.source.Buffered())
		if r.afterCR && chunk[0] == '\n' {
			chunk = chunk[1:]
			_, _ = r.source.Discard(1)
		}
		end := bytes.IndexAny(chunk, "\r\n")
		r.afterCR = end >= 0 && chunk[end] == '\r'
		if end >= 0 {
			chunk = chunk[:end]
		}
		tooLong = tooLong || len(text)+len(chunk) > record.MaxSize
		if !tooLong {
			text = append(text, chunk...)
		}
		if end >= 0 {
			_, _ = r.source.Discard(end + 1)
			return text, tooLong
		}
		_, _ = r.source.Discard(len(chunk))
	}
}
