package books

import (
	"io"

	"harpan/internal/files/store"
	"harpan/internal/player/practice"
	"harpan/internal/player/progress"
)

// Data carries the player's data out and in, and changes it. It is lent by [Disk.Write], and its methods wait for the disk.
type Data struct {
	store  *store.Store
	ledger *progress.Ledger
	queue  *practice.Queue
}

// Export writes all finished games, resets and tries, for another device.
func (d Data) Export(w io.Writer) error {
	d.queue.TakeOlderTries()
	return d.store.Export(w)
}

// Rescue is Export for when saving fails. If the history cannot be read, it writes only what waits.
func (d Data) Rescue(w io.Writer) error { return d.store.Rescue(w) }

// IgnoreCopy stops the offers to import a conflict copy.
func (d Data) IgnoreCopy(path string) error { return d.store.IgnoreCopy(path) }

// ExportTable writes the history for a spreadsheet.
func (d Data) ExportTable(w io.Writer, separator rune) error {
	return d.store.ExportTable(w, separator)
}

// Preview returns what Merge would do, and changes nothing.
func (d Data) Preview(a store.Addition) (store.Effect, error) { return d.store.Preview(a) }

// Merge makes an addition to the history, after a backup.
func (d Data) Merge(a store.Addition) (store.Effect, error) { return d.store.Merge(a) }

// ResetBank sets the bank to 0, and returns the path of a backup.
func (d Data) ResetBank() (backup string, err error) { return d.store.ResetBank() }

// ResetStatistics empties the statistics, and returns the path of a backup.
func (d Data) ResetStatistics() (backup string, err error) { return d.store.ResetStatistics() }
