package pages

import (
	"context"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play/books"
)

// loaded is something that a dialog reads from the files, off the main thread.
type loaded[T any] struct {
	value T
	err   error
	ready bool
	job   loop.Job
}

// load reads the value, and rebuilds the dialog when it has come.
func (l *loaded[T]) load(p *Pages, s *kit.Sheet, read func(books.Archive) (T, error)) {
	l.work(p, s, func(_ context.Context, a books.Archive) (T, error) { return read(a) })
}

// work is like load, for what takes long enough to be stopped when the dialog closes.
func (l *loaded[T]) work(p *Pages, s *kit.Sheet, read func(context.Context, books.Archive) (T, error)) {
	alsoOnClosed := s.OnClosed
	s.OnClosed = func() {
		l.job.Cancel()
		if alsoOnClosed != nil {
			alsoOnClosed()
		}
	}
	books.Read(p.Disk, &l.job, read, func(value T, err error) {
		l.value, l.err, l.ready = value, err, true
		s.Rebuild()
	})
}

// or returns the body for the value, or says why there is none yet.
func (l *loaded[T]) or(p *Pages, body func(T) parts) parts {
	switch {
	case !l.ready:
		return parts{kit.Caption(p.Say.Get("note.opening"))}
	case l.err != nil:
		return p.withDetail(p.Trouble(l.err))
	default:
		return body(l.value)
	}
}
