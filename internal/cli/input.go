package cli

import (
	"fmt"
	"iter"
	"os"

	"harpan/game"
	"harpan/internal/files/importer"
)

// place is where in the input a game stands.
type place struct {
	// File is empty for standard input.
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
}

func (p place) String() string {
	if p.File == "" {
		return fmt.Sprint("line ", p.Line)
	}
	return fmt.Sprintf("%s, line %d", p.File, p.Line)
}

// aboutWholeFile reports whether there is no line to name, as when a file cannot be opened.
func (p place) aboutWholeFile() bool { return p.Line == 0 }

// question is a game to answer, or the reason why it could not be read.
type question struct {
	place
	record game.Record
	err    error
}

const standardInput = "-"

// questions yields the games in the files, or in standard input if none is named.
func (p Program) questions(files []string, rules game.Rules) iter.Seq[question] {
	if len(files) == 0 {
		files = []string{standardInput}
	}
	return func(yield func(question) bool) {
		for _, name := range files {
			if !p.readQuestions(name, rules, yield) {
				return
			}
		}
	}
}

func (p Program) readQuestions(name string, rules game.Rules, yield func(question) bool) (goOn bool) {
	source, shownName, scan := p.In, "", importer.Stream
	if name != standardInput {
		file, err := os.Open(name)
		if err != nil {
			return yield(question{err: err})
		}
		defer file.Close()
		source, shownName = file, name
		// A named pipe is answered line by line, like standard input.
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			scan = importer.File
		}
	}
	for e := range scan(source, rules) {
		if !yield(question{place{shownName, e.Line}, e.Record, e.Err}) {
			return false
		}
	}
	return true
}
