package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Leftovers returns the temporary files in a folder for the names that fit a pattern.
// They are what kills have left, unless one of those files is being written.
func Leftovers(folder, pattern string) (paths []string) {
	names, _ := fs.Glob(os.DirFS(folder), temporaryName(pattern)) // the patterns are our own
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

func temporaryName(name string) string { return "." + name + ".new" }

const savedAsPrefix = "harpan-"

// removeOldLeftovers tidies after [Disk.SaveAs]. That takes no lock, so only age tells that a write is over.
func removeOldLeftovers(folder string) {
	const surelyOver = 24 * time.Hour
	for _, path := range Leftovers(folder, savedAsPrefix+"*") {
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > surelyOver {
			_ = os.Remove(path) // it only takes room
		}
	}
}
