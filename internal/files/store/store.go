package store

import (
	"errors"
	"path/filepath"
	"sync"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
	"harpan/internal/files/store/internal/history"
	"harpan/internal/files/store/internal/slot"
)

const historyName = "history.txt"

// Store is the player's files. All its methods may be called from any goroutine.
// Those of the preferences, and FirstStart, Current, Save, Finish, MarkSeen,
// UntoldWin, WinTold and Bank never wait for the disk; the others do, and so are not for the main thread.
type Store struct {
	notices *notices
	slot    *slot.Slot
	log     *history.Log
	manner  manner
	first   bool

	preferencesSaver, gameSaver, historySaver *saver

	stop    chan struct{}
	running sync.WaitGroup
	close   func() error

	mu          sync.Mutex // never held while waiting for the disk
	preferences Preferences
	current     *game.Record
	waiting     []finished                  // not yet in the history
	ended       map[game.ID]bool            // finished since the start
	own         map[game.ID]bool            // finished by this copy, and not found in a slot
	untold      *game.Record                // a win that the player has not been told of
	seen        map[history.Cards]time.Time // when this copy saw deals through
	sightings   []history.Sighting          // not yet in the history
	tries       ownTries
	unsaved     bool       // the slot lacks current or waiting
	booked      Kronor     // the bank as the history has it
	refreshed   disk.Stamp // the history at the last Refresh
}

// manner is what a store does beyond keeping what it is given.
type manner uint8

const (
	// refereeing counts a deal once among all running copies, and remembers a win until it is told.
	refereeing manner = iota
	// plain does neither.
	plain
)

const retryPause = 2 * time.Second

// Open reads the files. It never fails: what is wrong with them goes to notify,
// which may be nil. Notify is called from any goroutine, even before Open
// returns, and must not wait for a method that waits for the disk.
func Open(folders Folders, notify func(Notice)) *Store {
	return open(folders, notify, disk.Real(), retryPause, refereeing)
}

// OpenPlain is like Open, but every game counts as it is given and no win is untold.
func OpenPlain(folders Folders, notify func(Notice)) *Store {
	return open(folders, notify, disk.Real(), retryPause, plain)
}

func open(folders Folders, notify func(Notice), d disk.Disk, retryAfter time.Duration, m manner) *Store {
	if notify == nil {
		notify = func(Notice) {}
	}
	n := &notices{notify: notify, told: map[Notice]bool{}, failing: map[*saver]bool{}}
	s := &Store{
		notices: n, manner: m, stop: make(chan struct{}),
		ended: map[game.ID]bool{}, own: map[game.ID]bool{}, seen: map[history.Cards]time.Time{},
	}
	s.close = sync.OnceValue(s.flushAndStop)

	preferences := &preferencesFile{disk: d, path: filepath.Join(folders.Config, preferencesName), notices: n}
	historyPath := filepath.Join(folders.Config, historyName)
	s.slot = &slot.Slot{Disk: d, Folder: folders.State, Damaged: n.damaged, Skipped: n.skipped}
	s.log = &history.Log{Disk: d, Path: historyPath, Damaged: n.damaged, Changed: s.takeIn}
	s.preferencesSaver = newSaver(folders.Config, n, func() error { return preferences.save(s.Preferences()) })
	s.gameSaver = newSaver(folders.State, n, s.writeSlot)
	s.historySaver = newSaver(folders.Config, n, s.book)

	s.first = disk.Lacks(preferences.path) && disk.Lacks(historyPath) && !s.slot.Any()
	s.preferences = preferences.load()
	s.refreshed = disk.StampOf(historyPath)
	s.resume()
	for _, saver := range []*saver{s.preferencesSaver, s.gameSaver, s.historySaver} {
		saver.soon()
		s.running.Go(func() { saver.run(s.stop, retryAfter) })
	}
	return s
}

// FirstStart reports whether there were no preferences, history or game before this run.
func (s *Store) FirstStart() bool { return s.first }

// Close saves what is left to save, and says what could not be. Nothing is saved after it.
func (s *Store) Close() error { return s.close() }

func (s *Store) flushAndStop() error {
	close(s.stop)
	_ = s.gameSaver.now() // the last move must not wait for a busy history
	s.running.Wait()
	err := errors.Join(s.historySaver.now(), s.gameSaver.now(), s.preferencesSaver.now())
	s.gameSaver.mu.Lock()
	defer s.gameSaver.mu.Unlock()
	s.gameSaver.write = func() error { return nil } // the slot may soon be another copy's
	s.slot.Release()
	return err
}

// Preferences returns the player's choices.
func (s *Store) Preferences() Preferences {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.preferences
}

// SetPreferences changes and saves the player's choices. A value that is out of range is left as it was.
func (s *Store) SetPreferences(p Preferences) {
	s.ChangePreferences(func(old *Preferences) { *old = p })
}

// ChangePreferences is like SetPreferences for some of the choices. Change must not call the store.
func (s *Store) ChangePreferences(change func(*Preferences)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.preferences
	change(&p)
	s.preferences = allowedOnly(p, s.preferences)
	s.preferencesSaver.soon()
}
