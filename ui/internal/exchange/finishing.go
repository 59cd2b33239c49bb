package exchange

import (
	"errors"
	"sync"

	"harpan/ui/internal/text"
)

// chore is work on a file. Calling it does the work, or waits for whoever is doing it.
type chore struct{ finish func() error }

// finishing does work off the main thread that quitting waits for. It then
// calls done, or tells of the failure under a title.
func (x *Exchange) finishing(failure text.ID, work func() error, done func()) {
	c := &chore{sync.OnceValue(work)}
	if x.chores == nil {
		x.chores = map[*chore]bool{}
	}
	x.chores[c] = true
	x.Pages.Loop.Go(func() {
		err := c.finish()
		x.Pages.Loop.Post(func() {
			if delete(x.chores, c); err != nil {
				x.tellTrouble(failure, err)
			} else {
				done()
			}
		})
	})
}

// Close waits for the saves, imports and resets under way, and returns the failures that the player was not told of.
func (x *Exchange) Close() (err error) {
	for c := range x.chores {
		err = errors.Join(err, c.finish())
	}
	return err
}
