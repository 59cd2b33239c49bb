package layout

import (
	"math"

	"harpan/game"
	"harpan/ui/internal/art"
)

// Lengths below are in card widths.
const (
	tightGap    = 0.06 // between columns, at least
	looseGap    = 0.22 // and at most
	tightDown   = 0.05 // how much shows of a face-down card, at least
	snugDown    = 0.12
	squatAspect = 1.25 // for small cards where height is scarce
	tallAspect  = 1.55
	tightRow    = game.Columns + (game.Columns+1)*tightGap
)

// smallCard is the width under which an ordinary rank is too small to read.
const smallCard = 69

// smallCardsLeast is the index that small cards keep in the longest column there can be.
const smallCardsLeast art.Index = 28

// The stock's words at the normal size of text: the letters, a line, and the longest line.
const (
	stockText  = 13
	stockLine  = 20
	stockWidth = 180
)

// Piles is the number of piles on the table; game.Stock is the first.
const Piles = game.OwnFoundation

// Table says where the piles are, whatever they hold.
type Table struct {
	// Area is the part of the window that the cards may use.
	Area Rect
	Card Size
	// Index is the size of the ranks. It never decides the size of the cards: see Arrangement.IndexIn.
	Index art.Index
	// Revealed says that face-down cards show their faces.
	Revealed bool
	// StockWords is room under the stock for StockLines lines in letters of size StockText.
	StockWords Rect
	StockLines int
	StockText  float32
	// Corner is the felt beside the foundations that a stock at the bottom leaves free. Its width is otherwise 0.
	Corner Rect

	slots [Piles]Point
	lanes [game.Columns]Rect
	fan   float32
	// wasteFirst says that the waste lies left of the stock, and fans away from it.
	wasteFirst bool
	text       float32
	loose      steps // the most that shows of a covered card
	// foot is what a note takes of the columns' room. They close up over it, but keep ranks of the size least.
	foot  Rect
	least art.Index
}

// Slot returns the place of a pile's lowest card.
func (t Table) Slot(p game.Pile) Rect { return RectAt(t.slots[p], t.Card) }

// Columns returns the room of the seven columns together.
func (t Table) Columns() Rect { return t.lanes[0].Union(t.lanes[game.Columns-1]) }

// StockIsLow reports whether the stock lies under the columns, or level with their foot.
func (t Table) StockIsLow() bool { return t.slots[game.Stock].Y > t.lanes[0].Y }

// SamePiles reports whether two tables have their piles in the same places.
func (t Table) SamePiles(other Table) bool { return t.Card == other.Card && t.slots == other.slots }

// RankHeight returns the height of the rank in a card's corner.
func (t Table) RankHeight() float32 { return t.Card.W * t.Index.Height() }

// longestColumn is the height of six face-down cards under the longest run, at their tightest.
func (o Options) longestColumn(aspect float32, index art.Index) float32 {
	faces := int(game.King)
	if o.Longest > 0 {
		faces = min(faces, o.Longest)
	}
	return (game.Columns-1)*tightDown + float32(faces-1)*index.Tightest() + aspect
}

func newTable(area Rect, o Options, card Size, index, least art.Index) Table {
	t := Table{Area: area, Card: card, Index: index, least: least, Revealed: o.Revealed, StockLines: 1, StockText: stockText * o.Text, text: o.Text}
	if o.Fan {
		t.fan = card.W * index.Side()
	}
	return t
}

// indexFor returns the size of the ranks on small or on large cards.
func indexFor(small bool, o Options) art.Index {
	switch {
	case small && o.LargeIndex:
		return art.Largest
	case small || o.LargeIndex:
		return art.Large
	default:
		return art.Ordinary
	}
}

// spread puts the columns across a strip, centred, as far apart as looks right. Small
// cards also spread down it, which brings them nearer the thumb and makes them easier to hit.
func (t *Table) spread(strip Rect, small bool) {
	w := t.Card.W
	gap := min((strip.W-game.Columns*w)/(game.Columns+1), w*looseGap)
	x := strip.X + (strip.W-game.Columns*w-(game.Columns-1)*gap)/2
	for i := range t.lanes {
		t.lanes[i] = Rect{x + float32(i)*(w+gap), strip.Y, w, strip.H}
		t.slots[game.Column(i)] = t.lanes[i].Origin()
	}
	room := strip.H - t.Card.H
	t.loose = steps{down: clamp(room/16, w*snugDown, w*0.16), up: w * t.Index.Strip()}
	if small {
		t.loose = steps{down: clamp(room/22, w*snugDown, w*0.26), up: clamp(room/9, t.loose.up, w*0.72)}
	}
}

func clamp(x, least, most float32) float32 { return max(least, min(x, most)) }

// placeStock puts the stock in a corner of a strip, with the waste beside it and its words under it.
func (t *Table) placeStock(strip Rect, gap float32, left bool) {
	stock, rest := strip.cutSide(t.Card.W, left)
	_, rest = rest.cutSide(gap, left)
	waste, _ := rest.cutSide(t.Card.W, left)
	t.wasteFirst = !left
	t.slots[game.Stock], t.slots[game.Waste] = stock.Origin(), waste.Origin()
	t.StockWords = Rect{strip.X, strip.Bottom(), strip.W, float32(t.StockLines) * stockLine * t.text}
}

