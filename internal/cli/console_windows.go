package cli

import (
	"os"
	"slices"

	"golang.org/x/sys/windows"
)

// JoinConsole connects the standard streams that are not redirected to the
// terminal that started the program, if there is one. Windows gives none to a
// program that is built to open without a console window.
func JoinConsole() {
	const parentProcess = uintptr(^uint32(0))
	type stream struct {
		file   **os.File
		device string
	}
	streams := []stream{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}}
	// Attaching makes new handles, which could take the numbers of the missing ones.
	streams = slices.DeleteFunc(streams, func(s stream) bool { return isOpen(*s.file) })
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(parentProcess); attached == 0 {
		return
	}
	for _, s := range streams {
		if console, err := os.OpenFile(s.device, os.O_RDWR, 0); err == nil {
			*s.file = console
		}
	}
}

func isOpen(stream *os.File) bool {
	_, err := stream.Stat()
	return err == nil
}
