package exchange

import (
	"errors"
	"sync"

	"harpan/ui/internal/text"
)

// fileJob is work on a file. Calling it does the work, or waits for whoever is doing it.
type fileJob struct{ finish func() error }

// runFileJob does work off the main thread that quitting waits for. It then
// calls done, or tells of the failure under a title.
func (x *Exchange) runFileJob(failure text.ID, work func() error, done func()) {
	c := &fileJob{sync.OnceValue(work)}
	if x.fileJobs == nil {
		x.fileJobs = map[*fileJob]bool{}
	}
	x.fileJobs[c] = true
	x.Pages.Loop.Go(func() {
		err := c.finish()
		x.Pages.Loop.Post(func() {
			delete(x.fileJobs, c)
			if err != nil {
				x.tellTrouble(failure, err)
			} else {
				done()
			}
		})
	})
}

// Close waits for the saves, imports and resets under way, and returns the failures that the player was not told of.
func (x *Exchange) Close() (err error) {
	for c := range x.fileJobs {
		err = errors.Join(err, c.finish())
	}
	return err
}
