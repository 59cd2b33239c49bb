package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// ErrAway says that a file is reached through a symbolic link whose target is not there.
// The file is not missing: it is most likely on a drive that is not mounted just now.
var ErrAway = errors.New("the link's target is not there")

// Away returns [ErrAway] if the path, or a folder above it, is a link that leads nowhere.
func Away(path string) error {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Stat(path); !IsAbsent(err) {
			return nil
		}
		if to, err := os.Readlink(path); err == nil {
			return fmt.Errorf("%s -> %s: %w", path, to, ErrAway)
		}
	}
	return nil
}

// Target follows symbolic links, with which people keep their files elsewhere.
func Target(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// makeFolder makes a folder and those above it, but never in the place of a link's target.
func makeFolder(path string) error {
	if err := Away(path); err != nil {
		return err
	}
	return os.MkdirAll(path, folderMode)
}
