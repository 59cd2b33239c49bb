package record

import (
	"bufio"
	"io"
	"regexp"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text of a file or stream as UTF-8. A byte-order mark
// selects UTF-16 or UTF-8, and is dropped.
func Decode(r io.Reader) io.Reader { return &decoder{source: bufio.NewReader(r)} }

type decoder struct {
	source *bufio.Reader
	text   io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.text == nil {
		first, err := d.source.Peek(1)
		if err != nil {
			return 0, err
		}
		// BOMOverride waits for three bytes, and a typed "1\n" has only two.
		d.text = d.source
		if first[0] > unicode.MaxASCII {
			d.text = transform.NewReader(d.source, utf.BOMOverride(transform.Nop))
		}
	}
	return d.text.Read(p)
}

var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

// Tidy undoes what chats, e-mail and terminals do within a line: quote marks before it,
// colours, invisible marks, and unusual spaces. Spaces at its ends are kept.
func Tidy(line string) string {
	if strings.Contains(line, "\x1b") {
		line = colourCode.ReplaceAllString(line, "")
	}
	line = strings.Map(func(r rune) rune {
		const zeroWidthSpace, endOfFile = '\u200b', '\x1a'
		switch {
		case unicode.IsSpace(r) || r == zeroWidthSpace || r == '`' || r == endOfFile:
			return ' '
		case r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
			return -1
		default:
			return r
		}
	}, line)
	if rest := strings.TrimLeft(line, " >|"); strings.ContainsAny(line[:len(line)-len(rest)], ">|") {
		return rest
	}
	return line
}

// cleaned returns a text with each line tidied and without its comment.
func cleaned(text string) string {
	var lines strings.Builder
	lines.Grow(len(text) + 1)
	for line := range strings.FieldsFuncSeq(text, isLineBreak) {
		line, _, _ = strings.Cut(Tidy(line), "#")
		lines.WriteString(line)
		lines.WriteByte('\n')
	}
	return lines.String()
}

// isLineBreak reports whether a character ends a line on some system.
func isLineBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}
