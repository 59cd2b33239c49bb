package history

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"harpan/internal/files/store/internal/disk"
)

const (
	backupPrefix = "history-before-"
	importing    = "import"
	// importBackups bounds the room taken by keeping two devices in step.
	importBackups = 10
)

func (l *Log) backups() string { return filepath.Join(filepath.Dir(l.Path), "backups") }

// backUp writes the whole history to a new file, and returns its path.
func (l *Log) backUp(occasion string, now time.Time) (string, error) {
	path := unusedPath(filepath.Join(l.backups(), backupPrefix+occasion+now.Format("-2006-01-02-150405")))
	return path, l.Disk.Replace(path, func(w io.Writer) error { return l.index.write(w, l.file) })
}

func unusedPath(stem string) string {
	path := stem + ".txt"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.txt", stem, n)
	}
}

// dropOldImportBackups spares the newest, whatever the clock said. What cannot be removed only takes room.
func (l *Log) dropOldImportBackups(newest string) {
	names, _ := fs.Glob(os.DirFS(l.backups()), backupPrefix+importing+"-????-??-??-*.txt")
	names = slices.DeleteFunc(names, func(name string) bool { return name == filepath.Base(newest) })
	for _, name := range names[:max(len(names)-(importBackups-1), 0)] {
		_ = os.Remove(filepath.Join(l.backups(), name))
	}
}

// RemoveLeftovers removes the half-written histories and backups that kills have left. What cannot be removed only takes room.
func (l *Log) RemoveLeftovers() {
	leftovers := slices.Concat(disk.Leftovers(l.backups(), "*"), disk.Leftovers(filepath.Dir(l.Path), "history*"))
	if len(leftovers) == 0 {
		return
	}
	unlock, err := disk.TryLock(l.Path)
	if err != nil {
		return // another copy may be writing one
	}
	defer unlock()
	for _, path := range leftovers {
		_ = os.Remove(path)
	}
}
