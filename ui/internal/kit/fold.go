package kit

import (
	"fyne.io/fyne/v2"

	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// NewFold returns a row that shows and hides what is under it, which starts hidden.
func NewFold(say *text.Catalog, label string, content ...fyne.CanvasObject) *fyne.Container {
	under := Column(Close, content...)
	under.Hidden = true
	var row *Item
	row = NewItem(look.IconNext, label, "", func() {
		SetVisible(under, !under.Visible())
		row.icon = look.IconNext
		if under.Visible() {
			row.icon = look.IconDown
		}
		row.Refresh()
		row.host.relayout()
		row.host.reveal(row)
	})
	row.state = func() string {
		if under.Visible() {
			return say.Get("state.unfolded")
		}
		return say.Get("state.folded")
	}
	return Column(0, row, under)
}
