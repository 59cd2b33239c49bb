package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"harpan/game"
)

// textLine is a line of the input, tidied but with its comment.
type textLine struct {
	text string
	// number counts from 1.
	number  int
	tooLong bool
}

// lineReader splits a stream at LF, CR and CRLF. It holds no more of a line than the limit.
type lineReader struct {
	source  *bufio.Reader
	number  int
	afterCR bool
	done    bool
	err     error
}

// atHand reports whether the next line has begun to come, so that its sender is not waiting for an answer.
func (r *lineReader) atHand() bool {
	buffered, _ := r.source.Peek(r.source.Buffered()) // what is buffered can be had
	if r.afterCR {
		buffered = bytes.TrimPrefix(buffered, []byte("\n"))
	}
	return len(buffered) > 0
}

// read returns the next line, not yet tidied. Of one that is too long it returns the start.
func (r *lineReader) read() textLine {
	r.number++
	var line []byte
	for tooLong := false; ; {
		if _, err := r.source.Peek(1); err != nil {
			r.done = true
			if !errors.Is(err, io.EOF) {
				r.err, line = err, nil // half a line could pass for a whole one
			}
			return textLine{string(line), r.number, tooLong}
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
		tooLong = tooLong || len(line)+len(chunk) > game.MaxLineSize
		if !tooLong {
			line = append(line, chunk...)
		}
		if end >= 0 {
			_, _ = r.source.Discard(end + 1)
			return textLine{string(line), r.number, tooLong}
		}
		_, _ = r.source.Discard(len(chunk))
	}
}
