// Package record writes and reads games as text: the autosave, the shared file,
// the history entry and a friend's result. It also reads game lines, and boards
// in other programs' layouts. docs/files.md and docs/commands.md describe them.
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
	// MaxSize is the longest text of one game that is read, in bytes.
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

// Invitation returns one line that names a deal and the rules to play it by.
func Invitation(deal game.Deal, rules game.Rules) string {
	return fmt.Sprintf("Harpan deal %v (draw %v, scoring %v, passes %v, runs %s)",
		deal, rules.Draw, rules.Scoring, rules.Passes, runsName(rules))
}

