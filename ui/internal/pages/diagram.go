package pages

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// diagram is a picture of a game under way, with its piles named. They lie as on the player's own table.
type diagram struct {
	widget.BaseWidget
	say   *text.Catalog
	prefs preferences
	draw  game.Draw
	table func() layout.Table
}

func (p *Pages) diagram(prefs preferences, draw game.Draw) *diagram {
	d := &diagram{say: p.Say, prefs: prefs, draw: draw, table: p.Table}
	d.ExtendBaseWidget(d)
	return d
}

// AccessibilityLabel implements fyne.Accessible.
func (d *diagram) AccessibilityLabel() string { return d.say.Get("how.picture") }

// AccessibilityRole implements fyne.Accessible.
func (*diagram) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// A region is piles that go by one name.
type region struct {
	name        text.ID
	first, last game.Pile
}

var regions = []region{
	{"how.stock_name", game.Stock, game.Stock},
	{"how.waste_name", game.Waste, game.Waste},
	{"how.foundations_name", game.Foundation(game.Clubs), game.Foundation(game.Spades)},
	{"how.columns_name", game.Column(0), game.Column(game.Columns - 1)},
}

const faceDown = game.NoCard

var pictured = map[game.Pile][]game.Card{
	game.Stock:                     {faceDown},
	game.Waste:                     {game.NewCard(4, game.Clubs), game.NewCard(game.Jack, game.Diamonds), game.NewCard(7, game.Spades)},
	game.Foundation(game.Diamonds): {game.NewCard(2, game.Diamonds)},
	game.Foundation(game.Spades):   {game.NewCard(game.Ace, game.Spades)},
	game.Column(0):                 {game.NewCard(game.King, game.Spades), game.NewCard(game.Queen, game.Hearts)},
	game.Column(2):                 {faceDown, game.NewCard(5, game.Hearts)},
	game.Column(3):                 {faceDown, game.NewCard(10, game.Diamonds), game.NewCard(9, game.Clubs), game.NewCard(8, game.Hearts)},
	game.Column(4):                 {faceDown, faceDown, faceDown, game.NewCard(3, game.Clubs)},
	game.Column(5):                 {faceDown, faceDown, faceDown, game.NewCard(7, game.Clubs), game.NewCard(6, game.Diamonds)},
	game.Column(6):                 {faceDown, faceDown, faceDown, faceDown, faceDown, faceDown, game.NewCard(game.Queen, game.Clubs)},
}

// A sketch says where the cards of the diagram lie. Each pile begins with its empty place.
type sketch struct {
	piles  [layout.Piles][]layout.Rect
	height float32
}

// sketch takes the piles' places across from the table, and packs its rows tightly, each under its names.
func (d *diagram) sketch(width float32, names []*canvas.Text) (s sketch) {
	table, margin := d.table(), kit.Room(kit.Close)
	across := table.Columns()
	for _, r := range regions {
		across = across.Union(table.Slot(r.first)).Union(table.Slot(r.last))
	}
	scale := (width - 2*margin) / across.W
	card := layout.Size{W: table.Card.W * scale, H: table.Card.W * scale * art.Aspect}
	place := func(i int) layout.Rect { return table.Slot(regions[i].first) }
	order := []int{0, 1, 2, 3}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(place(a).Y, place(b).Y), cmp.Compare(place(a).X, place(b).X))
	})
	at := func(p game.Pile) float32 { return margin + (table.Slot(p).X-across.X)*scale }
	var taken []layout.Rect
	for len(order) > 0 {
		count := 1
		for count < len(order) && place(order[count]).Y == place(order[0]).Y {
			count++
		}
		top, left, right := margin, at(regions[order[0]].first), at(regions[order[count-1]].last)+card.W
		for _, above := range taken {
			if above.X < right && above.Right() > left {
				top = max(top, above.Bottom()+margin)
			}
		}
		var row []*canvas.Text
		for _, i := range order[:count] {
			var covered layout.Rect
			for pile := regions[i].first; pile <= regions[i].last; pile++ {
				slot := layout.RectAt(layout.Point{X: at(pile), Y: top + names[i].Size().Height + margin/2}, card)
				s.piles[pile] = d.spread(pile, slot, at(game.Waste) < at(game.Stock))
				for _, r := range s.piles[pile] {
					covered = cmp.Or(covered, r).Union(r)
				}
			}
			names[i].Move(fyne.NewPos(covered.Centre().X-names[i].Size().Width/2, top))
			row, taken, s.height = append(row, names[i]), append(taken, covered), max(s.height, covered.Bottom())
		}
		keepApart(row, margin, width-margin)
		order = order[count:]
	}
	s.height += 2 * margin
	return s
}

