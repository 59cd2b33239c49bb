package history

import (
	"io"
	"slices"
	"time"

	"harpan/game"
)

// Index is what a history says, apart from the cards and moves of its games.
type Index struct {
	games    []*Game
	unsorted bool
	// partial is true of the index of a file's end.
	partial bool
	byID    map[game.ID]*Game
	resetAt [ledgerCount]time.Time
	bank    int64
	seenAt  map[Cards]time.Time
	undone  map[reset]bool
	// others are the lines that are neither games nor balances.
	others     []other
	haveOthers map[string]bool
}

type other struct {
	entry
	text string
}

// newIndex has room for the games of a file of that size.
func newIndex(size int64) *Index {
	const usualLine = 700
	games := size / usualLine
	return &Index{
		games: make([]*Game, 0, games), byID: make(map[game.ID]*Game, games),
		seenAt: map[Cards]time.Time{}, undone: map[reset]bool{}, haveOthers: map[string]bool{},
	}
}

// with returns a new index of all that x and more say, and whether more said anything new.
func (x *Index) with(more *Index) (both *Index, changed bool) {
	both = newIndex(0)
	for _, part := range []*Index{x, more} {
		changed = false
		for _, o := range part.others {
			changed = both.addOther(o) || changed
		}
		for _, g := range part.games {
			changed = both.addGame(g) || changed
		}
	}
	return both, changed
}

// indexOf returns an index of sound lines.
func indexOf(lines ...string) (*Index, error) {
	x := newIndex(0)
	for _, text := range lines {
		e, err := parseLine([]byte(text))
		if err != nil {
			return nil, err
		}
		x.add(line{e, []byte(text), -1})
	}
	return x, nil
}

// Bank returns the sum of the Vegas results since the bank was last reset.
func (x *Index) Bank() int64 { return x.bank }

// Has reports whether a game is booked.
func (x *Index) Has(id game.ID) bool { return x.byID[id] != nil }

// Any reports whether some game with these cards, even before a reset, is of the kind.
func (x *Index) Any(cards Cards, ofKind func(*Game) bool) bool {
	return slices.ContainsFunc(x.games, func(g *Game) bool { return g.Cards == cards && ofKind(g) })
}

// SeenAt returns when the cards were first seen through, or zero.
func (x *Index) SeenAt(cards Cards) time.Time { return x.seenAt[cards] }

// ResetAt returns when a ledger was last reset, or zero.
func (x *Index) ResetAt(l Ledger) time.Time { return x.resetAt[l] }

// All returns every game, oldest first. The slice must not be changed or kept.
func (x *Index) All() []*Game { return x.inOrder() }

func (x *Index) inOrder() []*Game {
	if x.unsorted {
		slices.SortStableFunc(x.games, func(a, b *Game) int { return a.Booked.Compare(b.Booked) })
		x.unsorted = false
	}
	return x.games
}

func (x *Index) add(l line) {
	switch {
	case l.game != nil:
		l.game.source = (source{offset: l.offset, length: len(l.text)})
		if l.offset < 0 {
			l.game.source.text = string(l.text)
		}
		x.addGame(l.game)
	case l.balance == nil:
		x.addOther(other{l.entry, string(l.text)})
	}
}

// addOther reports whether the line said anything new.
func (x *Index) addOther(o other) bool {
	if x.haveOthers[o.text] || o.reset != nil && x.undone[*o.reset] {
		return false
	}
	x.others, x.haveOthers[o.text] = append(x.others, o), true
	switch {
	case o.seen != nil:
		if cards := CardsOf(o.seen.Deal); x.seenAt[cards].IsZero() || o.seen.At.Before(x.seenAt[cards]) {
			x.seenAt[cards] = o.seen.At
		}
	case o.undone != nil:
		// The reset's own line goes, so that versions that know nothing of undoing agree.
		x.undone[*o.undone] = true
		x.others = slices.DeleteFunc(x.others, func(old other) bool { return old.reset != nil && *old.reset == *o.undone })
		x.applyResets()
	case o.reset != nil:
		x.applyResets()
	}
	return true
}

func (x *Index) applyResets() {
	x.resetAt, x.bank = [ledgerCount]time.Time{}, 0
	for _, o := range x.others {
		if r := o.reset; r != nil && r.at.After(x.resetAt[r.ledger]) {
			x.resetAt[r.ledger] = r.at
		}
	}
	for _, g := range x.games {
		x.bank += x.kronorOf(g)
	}
}

// addGame reports whether the game was new, or corrected one.
func (x *Index) addGame(g *Game) bool {
	if old := x.byID[g.ID]; old != nil {
		if !g.corrects(old) {
			return false
		}
		x.games[slices.Index(x.games, old)], x.byID[g.ID], x.unsorted = g, g, true
		x.bank += x.kronorOf(g) - x.kronorOf(old)
		return true
	}
	x.unsorted = x.unsorted || len(x.games) > 0 && g.Booked.Before(x.games[len(x.games)-1].Booked)
	x.games, x.byID[g.ID] = append(x.games, g), g
	x.bank += x.kronorOf(g)
	return true
}

// kronorOf returns what a game adds to the bank as it now stands.
func (x *Index) kronorOf(g *Game) int64 {
	if kronor, _ := g.Kronor(); g.Booked.After(x.resetAt[Bank]) {
		return kronor
	}
	return 0
}

// lacking returns the games of an earlier index that x does not have.
func (x *Index) lacking(earlier *Index) []*Game {
	return slices.DeleteFunc(slices.Clone(earlier.inOrder()), func(g *Game) bool { return x.Has(g.ID) })
}

// write writes a whole history. The games' lines come from file.
func (x *Index) write(w io.Writer, file io.ReaderAt) error {
	if _, err := io.WriteString(w, firstLine); err != nil {
		return err
	}
	for _, o := range x.others {
		if err := writeLine(w, []byte(o.text)); err != nil {
			return err
		}
	}
	var buffer []byte
	for _, g := range x.inOrder() {
		var err error
		if buffer, err = g.source.read(file, buffer); err != nil {
			return err
		}
		if g.redated {
			buffer = bookedAt(buffer, g.Booked)
		}
		if err := writeLine(w, buffer); err != nil {
			return err
		}
	}
	return writeLine(w, []byte(balanceLine(x.bank)))
}

// size is the number of bytes in the index's lines.
func (x *Index) size() (size int64) {
	for _, o := range x.others {
		size += int64(len(o.text)) + 1
	}
	for _, g := range x.games {
		size += int64(g.source.length) + 1
	}
	return size + int64(len(firstLine)+len(balanceLine(x.bank))+1)
}

func writeLine(w io.Writer, text []byte) error {
	if _, err := w.Write(text); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func (s source) read(file io.ReaderAt, buffer []byte) ([]byte, error) {
	if s.offset < 0 {
		return append(buffer[:0], s.text...), nil
	}
	buffer = slices.Grow(buffer[:0], s.length)[:s.length]
	_, err := file.ReadAt(buffer, s.offset)
	return buffer, err
}
