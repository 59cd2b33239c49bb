// Package record writes and reads Harpan's own formats: the saved game, the
// invitation to a deal and a friend's result. docs/files.md describes them.
// Finding a game in other text is the job of package importer.
package record

import (
	"fmt"
	"strings"

	"harpan/game"
)

const (
	// Version is the format that is written, and the newest that is read.
	Version = 1
	// Extension ends the name of a file that holds a game.
	Extension = ".harpan"
	// MaxSize is the longest text of one game that is opened or pasted, in bytes. Harpan's own files may hold longer ones.
	MaxSize = 4 * game.MaxLineSize

	heading = "Harpan game, format "
	endMark = "end"
)

// Format returns a game's text, which ends with a line break.
func Format(r game.Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%d\n", heading, Version)
	for _, f := range fields {
		if value := f.write(&r); value != "" || f.required {
			pair{f.key, value}.writeTo(&text)
		}
	}
	unknown, _, _ := cutAtEndMark(r.Unknown)
	for p := range pairs(unknown) {
		if p.key != "" && fieldsByKey[p.key] == nil {
			p.writeTo(&text)
		}
	}
	text.WriteString(endMark + "\n")
	return text.String()
}