// rowTable is the classic layout: a row of piles above the columns, or the stock in a row of its own below them.
func rowTable(area Rect, o Options) Table {
	const (
		edge       = 0.12
		rowGap     = 0.2
		underWords = 0.06 // or they would seem to belong to the first column
		offTools   = 14   // units between the stock's words and the toolbar
	)
	words := stockLine * o.Text
	rows, units, gaps := float32(1), words, float32(2*edge+underWords)
	if o.StockAtBottom {
		rows, units, gaps = 2, words+offTools, edge+2*rowGap
	}
	height := func(aspect float32, least art.Index) float32 {
		return gaps + rows*aspect + o.longestColumn(aspect, least)
	}
	fit := func(aspect float32, least art.Index) float32 {
		return max(1, min(area.W/tightRow, (area.H-units)/height(aspect, least)))
	}
	aspect, least := float32(art.Aspect), art.Ordinary
	small := fit(aspect, least) < smallCard
	if small {
		aspect, least = squatAspect, smallCardsLeast
	}
	w := fit(aspect, least)

	// Of the height that even the longest column leaves over, some goes to taller cards and more air.
	spare := max(0, (area.H-units)/w-height(aspect, least))
	t := newTable(area, o, Size{w, w * min(tallAspect, aspect+spare/2/(rows+1))}, indexFor(small, o), least)
	air := w * min(spare/12, 2*rowGap)

	_, rest := area.cutTop(w * edge)
	top, rest := rest.cutTop(t.Card.H)
	stockRow := top
	if o.StockAtBottom {
		_, rest = rest.cutTop(w*rowGap + air)
		_, rest = rest.cutBottom(units + air/2)
		stockRow, rest = rest.cutBottom(t.Card.H)
		_, rest = rest.cutBottom(w * rowGap)
	} else {
		_, rest = rest.cutTop(words + w*underWords + air)
		_, rest = rest.cutBottom(w * edge)
	}
	t.spread(rest, small)

	stockRow.X, stockRow.W = t.Columns().X, t.Columns().W
	t.placeStock(stockRow, t.lanes[1].X-t.lanes[0].Right(), !o.StockAtBottom || o.LeftHanded)
	firstLane := 3
	if o.StockAtBottom && o.LeftHanded {
		firstLane = 0
	}
	if o.StockAtBottom {
		free := (firstLane + 4) % game.Columns
		t.Corner = Rect{t.lanes[free].X, top.Y, t.lanes[free+2].Right() - t.lanes[free].X, top.H}
	}
	for s := game.Clubs; s <= game.Spades; s++ {
		t.slots[game.Foundation(s)] = Point{t.lanes[firstLane+int(s)].X, top.Y}
	}
	return t
}

// sideTable gives the columns the whole height. The other piles stand beside them, on the
// thumb's side, with any figures between them. Ranks are made as high as leastRank, if they can be.
func sideTable(area Rect, o Options, leastRank float32, figures bool) (t Table, status Rect) {
	const (
		edge     = 0.08
		apart    = 0.3 // or the foundations would look like four more columns
		offTools = 8   // units
		offUndo  = 24  // more units for the stock, which is tapped without looking
		suits    = 4
	)
	across, sideWidth := game.Suit(suits), float32(suits+(suits-1)*tightGap)
	if !figures { // width is short
		across, sideWidth = suits/2, 2+2*art.Largest.Side()+tightGap
	}
	_, inner := area.cutSide(offTools, o.LeftHanded)
	w := max(1, min(inner.W/(tightRow+sideWidth+apart), inner.H/(2*edge+o.longestColumn(squatAspect, smallCardsLeast))))
	spare := inner.H/w - 2*edge - o.longestColumn(squatAspect, smallCardsLeast)
	index := max(indexFor(true, o), art.Index(min(math.Ceil(float64(100*leastRank/w)), float64(art.Most))))
	t = newTable(area, o, Size{w, w * clamp(squatAspect+spare/8, squatAspect, art.Aspect)}, index, smallCardsLeast)

	inner.Y, inner.H = inner.Y+w*edge, inner.H-2*w*edge
	side, columns := inner.cutSide(w*(sideWidth+apart), o.LeftHanded)
	t.spread(columns, true)
	side, _ = side.cutSide(w*sideWidth, o.LeftHanded)

	pitch := Point{w + w*tightGap, t.Card.H + w*tightGap}
	foundations, side := side.cutTop(pitch.Y * float32(suits/across))
	foundations.X += (foundations.W - pitch.X*float32(across) + w*tightGap) / 2
	for s := game.Clubs; s <= game.Spades; s++ {
		t.slots[game.Foundation(s)] = foundations.Origin().Add(Point{float32(s%across) * pitch.X, float32(s/across) * pitch.Y})
	}
	if side.W-offUndo < stockWidth*o.Text {
		t.StockLines = 2
	}
	_, side = side.cutBottom(float32(t.StockLines) * stockLine * o.Text)
	stockRow, status := side.cutBottom(t.Card.H)
	status.H -= w * edge // a full stock is thick
	if !figures {
		status = Rect{}
	} else {
		_, stockRow = stockRow.cutSide(offUndo, o.LeftHanded)
	}
	t.placeStock(stockRow, w*tightGap, o.LeftHanded)
	return t, status
}
