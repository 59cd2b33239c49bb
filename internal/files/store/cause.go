package store

import (
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"harpan/internal/files/store/internal/disk"
)

// Cause is why a file could not be read or written, as far as a player can do something about it.
type Cause uint8

// The causes.
const (
	OtherCause Cause = iota
	DiskFull
	NotAllowed
	InUse
	NotFound
	// LinkAway is a symbolic link whose target is not there, as on a drive that is not mounted.
	LinkAway
	// NewerVersion is a file that only a later Harpan may use.
	NewerVersion
)

// Windows has numbers of its own, which package syscall does not name.
const (
	windowsWriteProtect     syscall.Errno = 19
	windowsSharingViolation syscall.Errno = 32
	windowsLockViolation    syscall.Errno = 33
	windowsHandleDiskFull   syscall.Errno = 39
	windowsDiskFull         syscall.Errno = 112
)

// CauseOf sorts an error of the system.
func CauseOf(err error) Cause {
	is := func(causes ...error) bool {
		return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
	}
	windows := runtime.GOOS == "windows"
	// Android's streams fail with the text of a Java exception.
	java := err != nil && strings.Contains(err.Error(), "failed: ENOSPC")
	switch {
	case is(syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG) || windows && is(windowsDiskFull, windowsHandleDiskFull) || java:
		return DiskFull
	case is(fs.ErrPermission, syscall.EROFS) || windows && is(windowsWriteProtect):
		return NotAllowed
	case is(disk.ErrBusy) || windows && is(windowsSharingViolation, windowsLockViolation):
		return InUse
	case is(disk.ErrAway):
		return LinkAway
	case is(ErrNewerVersion):
		return NewerVersion
	case disk.IsAbsent(err):
		return NotFound
	default:
		return OtherCause
	}
}
