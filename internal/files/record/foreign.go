package record

import (
	"slices"
	"strings"

	"harpan/game"
)

// pickle matches the start of PySol's saved games: its own name, pickled by Python.
var pickle = pattern(`^(?:(?s:.){0,16}[\x00-\x07]PySol|(?:V|S')PySol(?:FC)?'?(?:[\r\n]|$))`)

// signatures begin the pictures and documents that are most likely to be given by mistake.
var signatures = []string{"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "%PDF-", "PK\x03\x04", "<svg"}

// foreignStart returns a fault if a file that begins so cannot be ours.
func foreignStart(head string) *Fault {
	switch {
	case slices.ContainsFunc(signatures, func(s string) bool { return strings.HasPrefix(head, s) }):
		return notText()
	case strings.Contains(head[:min(len(head), 64)], "PySol") && pickle().MatchString(head):
		return otherProgram("PySolFC")
	}
	return nil
}

// foreignFile also knows data of any other kind: most of it lies in lines with control characters.
func foreignFile(text string) *Fault {
	if fault := foreignStart(text); fault != nil {
		return fault
	}
	const sample = 64 << 10
	head := text[:min(len(text), sample)]
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", r) }
	data := 0
	for line := range strings.Lines(head) {
		if strings.ContainsFunc(line, isControl) {
			data += len(line)
		}
	}
	if first, _, _ := strings.Cut(head, "\n"); data > len(head)/2 && !isGameLine(first) {
		return notText()
	}
	return nil
}

// xmlRun passes over a document in XML, as KPat's saved games are.
type xmlRun struct {
	line          int
	kpat, picture bool
	ended         bool
}

var (
	opensXML = pattern(`^\s*<(?:\?xml|!DOCTYPE kpat|kpat-game|dealer\s)`)
	kpatTag  = pattern(`<(?:!DOCTYPE kpat|kpat-game|dealer\s)`)
	lastTag  = pattern(`</(?:kpat-game|dealer|svg)>`)
)

func openXML(line textLine, _ game.Rules) gatherer {
	if !strings.Contains(line.text, "<") || !opensXML().MatchString(line.text) {
		return nil
	}
	r := &xmlRun{line: line.number}
	r.take(line)
	return r
}

func (r *xmlRun) take(line textLine) bool {
	if !strings.ContainsAny(line.text, "<>=") && !r.picture {
		return false
	}
	r.kpat = r.kpat || kpatTag().MatchString(line.text)
	r.picture = r.picture || strings.Contains(line.text, "<svg")
	r.ended = lastTag().MatchString(line.text)
	return true
}

func (r *xmlRun) state() state {
	if r.ended {
		return whole
	}
	return begun
}

func (r *xmlRun) finish() ([]Entry, []textLine) {
	e := Entry{Line: r.line, kind: wholeBoard}
	switch {
	case r.kpat:
		e.Err = otherProgram("KPat")
	case r.picture:
		e.Err = notText()
	default:
		e.kind, e.Err = talk, ErrNoGame
	}
	return []Entry{e}, nil
}

func (*xmlRun) trails(textLine) bool { return false }
