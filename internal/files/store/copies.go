package store

import (
	"fmt"
	"path/filepath"
	"strings"

	"harpan/internal/files/store/internal/disk"
	"harpan/internal/files/store/internal/history"
)

const (
	ignoredName    = "ignored-copies.txt"
	maxIgnoredSize = 1 << 20
)

// offerCopies tells of each conflict copy that holds something that the history lacks.
// A copy is read once in a run, unless it changes or the history is replaced.
func (s *Store) offerCopies() {
	for _, path := range s.log.Copies() {
		stamp := disk.StampOf(path)
		s.mu.Lock()
		examined := s.examinedCopies[path] == stamp
		s.mu.Unlock()
		if examined {
			continue
		}
		effect, err := s.previewCopy(path)
		if err != nil {
			return // the player is told why the history cannot be used, and the offer comes when it can
		}
		s.mu.Lock()
		s.examinedCopies[path] = stamp
		s.mu.Unlock()
		if effect.Changes {
			s.notices.notify(Notice{Kind: ConflictCopy, Subject: TheHistory, Path: path, Games: effect.Added})
		}
	}
}

// previewCopy returns no effect for a file that is ignored, or is no history.
func (s *Store) previewCopy(path string) (Effect, error) {
	if strings.Contains(s.ignoredCopies(), ignoredLine(path)) {
		return Effect{}, nil
	}
	if _, err := s.Standing(); err != nil { // asked first, so that a long copy is not read again and again in vain
		return Effect{}, err
	}
	a, unreadable := ReadCopy(path)
	if unreadable == nil {
		return s.log.Preview(a)
	}
	return Effect{}, nil
}

// ReadCopy reads the file that a [ConflictCopy] notice names.
func ReadCopy(path string) (Addition, error) {
	f, _, err := disk.Open(path, history.MaxSize)
	if err != nil {
		return Addition{}, err
	}
	defer f.Close()
	return ReadExport(f)
}

// IgnoreCopy stops the offers to import a file, in later runs too, until the file changes.
func (s *Store) IgnoreCopy(path string) error {
	unlock, err := disk.Lock(s.ignoredPath())
	if err != nil {
		return err
	}
	defer unlock()
	return s.log.Disk.WriteText(s.ignoredPath(), s.ignoredCopies()+ignoredLine(path))
}

func (s *Store) ignoredPath() string { return filepath.Join(s.folders.State, ignoredName) }

func (s *Store) ignoredCopies() string {
	text, _ := disk.ReadText(s.ignoredPath(), maxIgnoredSize) // at worst an offer is made again
	return text
}

func ignoredLine(path string) string { return fmt.Sprintf("%q %v\n", path, disk.StampOf(path)) }
