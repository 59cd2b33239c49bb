package disk

import (
	"cmp"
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
			return awayError(path, to)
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

// blameLink turns an error that says "no such file" into [ErrAway], if the path is a link or lies behind one that is away.
// A link is not asked again where it leads, since its drive may be back by now.
func blameLink(path string, err error) error {
	if !IsAbsent(err) {
		return err
	}
	if to, linkErr := os.Readlink(path); linkErr == nil {
		return awayError(path, to)
	}
	return cmp.Or(Away(path), err)
}

func awayError(link, to string) error { return fmt.Errorf("%s -> %s: %w", link, to, ErrAway) }

// throughLinks calls write with the file that the path leads to, or with the path if it is a new file.
// It follows the links only once, since their drive may go at any moment, and never hands over a link.
func throughLinks(path string, write func(target string) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil && !IsLink(path) {
		target, err = path, nil
	}
	if err == nil {
		err = checkWritable(target)
	}
	if err == nil {
		err = write(target)
	}
	return blameLink(path, err)
}

// makeFolder makes a folder and those above it, but never in the place of a link's target.
func makeFolder(path string) error {
	if err := Away(path); err != nil {
		return err
	}
	return os.MkdirAll(path, folderMode)
}

// IsLink reports whether the path itself is a symbolic link, wherever it leads.
func IsLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
