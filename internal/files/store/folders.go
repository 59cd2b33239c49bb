package store

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Folders are where the files go. They are made when they are first needed.
type Folders struct {
	// Config holds the preferences, the history and its backups.
	Config string
	// State holds the game in progress.
	State string
}

// DesktopFolders returns harpan/ in the XDG config and state folders, or in their like on Windows and macOS.
func DesktopFolders() Folders {
	xdg.Reload()
	return Folders{Config: filepath.Join(xdg.ConfigHome, "harpan"), State: filepath.Join(xdg.StateHome, "harpan")}
}

// AppFolders returns folders in a phone app's private storage.
func AppFolders(root string) Folders {
	return Folders{Config: filepath.Join(root, "config"), State: filepath.Join(root, "state")}
}
