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

	games *Index
	// from is when its first game was booked, or zero if the tail is the whole history.
	from time.Time
}

// readTail reads the end of the history. It reports false if the whole of it must be read to know the bank.
func (l *Log) readTail() (Tail, bool) {
	const size = 64 << 10
	f, info, err := disk.Open(l.Path, MaxSize)
	if err != nil {
		return Tail{games: newIndex(0)}, disk.IsAbsent(err)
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
	tail := Tail{games: newIndex(0)}
	tail.games.partial = start > 0
	err = r.each(func(next line) {
		if next.game != nil {
			tail.games.addGame(next.game)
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

// ViewTail calls look with the tail, and reports whether that was enough: to know the bank, to see
// that the file has only grown, and for look. Once the history has been read in full it never is.
func (l *Log) ViewTail(look func(Tail) (enough bool)) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.index != nil || l.seen.info != nil {
		return false
	}
	tail, enough := l.readTail()
	if !enough || l.known != nil && !tail.follows(l.known) {
		return false
	}
	l.known = tail.games
	return look(tail)
}

// follows reports whether the tail has all the games of an earlier one, but for those that the file has grown past.
func (t Tail) follows(earlier *Index) bool {
	gone := t.games.lacking(earlier)
	if len(gone) == 0 {
		return true
	}
	return len(gone) < len(earlier.games) && !gone[len(gone)-1].Booked.After(t.from)
}

// Has reports whether a game is among the last booked.
func (t Tail) Has(id game.ID) bool { return t.games.Has(id) }

// Covers reports whether the game would be in the tail if it had been counted.
func (t Tail) Covers(r game.Record) bool {
	return r.Practice || r.Started.IsZero() || r.Started.After(t.from) || t.Has(r.ID)
}
