package exchange

import (
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// runFileJob does work off the main thread that quitting waits for. It then
// calls done, or tells of the failure under a title.
func (x *Exchange) runFileJob(failure text.ID, work func(books.Data) error, done func()) {
	x.Pages.Disk.Write(work, func(err error) {
		if err != nil {
			x.tellTrouble(failure, err)
		} else {
			done()
		}
	})
}
