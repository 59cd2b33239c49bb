package slot

import "harpan/game"

// DealsIn returns the deal of the game in progress in each slot of a folder, whoever holds it.
// It takes no lock, since a slot's file is only ever replaced whole.
func DealsIn(folder string) (deals []game.Deal) {
	for _, number := range (&Slot{Folder: folder}).numbersInUse() {
		f := &file{path: pathOf(folder, number)}
		if f.read() == nil && f.Current != nil {
			deals = append(deals, f.Current.Deal)
		}
	}
	return deals
}
