package kit

import (
	"fyne.io/fyne/v2"

	"harpan/ui/internal/layout"
)

// buttonRow sets buttons side by side: at equal widths if their labels allow,
// else by their labels, and one above the other only if those would shrink too far.
func buttonRow(buttons []*Button) *fyne.Container {
	box := Row()
	for _, b := range buttons {
		box.Objects = append(box.Objects, b)
	}
	box.Layout = &byLabels{grid{gap: Close}}
	return box
}

type byLabels struct{ grid }

func (b *byLabels) Layout(buttons []fyne.CanvasObject, size fyne.Size) {
	const mostSqueeze = 0.75
	count := float32(len(buttons))
	room := size.Width - Close*(count-1)
	var widest, overLeast float32
	for _, button := range buttons {
		widest = max(widest, button.MinSize().Width)
		overLeast += button.MinSize().Width - layout.TouchSize
	}
	stretch := (room - count*layout.TouchSize) / max(overLeast, 1)
	b.shares = make([]float32, len(buttons))
	for i, button := range buttons {
		if b.shares[i] = 1 / count; widest*count > room {
			b.shares[i] = (layout.TouchSize + (button.MinSize().Width-layout.TouchSize)*stretch) / room
		}
	}
	if widest*count > room && stretch < mostSqueeze {
		b.shares = []float32{1}
	}
	b.grid.Layout(buttons, size)
}
