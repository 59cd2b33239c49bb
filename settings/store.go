package settings

import (
	"harpan/game"
	"harpan/internal/files/store"
)

// Folders are where the files go. They are made when they are first needed.
type Folders struct {
	// Config holds the preferences, the history and its backups.
	Config string
	// State holds the game in progress.
	State string
}

// DesktopFolders returns harpan/ in the XDG config and state folders, or in their like on Windows and macOS.
func DesktopFolders() Folders { return Folders(store.DesktopFolders()) }

// AppFolders returns folders in a phone app's private storage.
func AppFolders(root string) Folders { return Folders(store.AppFolders(root)) }

// Store is the player's files. All its methods may be called from any goroutine.
// Preferences, SetPreferences, Current, Save, Finish and Bank never wait for the
// disk; the others do, and so are not for the main thread.
type Store struct{ files *store.Store }

// Open reads the files. It never fails: what is wrong with them goes to notify,
// which may be nil. Notify is called from any goroutine, even before Open
// returns, and must not wait for a method that waits for the disk.
func Open(folders Folders, notify func(Notice)) *Store {
	return &Store{store.OpenPlain(store.Folders(folders), relay(notify))}
}

// Close saves what is left to save, and says what could not be. Nothing is saved after it.
func (s *Store) Close() error { return s.files.Close() }

// Kronor is an amount of play money.
type Kronor int64

// Current returns the game to go on with, if there is one. It is never one that has been counted.
func (s *Store) Current() (game.Record, bool) { return s.files.Current() }

// Save makes r the game in progress, unless it has been finished. If another
// game was under way, that one is finished as it stood, so that none goes uncounted.
func (s *Store) Save(r game.Record) { s.files.Save(r) }

// Finish counts ended, exactly once, and makes next the game in progress. A kill
// leaves both done or neither. A game without a first move is not counted or
// kept, and a practice game is kept but not counted.
func (s *Store) Finish(ended, next game.Record) { s.files.Finish(ended, next) }

// Bank returns the sum of the Vegas results since the bank was reset, without the game in progress.
func (s *Store) Bank() Kronor { return Kronor(s.files.Bank()) }
