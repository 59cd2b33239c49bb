// Package disk writes files so that a kill or a failure never leaves half of one.
package disk

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"harpan/internal/files/record"
)

const (
	fileMode   = 0o600
	folderMode = 0o700
)

// File is a file that is open for writing.
type File interface {
	io.WriteCloser
	Sync() error
}

// Disk is the calls that change files. Tests put failing ones in their place.
type Disk struct {
	OpenFile func(path string, flag int, mode fs.FileMode) (File, error)
	Rename   func(from, to string) error
	Link     func(from, to string) error
}

// Real returns the operating system's disk.
func Real() Disk {
	open := func(path string, flag int, mode fs.FileMode) (File, error) { return os.OpenFile(path, flag, mode) }
	return Disk{OpenFile: open, Rename: rename, Link: os.Link}
}

// rename tries again on Windows, where a virus scanner or an indexer that has the file open stops it.
func rename(from, to string) error {
	err := os.Rename(from, to)
	for pause := time.Millisecond; err != nil && runtime.GOOS == "windows" && pause < 100*time.Millisecond; pause *= 2 {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

// IsAbsent reports whether an error says that there is no such file.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Lacks reports whether there is surely nothing at the path.
func Lacks(path string) bool {
	_, err := os.Lstat(path)
	return IsAbsent(err) && Away(path) == nil
}

// Stamp differs when a file has been written to.
type Stamp struct{ size, modified int64 }

// String is the size and the time of the last change.
func (s Stamp) String() string { return fmt.Sprint(s.size, " ", s.modified) }

// StampOf returns the zero stamp for a file that cannot be reached.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return StampFrom(info)
}

// StampFrom returns the stamp of a file that has been looked at.
func StampFrom(info fs.FileInfo) Stamp { return Stamp{info.Size(), info.ModTime().UnixNano()} }

// ReadText returns a file's text as UTF-8, or [record.ErrTooLarge] if the file is over the limit.
func ReadText(path string, limit int64) (string, error) {
	f, _, err := Open(path, limit)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(record.Decode(io.LimitReader(f, limit)))
	return string(text), err
}

// Open opens an ordinary file for reading, unless it is over the limit.
func Open(path string, limit int64) (*os.File, fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, nil, blameLink(path, err)
	case !info.Mode().IsRegular():
		return nil, nil, fmt.Errorf("%s is not an ordinary file", path)
	case info.Size() > limit:
		return nil, nil, fmt.Errorf("%w: the limit for %s is %d bytes", record.ErrTooLarge, filepath.Base(path), limit)
	}
	f, err := os.Open(path)
	return f, info, blameLink(path, err)
}

// WriteText is [Disk.Replace] with a text.
func (d Disk) WriteText(path, text string) error {
	return d.Replace(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// Replace gives a file new contents, all at once and synced, or leaves it as it
// was. The caller holds the file's lock, so one temporary name is enough.
func (d Disk) Replace(path string, write func(io.Writer) error) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return throughLinks(path, func(target string) error { return d.replace(target, write) })
}

func (d Disk) replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(fileMode)
	if info, err := os.Stat(path); err == nil {
		mode |= info.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), temporaryName(filepath.Base(path)))
	_ = os.Remove(temporary) // one that a kill left may be another user's
	f, err := d.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	return d.install(temporary, path, fill(f, write))
}

// SaveAs is [Disk.Replace] for a file of the player's, which has no lock and
// keeps its permissions, in a folder that must exist.
func (d Disk) SaveAs(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a rename would replace a device or a pipe
		f, err := d.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(f), f.Close())
	}
	return throughLinks(path, func(target string) error { return d.saveAs(target, write) })
}

func (d Disk) saveAs(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	old, err := os.Stat(path)
	if err == nil {
		mode = old.Mode().Perm()
	}
	removeOldLeftovers(filepath.Dir(path))
	temporary := filepath.Join(filepath.Dir(path), temporaryName(savedAsPrefix+rand.Text()))
	f, err := d.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = os.Chmod(temporary, mode) // past the umask; FAT has no permissions
	}
	return d.install(temporary, path, fill(f, write))
}

// install puts a temporary file in its place, or removes it if the writing failed.
func (d Disk) install(temporary, path string, err error) error {
	if err == nil {
		err = d.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// Append adds text to a file of the given size and syncs it, or cuts the file back to that size.
func (d Disk) Append(path string, size int64, text string) error {
	f, err := d.OpenFile(path, os.O_WRONLY|os.O_APPEND, fileMode)
	if err != nil {
		return blameLink(path, err)
	}
	_, err = io.WriteString(f, text)
	if err = syncAndClose(f, err); err != nil {
		_ = os.Truncate(path, size) // failing that, the next reader finds a damaged end
	}
	return err
}

func fill(f File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(f)
	err := write(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	return syncAndClose(f, err)
}

func syncAndClose(f File, err error) error {
	if err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// syncFolder makes a rename outlast a power cut. Windows and some file systems
// cannot, and the file is in place either way.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
