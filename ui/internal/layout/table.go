package layout

import (
	"harpan/game"
	"harpan/ui/internal/art"
)

// Lengths below are in card widths.
const (
	tightGap    = 0.06 // between columns, at least
	looseGap    = 0.22 // and at most
	rowGap      = 0.2
	fanStep     = 0.42
	tightDown   = 0.05 // how much shows of a face-down card, at least
	looseDown   = 0.17
	tallAspect  = 1.52
	looseUp     = 1.54 // index strips: enough for the small suit under the rank
	squatAspect = 1.3  // for phones on their side, where height is scarce
)

// smallCard is the width under which cards get the large-index face.
const smallCard = 69

// Piles is the number of piles on the table; game.Stock is the first.
const Piles = game.OwnFoundation

// Table says where the piles are, whatever they hold.
type Table struct {
	// Area is the part of the window that the cards may use.
	Area Rect
	Card Size
	// LargeIndex says that the cards are to be drawn with the large-index face.
	LargeIndex bool
	// Revealed says that face-down cards show their faces.
	Revealed bool

	slots [Piles]Point
	lanes [game.Columns]Rect
	fan   float32
	// The most that shows of a covered card, face up and face down.
	looseUp, looseDown float32
}

// Slot returns the place of a pile's lowest card.
func (t Table) Slot(p game.Pile) Rect { return RectAt(t.slots[p], t.Card) }

// Columns returns the room of the seven columns together.
func (t Table) Columns() Rect { return t.lanes[0].Union(t.lanes[game.Columns-1]) }

// tightUp is the least that shows of a covered face-up card. The foot of the
// index strip is only margin, and on a large card a little less still reads.
func tightUp(largeIndex bool) float32 {
	if largeIndex {
		return art.IndexStrip(true) * 0.92
	}
	return art.IndexStrip(false) * 0.8
}

// longestColumn is the height of six face-down cards under king to ace, at their tightest.
func longestColumn(aspect float32, largeIndex bool) float32 {
	return (game.Columns-1)*tightDown + float32(game.King-1)*tightUp(largeIndex) + aspect
}

// sized returns a table with the widest card that fits both ways. across is
// the table's width in card widths, and above what its height holds besides a column.
func sized(area Rect, o Options, aspect, across, above float32) Table {
	fit := func(largeIndex bool) float32 {
		return max(1, min(area.W/across, area.H/(above+longestColumn(aspect, largeIndex))))
	}
	t := Table{Area: area, Revealed: o.Revealed, LargeIndex: o.LargeIndex || fit(false) < smallCard}
	w := fit(t.LargeIndex)
	t.Card = Size{w, w * aspect}
	t.looseUp, t.looseDown = w*art.IndexStrip(t.LargeIndex)*looseUp, w*looseDown
	if o.Fan {
		t.fan = w * fanStep
	}
	return t
}

// spread puts the columns across a strip, centred, as far apart as looks right.
func (t *Table) spread(strip Rect) {
	w := t.Card.W
	gap := min((strip.W-game.Columns*w)/(game.Columns+1), w*looseGap)
	x := strip.X + (strip.W-game.Columns*w-(game.Columns-1)*gap)/2
	for i := range t.lanes {
		t.lanes[i] = Rect{x + float32(i)*(w+gap), strip.Y, w, strip.H}
		t.slots[game.Column(i)] = t.lanes[i].Origin()
	}
}

// placeStock puts the stock in a corner of a strip, with the waste beside it.
func (t *Table) placeStock(strip Rect, gap float32, left bool) {
	stock, rest := strip.cutSide(t.Card.W, left)
	_, rest = rest.cutSide(gap, left)
	waste, _ := rest.cutSide(t.Card.W+2*t.fan, left)
	t.slots[game.Stock], t.slots[game.Waste] = stock.Origin(), waste.Origin()
}

// rowTable is the classic layout: a row of piles above the columns.
func rowTable(area Rect, o Options) Table {
	const edge, roomy = 0.14, 2.2
	rows := float32(1)
	if o.StockAtBottom {
		rows = 2
	}
	above := 2*edge + rows*(art.Aspect+rowGap)
	t := sized(area, o, art.Aspect, game.Columns+(game.Columns+1)*tightGap, above)
	w := t.Card.W
	// Height that even the longest column leaves over goes to taller cards and more air.
	spare := min(1, (area.H/w-above-longestColumn(art.Aspect, t.LargeIndex))/roomy)
	t.Card.H = w * between(art.Aspect, tallAspect, spare)
	t.looseDown *= between(1, 1.6, spare)
	gap := w * between(rowGap, 2.5*rowGap, spare)
	rowHeight := t.Card.H + gap

	top, columns := Rect{area.X, area.Y + w*edge, area.W, area.H - 2*w*edge}.cutTop(rowHeight)
	stockY := top.Y
	if o.StockAtBottom {
		_, columns = columns.cutBottom(rowHeight)
		stockY = columns.Bottom() + gap
	}
	t.spread(columns)

	first, last := t.lanes[0], t.lanes[game.Columns-1]
	stockRow := Rect{first.X, stockY, last.Right() - first.X, t.Card.H}
	t.placeStock(stockRow, t.lanes[1].X-first.Right(), !o.StockAtBottom || o.LeftHanded)
	firstLane := 3
	if o.StockAtBottom && o.LeftHanded {
		firstLane = 0
	}
	for s := game.Clubs; s <= game.Spades; s++ {
		t.slots[game.Foundation(s)] = Point{t.lanes[firstLane+int(s)].X, top.Y}
	}
	return t
}

// sideTable gives the columns the whole height. The other piles stand beside
// them, on the thumb's side, and leave room for the figures and for a button that overflows.
func sideTable(area Rect, o Options, overflowing bool) (t Table, status, overflow Rect) {
	const (
		edge = 0.08
		gap  = 0.1
	)
	sideWidth := float32(2 + 2*fanStep + gap)
	if overflowing {
		sideWidth = 3.3
	}
	t = sized(area, o, squatAspect, game.Columns+(game.Columns+1)*tightGap+sideWidth+3*edge, 2*edge)
	w := t.Card.W
	side, columns := area.Grown(-w*edge).cutSide(w*(sideWidth+edge), o.LeftHanded)
	t.spread(columns)
	side, _ = side.cutSide(w*sideWidth, o.LeftHanded)

	foundations, side := side.cutTop(2*t.Card.H + w*gap)
	spare := foundations.W - 2*w - w*gap
	if overflowing {
		overflow, foundations = foundations.cutSide(spare, o.LeftHanded)
		overflow.H = TouchSize
	} else {
		foundations.X += spare / 2
	}
	for s := game.Clubs; s <= game.Spades; s++ {
		step := Point{float32(s%2) * (w + w*gap), float32(s/2) * (t.Card.H + w*gap)}
		t.slots[game.Foundation(s)] = foundations.Origin().Add(step)
	}
	stockRow, status := side.cutBottom(t.Card.H)
	t.placeStock(stockRow, w*gap, o.LeftHanded)
	status.H -= w * gap // a full stock is thick
	return t, status, overflow
}
