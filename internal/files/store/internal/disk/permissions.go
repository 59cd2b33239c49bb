package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrProtected says that a file is there, and may not be written. It is also an [fs.ErrPermission].
var ErrProtected = fmt.Errorf("the file is write-protected: %w", fs.ErrPermission)

// checkWritable says why a file that may exist must be left as it is. A rename would replace it all the same.
func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && isDenied(path, os.O_WRONLY) {
		return fmt.Errorf("%s: %w", path, ErrProtected)
	}
	return nil
}

// Protected returns [ErrProtected] for a file whose mode lets no one write. Root could, but is not meant to.
func Protected(path string) error {
	const anyoneMayWrite = 0o222
	if info, err := os.Stat(path); err == nil && info.Mode()&anyoneMayWrite == 0 {
		return fmt.Errorf("%s: %w", path, ErrProtected)
	}
	return nil
}

func isDenied(path string, flag int) bool {
	f, err := os.OpenFile(path, flag, 0)
	if err == nil {
		_ = f.Close() // nothing was written
	}
	return errors.Is(err, fs.ErrPermission)
}

// Unopenable returns the files of a folder that this user may not even read, as after a run as root.
func Unopenable(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // no folder, no files
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); entry.Type().IsRegular() && isDenied(path, os.O_RDONLY) {
			paths = append(paths, path)
		}
	}
	return paths
}
