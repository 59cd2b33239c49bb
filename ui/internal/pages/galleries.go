package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

var galleryPicture = fyne.NewSize(0, 72)

// felts lets the player choose among pictures of the felts.
func (f form) felts() fyne.CanvasObject {
	var exhibits []kit.Exhibit[store.Felt]
	for _, felt := range art.Felts {
		picture := kit.OnGround(art.Felt(felt), fyne.Size{}, kit.NewPicture(galleryPicture, art.EmptyPlace))
		exhibits = append(exhibits, kit.Exhibit[store.Felt]{Value: store.Felt(felt), Label: f.Say.Get("set." + text.ID(felt)), Picture: picture})
	}
	return kit.NewGallery(f.Say, f.Say.Get("set.felt"), f.prefs().Felt, func(felt store.Felt) {
		f.changeLook(func(p *preferences) { p.Felt = felt })
	}, exhibits...)
}

// backs lets the player choose among pictures of the backs, on their own felt.
func (f form) backs() fyne.CanvasObject {
	var exhibits []kit.Exhibit[store.Back]
	for _, back := range art.Backs {
		card := kit.NewPicture(galleryPicture, art.Fan{Cards: []game.Card{game.NoCard}, Back: back}.Draw)
		picture := f.onFeltWith(fyne.NewSquareSize(2), card)
		exhibits = append(exhibits, kit.Exhibit[store.Back]{Value: store.Back(back), Label: f.Say.Get("set." + text.ID(back)), Picture: picture})
	}
	return kit.NewGallery(f.Say, f.Say.Get("set.back"), f.prefs().Back, func(back store.Back) {
		f.changeLook(func(p *preferences) { p.Back = back })
	}, exhibits...)
}

// changeLook changes something that the page's pictures show.
func (f form) changeLook(edit func(*preferences)) {
	f.change(edit)
	f.Sheets.Top().Rebuild()
}
