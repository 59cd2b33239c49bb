package store

import (
	"io"

	"harpan/internal/files/store/internal/disk"
)

// SaveFile writes a file that the player has chosen. An old one is replaced in one step, or left as it was.
func SaveFile(path string, write func(io.Writer) error) error { return disk.Real().SaveAs(path, write) }
