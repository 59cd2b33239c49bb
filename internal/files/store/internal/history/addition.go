package history

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"harpan/internal/files/record"
)

// Addition is lines to merge with a history: an export, or the undoing of a reset.
type Addition struct {
	// Damaged is the number of places where something was lost.
	Damaged int

	index    *Index
	occasion string // names the backup
}

// The files that are most easily taken for an export. Both are also [ErrNoHistory].
var (
	ErrOneGame = fmt.Errorf("%w, but one saved game", ErrNoHistory)
	ErrTable   = fmt.Errorf("%w, but a CSV table, which lacks the moves", ErrNoHistory)
)

var tableHeading = pattern(`started\W+ended\W+deal\W+draw`)

// ReadExport reads all that can be read of an export, whatever text surrounds it.
func ReadExport(exported io.Reader) (Addition, error) {
	const searched = 1 << 20 // for the first sign of a history
	r, x := newReader(record.Decode(exported), 0), newIndex(0)
	var closing *int64
	visit := func(l line) {
		l.offset = -1
		if l.balance != nil {
			closing = l.balance
		}
		x.add(l)
	}
	start, err := r.source.Peek(r.source.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return Addition{}, err
	}
	start = slices.Clone(start)
	for more := true; more; {
		unsure := r.offset <= searched
		if more, err = r.step(visit); err != nil {
			return Addition{}, err
		}
		if unsure && (!more || r.offset > searched) && r.soundLines+len(r.mender.versions) == 0 && !headingText().Match(r.mender.words) {
			return Addition{}, whatElse(start)
		}
	}
	for _, version := range r.mender.versions {
		if err := checkVersion(version); err != nil {
			return Addition{}, err
		}
	}
	a := Addition{Damaged: r.mender.lost, index: x, occasion: importing}
	// The closing balance shows that no line is missing, unless several exports were joined.
	if closing == nil || *closing != x.bank && len(r.mender.versions) <= 1 {
		a.Damaged = max(a.Damaged, 1)
	}
	return a, nil
}

func whatElse(start []byte) error {
	switch {
	case tableHeading().Match(start):
		return ErrTable
	case gameStart().Match(start):
		return ErrOneGame
	default:
		return ErrNoHistory
	}
}

// Undoing takes back the reset that a ledger had at that moment.
func Undoing(ledger Ledger, at time.Time) Addition {
	r, x := reset{ledger, at.UTC()}, newIndex(0)
	x.addOther(other{entry{undone: &r}, r.undoneLine()})
	return Addition{index: x, occasion: "undo"}
}

// Standing is what the player sees of a history.
type Standing struct {
	Bank int64
	// Games are the counted ones in the statistics.
	Games                      int
	BankReset, StatisticsReset time.Time
}

// Standing returns the index's.
func (x *Index) Standing() Standing {
	s := Standing{Bank: x.bank, BankReset: x.resetAt[Bank], StatisticsReset: x.resetAt[Statistics]}
	for _, g := range x.games {
		if !g.Practice && g.Booked.After(s.StatisticsReset) {
			s.Games++
		}
	}
	return s
}

// Effect is what an addition does to a history.
type Effect struct {
	Before, After Standing
	// Added games are new, and Skipped ones were there already.
	Added, Skipped int
	// Hidden counts the games that a reset takes out of the statistics, and AddedHidden the added ones that are before a reset.
	Hidden, AddedHidden int
	// AddedTries counts the new tries at puzzles and exercises.
	AddedTries int
	// Damaged is the addition's.
	Damaged int
	// Changes is false if the history has it all.
	Changes bool
	// Backup is the path of the history as it was, once the addition is made.
	Backup string
}

func (a Addition) to(x *Index) (*Index, Effect) {
	both, changes := x.with(a.index)
	e := Effect{Before: x.Standing(), After: both.Standing(), Added: len(both.games) - len(x.games), Damaged: a.Damaged, Changes: changes}
	e.Skipped, e.AddedTries = len(a.index.games)-e.Added, len(both.Tries())-len(x.Tries())
	for _, g := range x.games {
		if !g.Practice && g.Booked.After(e.Before.StatisticsReset) && !both.byID[g.ID].Booked.After(e.After.StatisticsReset) {
			e.Hidden++
		}
	}
	for _, g := range both.games[len(x.games):] {
		if !g.Booked.After(e.After.StatisticsReset) {
			e.AddedHidden++
		}
	}
	return both, e
}

// Preview returns what [Log.Merge] would do now.
func (l *Log) Preview(a Addition) (e Effect, err error) {
	err = l.View(func(x *Index) error {
		_, e = a.to(x)
		return nil
	})
	return e, err
}

// Merge makes the whole addition after a backup, or on an error none of it.
func (l *Log) Merge(a Addition, now time.Time) (e Effect, err error) {
	err = l.change(func() (err error) {
		var both *Index
		both, e = a.to(l.index)
		switch {
		case !e.Changes:
			return nil
		case both.size() > MaxSize:
			return errTooLarge
		case l.flaw != missing:
			if e.Backup, err = l.backUp(a.occasion, now); err != nil {
				return err
			}
		}
		return l.rewrite(both)
	})
	if err != nil {
		return Effect{}, err
	}
	if a.occasion == importing && e.Backup != "" {
		l.dropOldImportBackups(e.Backup)
	}
	return e, nil
}
