package record

import (
	"slices"
	"strings"

	"harpan/game"
)

// savedRun gathers a saved game or an invitation.
type savedRun struct {
	*block
	rules game.Rules
	taken []textLine
	ended bool
	// overLimit is why the rest is passed over.
	overLimit *Fault
}

func newSavedRun(b *block, first textLine, rules game.Rules) *savedRun {
	r := &savedRun{block: b, rules: rules}
	r.take(first)
	return r
}

func startsWithField(line string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	key, _, _ := cutKey(first)
	return fieldsByKey[key] != nil
}

func (r *savedRun) take(line textLine) bool {
	r.taken = append(r.taken, line)
	if !line.tooLong {
		r.ended = r.add(uncommented(line.text))
	}
	if line.tooLong || r.size > MaxSize {
		r.overLimit = gameTooLarge()
	}
	return true
}

func (r *savedRun) state() state {
	if r.ended || r.overLimit != nil {
		return whole
	}
	return begun
}

// standsAlone tells a game line from moves, such as "53".
func standsAlone(line textLine) bool {
	if !isGameLine(line.text) {
		return false
	}
	_, err := game.ParseMoves(uncommented(line.text))
	return err != nil
}

// finish gives back the game lines that a block without an end has swallowed.
func (r *savedRun) finish() ([]Entry, []textLine) {
	e := Entry{Line: r.taken[0].number, OwnRules: true, kind: wholeGame}
	switch {
	case r.overLimit != nil:
		e.Err = r.overLimit
	case r.ended:
		e.Record, e.Err = r.read()
	default:
		e.Err = r.unfinished()
	}
	var swallowed []textLine
	if first := 1 + slices.IndexFunc(r.taken[1:], standsAlone); first > 0 && !r.ended {
		swallowed = r.taken[first:]
	}
	r.block, r.taken = nil, nil
	return []Entry{e}, swallowed
}

// trails passes over the rest of a game that is over the limit.
func (r *savedRun) trails(line textLine) bool {
	if r.overLimit == nil || r.ended || !line.tooLong && standsAlone(line) {
		return false
	}
	r.ended = HasEndMark(line.text)
	return true
}
