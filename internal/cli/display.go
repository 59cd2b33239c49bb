package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"
)

// CheckDisplay says why no window can open, where that is plain before Fyne tries and crashes.
func CheckDisplay() error {
	if slices.Contains([]string{"windows", "darwin", "ios", "android"}, runtime.GOOS) ||
		os.Getenv("WAYLAND_DISPLAY") != "" || os.Getenv("WAYLAND_SOCKET") != "" {
		return nil
	}
	const advice = "; the commands in harpan --help need none"
	display := os.Getenv("DISPLAY")
	if display == "" {
		return errors.New("the window needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set" + advice)
	}
	if local, ok := strings.CutPrefix(display, ":"); ok {
		if number, _, _ := strings.Cut(local, "."); !xServerListens(number) {
			return fmt.Errorf("the window needs a display, but there is none at DISPLAY=%s%s", display, advice)
		}
	}
	return nil
}

// xServerListens connects only as a last resort, since an X server resets when its last client leaves.
func xServerListens(number string) bool {
	socket := "/tmp/.X11-unix/X" + number
	if _, err := os.Stat(socket); err == nil {
		return true
	}
	abstract, err := net.Dial("unix", "@"+socket)
	return err == nil && abstract.Close() == nil
}
