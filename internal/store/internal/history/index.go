package history

import (
	"io"
	"slices"
	"sort"
	"time"

	"harpan/game"
)

// Index is what a history says, apart from the cards and moves of its games.
type Index struct {
	games    []*Game
	unsorted bool
	byID     map[game.ID]*Game
	resetAt  [ledgerCount]time.Time
	bank     int64
	seenAt   map[Cards]time.Time
	// others are the lines that are neither games nor balances.
	others     []string
	haveOthers map[string]bool
}

// newIndex has room for the games of a file of that size.
func newIndex(size int64) *Index {
	const usualLine = 700
	games := size / usualLine
	return &Index{
		games: make([]*Game, 0, games), byID: make(map[game.ID]*Game, games),
		seenAt: map[Cards]time.Time{}, haveOthers: map[string]bool{},
	}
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

// Since returns the games after a ledger's last reset, oldest first. The games never change.
func (x *Index) Since(l Ledger) []*Game {
	games := x.inOrder()
	first := sort.Search(len(games), func(i int) bool { return games[i].Booked.After(x.resetAt[l]) })
	return slices.Clone(games[first:])
}

func (x *Index) inOrder() []*Game {
	if x.unsorted {
		slices.SortStableFunc(x.games, func(a, b *Game) int { return a.Booked.Compare(b.Booked) })
		x.unsorted = false
	}
	return x.games
}

// add takes a line in, and reports whether it said anything new.
func (x *Index) add(l line) bool {
	switch {
	case l.balance != nil:
		return false
	case l.game != nil:
		return x.addGame(l)
	case x.haveOthers[string(l.text)]:
		return false
	}
	text := string(l.text)
	x.others, x.haveOthers[text] = append(x.others, text), true
	if l.seen != nil {
		if cards := CardsOf(l.seen.Deal); x.seenAt[cards].IsZero() || l.seen.At.Before(x.seenAt[cards]) {
			x.seenAt[cards] = l.seen.At
		}
	}
	if r := l.reset; r != nil && r.at.After(x.resetAt[r.ledger]) {
		x.resetAt[r.ledger] = r.at
		x.bank = 0
		for _, g := range x.Since(Bank) {
			x.pay(g)
		}
	}
	return true
}

func (x *Index) addGame(l line) bool {
	g := l.game
	if x.Has(g.ID) {
		return false
	}
	if g.source = (source{offset: l.offset, length: len(l.text)}); l.offset < 0 {
		g.source.text = string(l.text)
	}
	x.unsorted = x.unsorted || len(x.games) > 0 && g.Booked.Before(x.games[len(x.games)-1].Booked)
	x.games, x.byID[g.ID] = append(x.games, g), g
	x.pay(g)
	return true
}

func (x *Index) pay(g *Game) {
	if kronor, _ := g.Kronor(); g.Booked.After(x.resetAt[Bank]) {
		x.bank += kronor
	}
}

// AfterResets returns t, or the first moment after every reset if t is before
// it. A clock that was set back must not hide new games.
func (x *Index) AfterResets(t time.Time) time.Time {
	for _, at := range x.resetAt {
		if !t.After(at) {
			t = at.Add(time.Millisecond)
		}
	}
	return t
}

// afterAll returns t, or the time of the last game if that is later.
func (x *Index) afterAll(t time.Time) time.Time {
	if games := x.inOrder(); len(games) > 0 && games[len(games)-1].Booked.After(t) {
		t = games[len(games)-1].Booked
	}
	return x.AfterResets(t)
}

// write writes a whole history but for the closing balance. The games' lines come from file.
func (x *Index) write(w io.Writer, file io.ReaderAt) error {
	if _, err := io.WriteString(w, firstLine); err != nil {
		return err
	}
	for _, text := range x.others {
		if err := writeLine(w, []byte(text)); err != nil {
			return err
		}
	}
	var buffer []byte
	for _, g := range x.inOrder() {
		var err error
		if buffer, err = g.source.read(file, buffer); err != nil {
			return err
		}
		if err := writeLine(w, buffer); err != nil {
			return err
		}
	}
	return nil
}

func (x *Index) writeBalance(w io.Writer) error { return writeLine(w, []byte(balanceLine(x.bank))) }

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
