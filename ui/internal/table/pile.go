package table

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

// pile is the widget of a column, a foundation, the stock or the waste. It
// shows the empty place; its cards lie above it in the
// table, so that they can fly between piles.
type pile struct {
	widget.BaseWidget
	table   *Table
	id      game.Pile
	slot    slotKey
	picture *canvas.Raster
}

func newPile(t *Table, id game.Pile) *pile {
	p := &pile{table: t, id: id}
	p.picture = exactPicture(func() *image.RGBA { return t.pictures.slots[p.slot]() })
	p.ExtendBaseWidget(p)
	return p
}

func slotFor(id game.Pile, position game.Position) slotKey {
	switch {
	case id.IsColumn():
		return slotKey{kind: art.SlotColumn}
	case id.IsFoundation():
		return slotKey{art.SlotFoundation, id.Suit()}
	case id == game.Waste:
		return slotKey{kind: art.SlotWaste}
	case position.Check(game.StockClick()) == nil:
		return slotKey{kind: art.SlotTurnOver}
	default:
		return slotKey{kind: art.SlotSpent}
	}
}

func (p *pile) place() {
	a := p.table.arrangement
	if slot := slotFor(p.id, a.Position); slot != p.slot {
		p.slot = slot
		p.picture.Refresh()
	}
	kit.Place(p, p.table.pictureBox(a.Slot(p.id).Origin()))
}

// CreateRenderer implements fyne.Widget.
func (p *pile) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRenderer(p, nil, p.picture.Resize, p.picture)
}

func passesLeft(say *text.Catalog, position game.Position) string {
	switch left, limited := position.TurnOversLeft(); {
	case !limited:
		return say.Get("rules.passes_unlimited")
	case left > 0:
		return say.Count("stock.more_passes", left)
	case position.Len(game.Stock) > 0:
		return say.Get("stock.last_pass")
	default:
		return say.Get("stock.spent")
	}
}
