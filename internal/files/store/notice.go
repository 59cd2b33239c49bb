package store

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
)

// Notice is something about the files that the player should be told.
type Notice struct {
	Kind NoticeKind
	// Path is the file or folder concerned.
	Path string
	// Detail gives the cause, in English.
	Detail string
	// Subject says which of the files it is, and Cause why it cannot be saved or read.
	Subject Subject
	Cause   Cause
	// Game is the game that became practice, for BecamePractice.
	Game game.ID
	// Games is how many have gone, for GamesGone, or 0 if that is not known. For ConflictCopy it is how many are new.
	Games int
	// Unopenable has the path of each file that is another user's, one to a line, for CannotSave.
	Unopenable string
}

// Subject is what a file holds.
type Subject uint8

// The subjects.
const (
	TheGame Subject = iota
	TheHistory
	ThePreferences
)

func subjectOf(file string) Subject {
	return map[string]Subject{historyName: TheHistory, preferencesName: ThePreferences}[filepath.Base(file)]
}

// NoticeKind says what happened.
type NoticeKind uint8

// The kinds of notice.
const (
	// FileDamaged: what could be read is in use, and the damaged file is kept at Path.
	FileDamaged NoticeKind = iota + 1
	// FileFromNewerVersion: the file is left untouched.
	FileFromNewerVersion
	// WrongSetting: Detail names a line of the preferences that is not used.
	WrongSetting
	// CannotSave: the game goes on, and the store keeps trying.
	CannotSave
	// SavingAgain follows CannotSave when everything has been saved.
	SavingAgain
	// FileUnreadable: the file cannot be opened or is past its size limit, and is left untouched.
	FileUnreadable
	// BecamePractice: a finished game is practice, since its deal was counted or seen through before.
	BecamePractice
	// PreferencesProtected: the file is write-protected and left as it is, so changes last until closing.
	PreferencesProtected
	// GamesGone: the history has been replaced or deleted, and lacks games from before this run.
	GamesGone
	// ConflictCopy: the file at Path lies beside the history, and holds something that the history lacks.
	ConflictCopy
)

// notices tells the player each thing once.
type notices struct {
	notify  func(Notice)
	folders Folders

	mu      sync.Mutex
	told    map[Notice]bool
	failing map[*saver]bool
}

// once passes a notice on unless its kind has been told of that file.
func (n *notices) once(file string, notice Notice) {
	topic := Notice{Kind: notice.Kind, Path: file}
	n.mu.Lock()
	told := n.told[topic]
	n.told[topic] = true
	n.mu.Unlock()
	notice.Subject = subjectOf(file)
	if !told {
		n.notify(notice)
	}
}

func (n *notices) damaged(file, keptAt string) {
	n.once(file, Notice{Kind: FileDamaged, Path: keptAt})
}

func (n *notices) skipped(file string, err error) {
	kind := FileUnreadable
	if errors.Is(err, record.ErrNewerVersion) {
		kind = FileFromNewerVersion
	}
	n.once(file, Notice{Kind: kind, Path: file, Detail: err.Error(), Cause: CauseOf(err)})
}

// saved notes how a write went. A file that is left alone on purpose is no failure to save, and is told of once.
func (n *notices) saved(by *saver, err error) {
	if err == nil {
		by.failed.Store(nil)
		n.noteFailure(by, nil)
		return
	}
	failure := n.cannotSave(by.file, err)
	by.failed.Store(&failure)
	switch {
	case errors.Is(err, record.ErrNewerVersion):
		n.skipped(by.file, err)
	case errors.Is(err, disk.ErrProtected) && failure.Subject == ThePreferences:
		n.once(by.file, Notice{Kind: PreferencesProtected, Path: by.file, Detail: err.Error()})
	default:
		n.noteFailure(by, &failure)
	}
}

func (n *notices) cannotSave(file string, err error) Notice {
	notice := Notice{Kind: CannotSave, Path: filepath.Dir(file), Subject: subjectOf(file), Detail: err.Error(), Cause: CauseOf(err)}
	if notice.Cause == LinkAway && disk.Away(filepath.Join(n.folders.Config, historyName)) != nil {
		notice.Subject = TheHistory // whichever saver is first to tell, that is what matters most
	}
	if notice.Cause != NotAllowed {
		return notice
	}
	var paths []string
	for _, folder := range slices.Compact([]string{n.folders.Config, n.folders.State}) {
		paths = append(paths, disk.Unopenable(folder)...)
	}
	if len(paths) > 0 {
		notice.Unopenable = strings.Join(paths, "\n")
		notice.Detail += "; these files cannot be opened: " + strings.Join(paths, ", ")
	}
	return notice
}

// noteFailure tells when the first saver begins to fail, and when the last one stops.
func (n *notices) noteFailure(by *saver, failure *Notice) {
	n.mu.Lock()
	defer n.mu.Unlock() // held while telling, so that the two kinds come in order
	wasFailing := len(n.failing) > 0
	delete(n.failing, by)
	if failure != nil {
		n.failing[by] = true
	}
	switch {
	case failure != nil && !wasFailing:
		n.notify(*failure)
	case len(n.failing) == 0 && wasFailing:
		n.notify(Notice{Kind: SavingAgain, Path: filepath.Dir(by.file)})
	}
}
