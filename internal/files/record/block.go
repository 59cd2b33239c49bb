package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"harpan/game"
)

// opening matches how a saved game or an invitation begins.
var opening = regexp.MustCompile(`(?i)harpan\s+(?:(game,?\s+format)\b|deal\s+(?:\d|[atjqk]\S\s))`)

// block is the lines of a saved game or an invitation, from its opening on.
type block struct {
	invitation bool
	lines      []string
	size       int
}

// openBlock returns an empty block and the text from its opening on, or nil if the text opens none.
func openBlock(text string) (*block, string) {
	if !strings.ContainsAny(text, "pP") { // no game line has one, and the search is slow
		return nil, ""
	}
	at := opening.FindStringSubmatchIndex(text)
	if at == nil {
		return nil, ""
	}
	return &block{invitation: at[2] < 0}, text[at[0]:]
}

// add takes the next line, and reports whether it was the last.
func (b *block) add(line string) bool {
	b.lines = append(b.lines, line)
	b.size += len(line) + 1
	if b.invitation {
		return strings.Contains(line, ")")
	}
	return HasEndMark(line)
}

// read returns the game of a whole block.
func (b *block) read() (game.Record, error) {
	if !b.invitation {
		r, err := ParseGame(strings.Join(b.lines, "\n"))
		if len(r.Moves) > game.MaxLineSize/2 {
			return game.Record{}, gameTooLarge()
		}
		return r, err
	}
	read := readInvitation
	r, err := read(strings.Join(b.lines, " "))
	if err != nil {
		if glued, gluedErr := read(b.glued()); gluedErr == nil {
			return glued, nil
		}
	}
	return r, err
}

// glued joins lines that were broken at a fixed width, even within a word.
func (b *block) glued() string {
	var text strings.Builder
	for _, line := range b.lines {
		first, _, _ := strings.Cut(line, " ")
		if _, _, isKey := cutKey(first); isKey {
			text.WriteByte(' ')
		}
		text.WriteString(line)
	}
	return text.String()
}

// unfinished returns the error for a block that lacks its last line.
func (b *block) unfinished() error {
	if b.invitation {
		return fmt.Errorf("%w: the deal's rules, in brackets, are not all there", ErrCutOff)
	}
	// A later format may end in another way.
	if m := version.FindStringSubmatch(strings.Join(b.lines, " ")); m != nil && isNewer(m[1]) {
		return newerVersion(m[1])
	}
	return fmt.Errorf("%w: its last line, %q, is missing", ErrCutOff, endMark)
}

var version = regexp.MustCompile(`(?i)^harpan\s+game,?\s+format\s+([1-9]\d{0,8})\b`)

func isNewer(number string) bool {
	n, _ := strconv.Atoi(number) // at most nine digits
	return n > Version
}

func newerVersion(number string) error {
	return fmt.Errorf("%w: the game has format %s, and this version reads up to %d", ErrNewerVersion, number, Version)
}

var invitation = regexp.MustCompile(`(?i)^harpan\s+deal\s([^()]*)\(([^()]*)\)`)

func readInvitation(text string) (game.Record, error) {
	wrong := fmt.Errorf("a deal with its rules is written as %q", Invitation(game.DealNumber(4711).Deal(), game.DefaultRules()))
	m := invitation.FindStringSubmatch(text)
	if m == nil {
		return game.Record{}, wrong
	}
	deal, err := game.ParseDeal(m[1])
	if err != nil {
		return game.Record{}, err
	}
	d := draft{Record: dealt(deal, game.Rules{}, nil)}
	keys := []string{"draw", "scoring", "passes", "runs"}
	rules := strings.FieldsFunc(m[2], func(r rune) bool { return strings.ContainsRune(" ,;:", r) })
	if len(rules) != 2*len(keys) {
		return game.Record{}, wrong
	}
	for i, key := range keys {
		if !strings.EqualFold(rules[2*i], key) {
			return game.Record{}, wrong
		}
		if err := d.set(pair{key, rules[2*i+1]}); err != nil {
			return game.Record{}, err
		}
	}
	return d.Record, nil
}

// dealt returns the record of a deal that was named, with all its moves played.
func dealt(deal game.Deal, rules game.Rules, moves []game.Move) game.Record {
	return game.Record{Facts: game.Facts{Origin: game.ChosenDeal}, Rules: rules, Deal: deal, Moves: moves, Cursor: len(moves)}
}
