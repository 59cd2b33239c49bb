package books

import (
	"context"
	"time"

	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
)

// watchNeighbours keeps up with other running copies: the bank is shown as it is, and a game whose
// deal has been used up in another window becomes practice. It takes a loop that draws nothing,
// since it seldom finds anything.
func (b *Books) watchNeighbours(quiet loop.Loop, listener Listener) {
	const every = 2 * time.Second
	type news struct{ changed, spent bool }
	b.neighbours.After(quiet, every, func() {
		deal, id := b.Session.Game().Deal(), b.Session.Game().Facts.ID
		Read(b.Disk.On(quiet), &b.neighbours, func(_ context.Context, archive Archive) (n news, err error) {
			n.changed = archive.store.Refresh()
			if n.changed {
				n.spent, err = archive.store.Spent(deal, id)
			}
			return n, err
		}, func(n news, _ error) { // the store checks again when it books the game
			if now := b.Session.Game(); n.spent && now.Facts.ID == id && !now.Facts.Practice && !b.Session.Over() {
				b.Session.StopCounting()
				listener.Notice(store.Notice{Kind: store.BecamePractice, Game: id})
			}
			b.watchNeighbours(quiet, listener)
			if n.changed {
				listener.Changed()
			}
		})
	})
}
