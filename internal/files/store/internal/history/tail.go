package history

import (
	"io"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
)

// Tail is what the end of a history says. Reading it takes the same time however long the history is.
type Tail struct {
	Bank int64

	ids map[game.ID]bool
	// from is when its first game was booked, or zero if the tail is the whole history.
	from time.Time
}

// ReadTail reads the end of the history. It reports false if the whole of it must be read to know the bank.
func (l *Log) ReadTail() (Tail, bool) {
	const size = 64 << 10
	f, info, err := disk.Open(l.Path, MaxSize)
	if err != nil {
		return Tail{}, disk.IsAbsent(err)
	}
	defer f.Close()
	r := newReader(io.NewSectionReader(f, 0, info.Size()), 0)
	if r.heading() != nil {
		return Tail{}, false
	}
	start := max(info.Size()-size, 0)
	if start > 0 {
		r = newReader(io.NewSectionReader(f, start, size), start)
		if _, err := r.next(); err != nil { // part of a line
			return Tail{}, false
		}
	}
	tail := Tail{ids: map[game.ID]bool{}}
	err = r.each(func(next line) {
		if next.game != nil {
			tail.ids[next.game.ID] = true
			if start > 0 && tail.from.IsZero() {
				tail.from = next.game.Booked
			}
		}
	})
	if err != nil || r.damagedLines > 0 || r.balance == nil || start > 0 && tail.from.IsZero() {
		return Tail{}, false
	}
	tail.Bank = *r.balance
	return tail, true
}

// Glance calls look with the tail, if that is enough to know the bank and the
// history has not been read in full, and reports whether it did.
func (l *Log) Glance(look func(Tail)) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.index != nil {
		return false
	}
	tail, enough := l.ReadTail()
	if enough {
		look(tail)
	}
	return enough
}

// Has reports whether a game is among the last booked.
func (t Tail) Has(id game.ID) bool { return t.ids[id] }

// Covers reports whether the game would be in the tail if it had been counted.
func (t Tail) Covers(r game.Record) bool {
	return r.Practice || r.Started.IsZero() || r.Started.After(t.from) || t.Has(r.ID)
}
