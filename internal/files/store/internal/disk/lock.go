package disk

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy says that another running copy has the file.
var ErrBusy = errors.New("another running copy of Harpan is using the file")

// Unlock gives a lock back. So does the end of the process, however it ends.
type Unlock func()

// TryLock takes the lock that guards a file, or returns [ErrBusy] at once.
func TryLock(path string) (Unlock, error) { return lock(path, (*flock.Flock).TryLock) }

// Lock is like TryLock, but waits a few seconds for its turn.
func Lock(path string) (Unlock, error) {
	const patience, pause = 3 * time.Second, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return lock(path, func(l *flock.Flock) (bool, error) { return l.TryLockContext(ctx, pause) })
}

// lock uses a file of its own, since the guarded file is replaced at each write.
func lock(path string, take func(*flock.Flock) (bool, error)) (Unlock, error) {
	folder, name := filepath.Split(path)
	if err := makeFolder(filepath.Clean(folder)); err != nil {
		return nil, err
	}
	const anyoneMayRead = 0o644 // reading is enough to lock, so one that a run as root leaves stops no one
	l := flock.New(filepath.Join(folder, "."+name+".lock"), flock.SetPermissions(anyoneMayRead))
	switch taken, err := take(l); {
	case taken:
		return func() { _ = l.Unlock() }, nil
	case errors.Is(err, errors.ErrUnsupported):
		return func() {}, nil // saving without locks is better than not saving
	case err == nil || errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%s: %w", name, ErrBusy)
	default:
		return nil, err
	}
}
