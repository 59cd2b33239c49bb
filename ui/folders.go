package ui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"

	"harpan/internal/files/store"
)

// folders returns where the player's files go. Phones have no home folder for XDG to build on.
func folders(app fyne.App) store.Folders {
	if !app.Driver().Device().IsMobile() {
		return store.DesktopFolders()
	}
	root := app.Storage().RootURI().Path()
	// On iOS that is among the documents, where the Files app would offer to delete it.
	if private, err := os.UserConfigDir(); runtime.GOOS == "ios" && err == nil {
		root = moveOnce(root, filepath.Join(private, "harpan"))
	}
	return store.AppFolders(root)
}

// moveOnce moves the folder in which an earlier release kept the files, and returns where they now are.
// If it cannot be moved they stay in use where they lie.
func moveOnce(earlier, wanted string) string {
	_, errWanted := os.Stat(wanted)
	_, errEarlier := os.Stat(earlier)
	if errWanted == nil || errors.Is(errEarlier, fs.ErrNotExist) {
		return wanted
	}
	if os.MkdirAll(filepath.Dir(wanted), 0o700) != nil || os.Rename(earlier, wanted) != nil {
		return earlier
	}
	return wanted
}
