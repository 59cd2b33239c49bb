package importer

import (
	"slices"
	"strings"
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
	if strings.Contains(head, "<kpat-game") || strings.Contains(head, "<dealer ") {
		return otherProgram("KPat")
	}
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", r) }
	data := 0
	for line := range strings.Lines(head) {
		if strings.ContainsFunc(line, isControl) {
			data += len(line)
		}
	}
	if first, _, _ := strings.Cut(head, "\n"); data > len(head)/2 && !isGameLine(newLine(1, first, false).text) {
		return notText()
	}
	return nil
}
