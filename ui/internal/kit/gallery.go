package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/text"
)

// Exhibit is one of the values in a gallery.
type Exhibit[T comparable] struct {
	Value   T
	Label   string
	Picture fyne.CanvasObject
}

// NewGallery returns a heading over a row of named pictures, of which one is chosen.
func NewGallery[T comparable](say *text.Catalog, heading string, chosen T, onChange func(T), exhibits ...Exhibit[T]) *fyne.Container {
	tiles := make([]fyne.CanvasObject, len(exhibits))
	for i, e := range exhibits {
		label, name := Caption(e.Label).Inked(theme.ColorNameForeground).Aligned(fyne.TextAlignCenter), spoken(e.Label, heading)
		tile := NewTile(name, Column(2, e.Picture, label), func() { onChange(e.Value) })
		tile.Padding, tile.LeastWidth = fyne.NewSquareSize(4), 68
		if e.Value == chosen {
			tile.name, tile.Fill = spoken(name, say.Get("state.chosen")), theme.ColorNamePrimary
			label.Inked(theme.ColorNameForegroundOnPrimary)
		}
		tiles[i] = tile
	}
	return Column(Close, Strong(heading), Row(tiles...))
}
