package history

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"harpan/internal/files/store/internal/disk"
)

// Copies returns the files beside the history, or beside its link's target, that are named as copies of it.
// Programs that keep folders in step all put something of their own before the extension.
func (l *Log) Copies() (paths []string) {
	own := slices.Compact([]string{filepath.Join(disk.Target(filepath.Dir(l.Path)), filepath.Base(l.Path)), disk.Target(l.Path)})
	for _, history := range own {
		folder, extension := filepath.Dir(history), filepath.Ext(history)
		stem := strings.TrimSuffix(filepath.Base(history), extension)
		entries, _ := os.ReadDir(folder) // no folder, no copies
		for _, entry := range entries {
			name, path := entry.Name(), filepath.Join(folder, entry.Name())
			isCopy := strings.HasPrefix(name, stem) && strings.HasSuffix(name, extension) && !slices.Contains(own, path)
			if isCopy && !disk.IsSetAside(name) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
