package store

import (
	"errors"
	"path/filepath"
	"sync"

	"harpan/game"
	"harpan/internal/files/record"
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
	// Game is the game that became practice, for CountedElsewhere.
	Game game.ID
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
	// CountedElsewhere: a finished game is practice, since another window has counted its deal or seen it through.
	CountedElsewhere
)

// notices tells the player each thing once.
type notices struct {
	notify func(Notice)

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

// saved notes how a write went, and tells when the first begins to fail and the last stops.
func (n *notices) saved(by *saver, err error) {
	n.mu.Lock()
	defer n.mu.Unlock() // held while telling, so that the two kinds come in order
	wasFailing := len(n.failing) > 0
	delete(n.failing, by)
	if err != nil {
		n.failing[by] = true
	}
	switch {
	case err != nil && !wasFailing:
		n.notify(Notice{Kind: CannotSave, Path: by.folder, Detail: err.Error(), Cause: CauseOf(err)})
	case len(n.failing) == 0 && wasFailing:
		n.notify(Notice{Kind: SavingAgain, Path: by.folder})
	}
}
