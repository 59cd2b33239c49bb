package settings

import (
	"io"

	"harpan/game"
	"harpan/internal/files/store"
)

// Causes that a caller may want to put in its own words. Test for them with errors.Is.
var (
	ErrNewerVersion = store.ErrNewerVersion
	ErrTooLarge     = store.ErrTooLarge
	ErrNotAnExport  = store.ErrNotAnExport
	ErrNoSuchGame   = store.ErrNoSuchGame
)

// Summary is a finished game without its cards and moves.
type Summary struct {
	game.Facts
	Rules game.Rules
	// Number is 0 for a deal that was given as cards.
	Number        game.DealNumber
	Won           bool
	Moves         int
	OnFoundations int
	// Score includes the time bonus.
	Score game.Score
}

// History returns up to limit of the games since the statistics were reset,
// newest first and skipping offset of them, and how many there are in all.
func (s *Store) History(offset, limit int) (page []Summary, total int, err error) {
	games, total, err := s.files.History(offset, limit)
	return each(games, summaryOf), total, err
}

func summaryOf(g store.Summary) Summary {
	g.Unknown = ""
	return Summary{Facts: g.Facts, Rules: g.Rules, Number: g.Number, Won: g.Won, Moves: g.Moves, OnFoundations: g.OnFoundations, Score: g.Score}
}

// Game returns the whole record of a finished game.
func (s *Store) Game(id game.ID) (game.Record, error) { return s.files.Game(id) }

// Played reports whether these cards were played before, under any rules: in
// the game in progress or a finished one, even before a reset.
func (s *Store) Played(deal game.Deal) bool {
	played, _ := s.files.Played(deal) // the released signature has no room for the error
	return played
}

// ResetBank sets the bank to 0, and returns the path of a backup of the history as it was.
func (s *Store) ResetBank() (backup string, err error) { return s.files.ResetBank() }

// ResetStatistics empties the statistics and the list of games but leaves the
// bank, and returns the path of a backup of the history as it was.
func (s *Store) ResetStatistics() (backup string, err error) { return s.files.ResetStatistics() }

// Export writes all finished games and resets, for [Store.Import] on another device. It works with a full disk too.
func (s *Store) Export(w io.Writer) error { return s.files.Export(w) }

// ExportCSV writes the games that [Store.History] lists, oldest first, with local times.
func (s *Store) ExportCSV(w io.Writer) error { return s.files.ExportTable(w, ',') }

// Imported counts what an import met.
type Imported struct {
	// Added games were new, and Skipped ones were here already.
	Added, Skipped int
	// Damaged is the number of places where the file was damaged or cut off.
	Damaged int
}

// Import merges an export with the history. No game is counted twice, and the
// later reset on either side holds. A backup is kept first. On an error nothing has changed.
func (s *Store) Import(r io.Reader) (Imported, error) {
	met, err := s.files.Import(r)
	return Imported{Added: met.Added, Skipped: met.Skipped, Damaged: met.Damaged}, err
}
