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
// Those of the preferences, and FirstStart, Current, Save, Finish, MarkSeen, AddTries, UntoldWin, WinTold,
// Bank, Backlog and Unsaved never wait for the disk; the others do, and so are not for the main thread.
type Store struct {
	folders Folders
	notices *notices
	slot    *slot.Slot
	log     *history.Log
	user    user
	first   bool

	preferencesSaver, gameSaver, historySaver *saver

	stop    chan struct{}
	running sync.WaitGroup
	close   func() error

	mu          sync.Mutex // guards all below, and is never held while waiting for the disk
	preferences Preferences

	current      *game.Record
	waiting      []finished   // not yet in the history
	untold       *game.Record // a win that the player has not been told of
	inSlot       slot.Games   // what the slot's file holds
	slotIsBehind bool

	ended           map[game.ID]bool        // finished since the start
	bookedInThisRun map[game.ID]game.Record // kept in case the history is replaced
	bookedBank      Kronor                  // the bank as the history has it
	tries           ownTries

	seen             map[history.Cards]history.Sighting // the deals that this copy saw through
	waitingSightings []history.Sighting
	begunAfterSeeing map[game.ID]bool

	refreshed      disk.Stamp            // the history at the last Refresh
	examinedCopies map[string]disk.Stamp // by path
	toldBacklog    Backlog
	backlogChanged func()
}

// user is whom a store serves.
type user uint8

const (
	// theWindow has each deal counted once among all running copies, and a win remembered until it is told.
	theWindow user = iota
	// anotherProgram has each game counted as it is given.
	anotherProgram
)

const retryPause = 2 * time.Second

// Open reads the files. It never fails: what is wrong with them goes to notify,
// which may be nil. Notify is called from any goroutine, even before Open
// returns, and must not wait for a method that waits for the disk.
func Open(folders Folders, notify func(Notice)) *Store {
	return open(folders, notify, disk.Real(), retryPause, theWindow)
}

// OpenPlain is like Open, but every game counts as it is given and no win is untold.
func OpenPlain(folders Folders, notify func(Notice)) *Store {
	return open(folders, notify, disk.Real(), retryPause, anotherProgram)
}

func open(folders Folders, notify func(Notice), d disk.Disk, retryAfter time.Duration, u user) *Store {
	if notify == nil {
		notify = func(Notice) {}
	}
	n := &notices{notify: notify, folders: folders, told: map[Notice]bool{}, failing: map[*saver]bool{}}
	s := &Store{
		folders: folders, notices: n, user: u, stop: make(chan struct{}),
		ended: map[game.ID]bool{}, bookedInThisRun: map[game.ID]game.Record{}, examinedCopies: map[string]disk.Stamp{},
		seen: map[history.Cards]history.Sighting{}, begunAfterSeeing: map[game.ID]bool{},
	}
	s.close = sync.OnceValue(s.flushAndStop)

	preferences := &preferencesFile{disk: d, path: filepath.Join(folders.Config, preferencesName), notices: n}
	historyPath := filepath.Join(folders.Config, historyName)
	s.slot = &slot.Slot{Disk: d, Folder: folders.State, Damaged: n.damaged, Skipped: n.skipped}
	s.log = &history.Log{Disk: d, Path: historyPath, Damaged: n.damaged, Changed: s.takeIn, Replaced: s.bookAgain}
	s.preferencesSaver = s.newSaver(preferences.path, func() error { return preferences.save(s.Preferences()) })
	s.gameSaver = s.newSaver(s.slot.FirstPath(), s.writeSlot)
	s.historySaver = s.newSaver(historyPath, s.book)

	s.first = disk.Lacks(preferences.path) && disk.Lacks(historyPath) && !s.slot.Any()
	s.preferences = preferences.load()
	s.refreshed = disk.StampOf(historyPath)
	s.resume()
	for _, saver := range []*saver{s.preferencesSaver, s.gameSaver, s.historySaver} {
		saver.soon()
		s.running.Go(func() { saver.run(s.stop, retryAfter) })
	}
	s.running.Go(s.log.RemoveLeftovers)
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
	s.log.CatchUp()
	booking := s.historySaver.now()
	if errors.Is(booking, ErrNewerVersion) {
		booking = nil // the games wait in the slot for that version
	}
	err := errors.Join(booking, s.gameSaver.now(), s.preferencesSaver.now())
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
