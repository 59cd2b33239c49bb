package books

import (
	"context"
	"errors"
	"sync"

	"harpan/internal/files/store"
	"harpan/internal/player/practice"
	"harpan/internal/player/progress"
	"harpan/ui/internal/loop"
)

// Disk is the way to all that waits for the player's files. It does the work off the main thread,
// and hands the outcome back on it, together with the error.
type Disk struct {
	loop    loop.Loop
	archive Archive
	writes  map[*write]bool // under way
}

// write is a change to a file. Calling finish does the work, or waits for whoever is doing it.
type write struct{ finish func() error }

func newDisk(l loop.Loop, files *store.Store, setup Setup) Disk {
	ledger := progress.Open(files, setup.Folders)
	queue := practice.Open(files, ledger, setup.Folders, setup.NextNumber)
	return Disk{loop: l, archive: Archive{files, ledger, queue}, writes: map[*write]bool{}}
}

// On returns the same disk, with its outcomes handed back through another loop.
func (d Disk) On(l loop.Loop) Disk {
	d.loop = l
	return d
}

// Read makes a job of reading the archive. Done is not called if the job is cancelled.
func Read[T any](d Disk, job *loop.Job, read func(context.Context, Archive) (T, error), done func(T, error)) {
	type outcome struct {
		value T
		err   error
	}
	loop.Run(d.loop, job, func(ctx context.Context) (o outcome) {
		o.value, o.err = read(ctx, d.archive)
		return o
	}, func(o outcome) { done(o.value, o.err) })
}

// Write does work that cannot be cancelled, and that quitting waits for.
func (d Disk) Write(work func(Data) error, done func(error)) {
	w := &write{sync.OnceValue(func() error { return work(Data(d.archive)) })}
	d.writes[w] = true
	d.loop.Go(func() {
		err := w.finish()
		d.loop.Post(func() {
			delete(d.writes, w)
			done(err)
		})
	})
}

// finishWrites waits for the writes under way, and returns the failures that the player was not told of.
func (d Disk) finishWrites() (err error) {
	for w := range d.writes {
		err = errors.Join(err, w.finish())
	}
	return err
}
