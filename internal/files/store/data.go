package store

import (
	"io"
	"time"

	"harpan/internal/files/store/internal/history"
	"harpan/internal/zone"
)

type (
	// Addition is an export that has been read, or the undoing of a reset.
	Addition = history.Addition
	// Effect is what an addition does to the history.
	Effect = history.Effect
	// Standing is the bank, the number of games and the last resets.
	Standing = history.Standing
)

// Standing returns that of the booked games.
func (s *Store) Standing() (standing Standing, err error) {
	_ = s.historySaver.now() // the player has been told if it fails
	err = s.log.View(func(x *history.Index) error {
		standing = x.Standing()
		return nil
	})
	return standing, err
}

// ResetBank sets the bank to 0, and returns the path of a backup of the history as it was.
func (s *Store) ResetBank() (backup string, err error) { return s.reset(history.Bank) }

// ResetStatistics empties the statistics and the list of games but leaves the
// bank, and returns the path of a backup of the history as it was.
func (s *Store) ResetStatistics() (backup string, err error) { return s.reset(history.Statistics) }

func (s *Store) reset(ledger history.Ledger) (string, error) {
	if err := s.historySaver.now(); err != nil {
		return "", err
	}
	return s.log.Reset(ledger, zone.Local(time.Now()))
}

// UndoBankReset takes back the bank's reset of that moment, and keeps the games since.
func UndoBankReset(at time.Time) Addition { return history.Undoing(history.Bank, at) }

// UndoStatisticsReset is like [UndoBankReset].
func UndoStatisticsReset(at time.Time) Addition { return history.Undoing(history.Statistics, at) }

// Export writes all finished games and resets, for [ReadExport] on another device. It works with a full disk too.
func (s *Store) Export(w io.Writer) error {
	_ = s.historySaver.now() // what it cannot book is exported all the same
	return s.log.Export(w, s.unbooked)
}

// Rescue is Export for when saving fails. If the history cannot even be read, it writes only what waits.
func (s *Store) Rescue(w io.Writer) error { return s.log.Rescue(w, s.unbooked) }

// ReadExport reads an export, also one that a mail program or a spreadsheet has rewritten.
func ReadExport(r io.Reader) (Addition, error) { return history.ReadExport(r) }

// Preview returns what Merge would do, and changes nothing.
func (s *Store) Preview(a Addition) (Effect, error) {
	if err := s.historySaver.now(); err != nil {
		return Effect{}, err
	}
	return s.log.Preview(a)
}

// Merge makes an addition to the history, after a backup. No game is counted twice,
// and the resets of both sides apply, but for those that either has undone.
// On an error nothing has changed.
func (s *Store) Merge(a Addition) (Effect, error) {
	if err := s.historySaver.now(); err != nil {
		return Effect{}, err
	}
	return s.log.Merge(a, zone.Local(time.Now()))
}

// Imported counts what an import met.
type Imported struct {
	// Added games were new, and Skipped ones were here already.
	Added, Skipped int
	// Damaged is the number of places where something was lost.
	Damaged int
}

// Import reads an export and merges it, without a preview.
func (s *Store) Import(r io.Reader) (Imported, error) {
	a, err := ReadExport(r)
	if err != nil {
		return Imported{}, err
	}
	e, err := s.Merge(a)
	return Imported{Added: e.Added, Skipped: e.Skipped, Damaged: e.Damaged}, err
}
