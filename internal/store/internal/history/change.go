package history

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/record"
)

// Unbooked is what waits to be added to the history.
type Unbooked struct {
	Games []game.Record
	Seen  []Sighting
}

// Empty reports whether nothing waits.
func (u Unbooked) Empty() bool { return len(u.Games)+len(u.Seen) == 0 }

// lines returns those that the index lacks.
func (u Unbooked) lines(x *Index) ([]string, error) {
	var lines []string
	for _, r := range u.Games {
		if x.Has(r.ID) {
			continue
		}
		line, err := gameLine(r, x.AfterResets(r.Ended))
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
	return lines, nil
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
			kronor, _ := e.game.Kronor()
			balance += kronor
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
	err = l.change(func() error {
		backup = unusedPath(filepath.Join(filepath.Dir(l.Path), "backups",
			fmt.Sprintf("history-before-%s-reset-%s", ledgerNames[ledger], now.Format("2006-01-02-150405"))))
		if err := l.Disk.Replace(backup, func(w io.Writer) error { return l.writeAll(w, nil) }); err != nil {
			return err
		}
		return l.append([]string{reset{ledger, l.index.afterAll(now)}.line()})
	})
	if err != nil {
		return "", err
	}
	return backup, nil
}

func unusedPath(stem string) string {
	path := stem + ".txt"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.txt", stem, n)
	}
}

// Export writes the history, and with it what could not be booked.
func (l *Log) Export(w io.Writer, waiting func() Unbooked) error {
	return l.View(func(x *Index) error {
		lines, err := waiting().lines(x)
		if err != nil {
			return err
		}
		if len(lines) > 0 {
			l.seen = snapshot{} // the index gets lines that the file lacks
		}
		buffer := bufio.NewWriter(w)
		err = l.writeAll(buffer, func(w io.Writer) error {
			_, err := x.merge(w, newReader(strings.NewReader(strings.Join(lines, "\n")), 0))
			return err
		})
		if err != nil {
			return err
		}
		return buffer.Flush()
	})
}

// Merged counts what an import met.
type Merged struct {
	Added, Known, Damaged int
	changed               bool
}

var errNothingNew = errors.New("nothing new")

// Import adds the games and resets of an exported history: all that can be read, or on an error none.
func (l *Log) Import(exported io.Reader) (Merged, error) {
	r := newReader(record.Decode(exported), 0)
	if err := r.heading(); err != nil {
		return Merged{}, err
	}
	var merged Merged
	err := l.change(func() error {
		if l.flaw != missing {
			r.offset += l.seen.info.Size() // the limit is for the two together
		}
		return l.rewrite(func(w io.Writer) (err error) {
			if merged, err = l.index.merge(w, r); err == nil && !merged.changed {
				return errNothingNew
			}
			return err
		})
	})
	if err != nil && !errors.Is(err, errNothingNew) {
		return Merged{}, err
	}
	if merged.Damaged = r.damagedLines; r.balance == nil {
		merged.Damaged = max(merged.Damaged, 1)
	}
	return merged, nil
}

// merge adds r's lines to the index and writes the new ones. The index can no
// longer find its games in the file afterwards.
func (x *Index) merge(w io.Writer, r *reader) (Merged, error) {
	var merged Merged
	err := r.each(func(l line) error {
		isNew := x.add(l)
		switch {
		case l.game != nil && isNew:
			merged.Added++
		case l.game != nil:
			merged.Known++
		}
		if !isNew {
			return nil
		}
		merged.changed = true
		return writeLine(w, l.text)
	})
	return merged, err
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
			r, err = record.Parse(string(text), game.Rules{})
		}
		return err
	})
	return r, err
}
