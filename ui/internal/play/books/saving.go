package books

import (
	"context"
	"time"

	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
)

// Saving says how far the files are behind the play. Its methods never wait for the disk.
type Saving struct {
	disk              Disk
	flushing, waiting loop.Job
}

// NewSaving has changed called on the main thread whenever the backlog is another.
func NewSaving(d Disk, changed func()) *Saving {
	d.archive.store.WatchBacklog(func() { d.loop.Post(changed) })
	return &Saving{disk: d}
}

// Backlog returns what waits because saving fails.
func (s *Saving) Backlog() store.Backlog { return s.disk.archive.store.Backlog() }

// Unsaved returns what quitting would lose just now.
func (s *Saving) Unsaved() store.Unsaved { return s.disk.archive.store.Unsaved() }

// Flush makes one more attempt to save, and calls done when that is over, or has taken too long.
func (s *Saving) Flush(done func()) {
	const patience = 2 * time.Second
	finish := func() {
		s.flushing.Cancel()
		s.waiting.Cancel()
		done()
	}
	s.waiting.After(s.disk.loop, patience, finish)
	loop.Run(s.disk.loop, &s.flushing, func(context.Context) store.Unsaved { return s.disk.archive.store.Flush() }, func(store.Unsaved) { finish() })
}
