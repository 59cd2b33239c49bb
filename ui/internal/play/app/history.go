package app

import (
	"context"

	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// history looks things up among the finished games, for a request that cannot go on without the answer.
type history struct {
	stage *play.Stage
	disk  books.Disk
	files *FileNotices
}

// lookUp holds the table still while it reads, and the player can call it off. A read that
// fails gives its most careful answer, and the request goes on with that: a history that
// cannot be read must not keep anyone from playing. The player is told.
func lookUp[T any](h history, read func(books.Archive) (T, error), done func(T)) {
	h.stage.Await("note.opening", func(job *loop.Job, over func()) {
		books.Read(h.disk, job, func(_ context.Context, a books.Archive) (T, error) { return read(a) }, func(answer T, err error) {
			over()
			done(answer)
			if err != nil {
				h.stage.Tell(h.files.failedRead(err))
			}
		})
	})
}
