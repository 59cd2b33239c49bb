package history

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
)

// Unbooked is what waits to be added to the history.
type Unbooked struct {
	Games []game.Record
	Seen  []Sighting
	Tries []Try
	// BookedBefore has the booking time of the games that a history had, before it was replaced.
	BookedBefore map[game.ID]time.Time
}

// Empty reports whether nothing waits.
func (u Unbooked) Empty() bool { return len(u.Games)+len(u.Seen)+len(u.Tries) == 0 }

// bookingTime returns when one of the games will be booked. One that is booked again stays on its side of each reset.
func (u Unbooked) bookingTime(x *Index, r game.Record) time.Time {
	if at, again := u.BookedBefore[r.ID]; again {
		return at
	}
	return x.AfterResets(r.Ended)
}

// lines returns those that the index lacks.
func (u Unbooked) lines(x *Index) ([]string, error) {
	var lines []string
	for _, r := range u.Games {
		if x.Has(r.ID) {
			continue
		}
		line, err := gameLine(r, u.bookingTime(x, r))
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	for _, s := range u.Seen {
		if x.SeenAt(CardsOf(s.Deal)).IsZero() {
			lines = append(lines, s.line())
		}
	}
	return append(lines, x.missingTries(u.Tries)...), nil
}

func (u Unbooked) addedTo(x *Index) (*Index, error) {
	lines, err := u.lines(x)
	if err != nil || len(lines) == 0 {
		return x, err
	}
	more, err := indexOf(lines...)
	if err != nil {
		return nil, err
	}
	all, _ := x.with(more)
	return all, nil
}

// Book adds what waits. It asks for that when it has the lock and has called Changed.
func (l *Log) Book(waiting func() Unbooked) error {
	return l.change(func() error {
		lines, err := waiting().lines(l.index)
		if err != nil {
			return err
		}
		return l.append(lines)
	})
}

// append adds lines and the new balance in one write. The index learns of them only from the file.
func (l *Log) append(lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	balance := l.index.bank
	for _, text := range lines {
		switch e, err := parseLine([]byte(text)); {
		case err != nil:
			return err
		case e.game != nil:
			balance += l.index.kronorOf(e.game)
		case e.reset != nil && e.reset.ledger == Bank:
			balance = 0
		}
	}
	text := strings.Join(append(lines, balanceLine(balance)), "\n") + "\n"
	switch {
	case l.flaw == missing:
		return l.Disk.WriteText(l.Path, firstLine+text)
	case l.seen.info.Size()+int64(len(text)) > MaxSize:
		return errTooLarge
	default:
		return l.Disk.Append(l.Path, l.seen.info.Size(), text)
	}
}

// Reset starts a ledger afresh, after it has written the whole history to a
// backup, whose path it returns.
func (l *Log) Reset(ledger Ledger, now time.Time) (backup string, err error) {
	err = l.change(func() (err error) {
		if backup, err = l.backUp(ledgerNames[ledger]+"-reset", now); err != nil {
			return err
		}
		if !l.index.isAhead(now) {
			return l.append([]string{l.index.nextReset(ledger, now).line()})
		}
		// A reset dated after a fast clock's games would hide another device's until that date.
		back := l.index.broughtBack(now)
		r := back.nextReset(ledger, now)
		back.addOther(other{entry{reset: &r}, r.line()})
		return l.rewrite(back)
	})
	if err != nil {
		return "", err
	}
	return backup, nil
}

// Export writes the history, and with it what could not be booked.
func (l *Log) Export(w io.Writer, waiting func() Unbooked) error {
	return l.View(func(x *Index) error { return export(w, x, l.file, waiting()) })
}

// Rescue is like Export, but if the history cannot be read it writes only what could not be booked.
func (l *Log) Rescue(w io.Writer, waiting func() Unbooked) error {
	read := false
	err := l.Export(w, func() Unbooked {
		read = true
		return waiting()
	})
	if read {
		return err
	}
	return export(w, newIndex(0), nil, waiting())
}

func export(w io.Writer, x *Index, file io.ReaderAt, waiting Unbooked) error {
	all, err := waiting.addedTo(x)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(w)
	if err := all.write(buffer, file); err != nil {
		return err
	}
	return buffer.Flush()
}

// ErrNoSuchGame says that the history has no game with that id.
var ErrNoSuchGame = errors.New("the history has no such game")

// Record returns a whole game.
func (l *Log) Record(id game.ID) (r game.Record, err error) {
	err = l.View(func(x *Index) error {
		if !x.Has(id) {
			return ErrNoSuchGame
		}
		text, err := x.byID[id].source.read(l.file, nil)
		if err == nil {
			r, err = record.ParseGame(string(text))
		}
		return err
	})
	return r, err
}
