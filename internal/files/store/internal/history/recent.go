package history

import "slices"

// AnyRecent reports whether a game of some kind has been booked. Unless the history has been read
// already, it looks only at the tail, which holds the last fifty games or so.
func (l *Log) AnyRecent(ofKind func(*Game) bool) (found bool, err error) {
	l.mu.Lock()
	isRead := l.index != nil
	l.mu.Unlock()
	if !isRead {
		if tail, enough := l.readTail(); enough {
			return slices.ContainsFunc(tail.games.All(), ofKind), nil
		}
	}
	err = l.View(func(x *Index) error {
		found = slices.ContainsFunc(x.All(), ofKind)
		return nil
	})
	return found, err
}