// spread returns a pile's empty place, and then the places of its cards.
func (d *diagram) spread(pile game.Pile, at layout.Rect, fanLeft bool) []layout.Rect {
	const back = 0.12 // of a card's width
	places, fan := []layout.Rect{at}, float32(0)
	if pile == game.Waste && d.draw == game.DrawThree {
		fan = at.W * art.Large.Side()
	}
	if fanLeft {
		at.X -= fan * float32(len(pictured[pile])-1)
	}
	for _, c := range pictured[pile] {
		places = append(places, at)
		at.X += fan
		switch {
		case pile.IsColumn() && c == faceDown:
			at.Y += at.W * back
		case pile.IsColumn():
			at.Y += at.W * art.Large.Strip()
		}
	}
	return places
}

// keepApart nudges a row of names sideways until they neither touch nor pass its ends.
func keepApart(row []*canvas.Text, left, right float32) {
	for _, name := range row {
		name.Move(fyne.NewPos(max(left, name.Position().X), name.Position().Y))
		left = name.Position().X + name.Size().Width + kit.Room(2*kit.Close)
	}
	for _, name := range slices.Backward(row) {
		name.Move(fyne.NewPos(min(right-name.Size().Width, name.Position().X), name.Position().Y))
		right = name.Position().X - kit.Room(2*kit.Close)
	}
}

func (d *diagram) paint(s sketch, scale float32, picture *image.RGBA) {
	style := art.Style{Letters: d.say.Letters(), FourColour: d.prefs.FourColour, Index: art.Large}
	pixels := func(x, y float32) image.Point { return image.Pt(int(x*scale+0.5), int(y*scale+0.5)) }
	for pile, places := range s.piles {
		pile := game.Pile(pile)
		if len(places) == 0 {
			continue
		}
		size := pixels(places[0].W, places[0].H)
		lay := func(card *image.RGBA, at layout.Rect) {
			corner := pixels(at.X, at.Y).Sub(image.Pt(art.Margin(size), art.Margin(size)))
			draw.Draw(picture, card.Rect.Add(corner), card, image.Point{}, draw.Over)
		}
		switch cards := pictured[pile]; {
		case len(cards) == 0 && pile.IsColumn():
			lay(art.Slot(art.SlotColumn, 0, size, style), places[0])
		case len(cards) == 0:
			lay(art.Slot(art.SlotFoundation, pile.Suit(), size, style), places[0])
		}
		for i, c := range pictured[pile] {
			if c == faceDown {
				lay(art.Back(string(d.prefs.Back), size), places[1+i])
			} else {
				lay(art.Face(c, size, style), places[1+i])
			}
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (d *diagram) CreateRenderer() fyne.WidgetRenderer {
	var s sketch
	felt := canvas.NewRectangle(art.Felt(string(d.prefs.Felt)))
	cards := canvas.NewRaster(func(w, h int) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		d.paint(s, float32(w)/max(1, d.Size().Width), picture)
		return picture
	})
	cards.ScaleMode = canvas.ImageScalePixels
	all, names := parts{felt, cards}, make([]*canvas.Text, len(regions))
	for i := range names {
		names[i] = kit.Line(true)
		all = append(all, names[i])
	}
	return kit.NewRenderer(d, func() fyne.Size { return fyne.NewSize(0, s.height) }, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		for i, r := range regions {
			kit.SetLine(names[i], d.say.Get(r.name), theme.SizeNameCaptionText, look.OnFelt)
		}
		s, felt.CornerRadius = d.sketch(size.Width, names), kit.Room(kit.Close)
		felt.Resize(size)
		cards.Resize(size)
	}, all...)
}
