package table

import (
	"context"
	"image"
	"sync"
	"time"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/loop"
)

// design is all that decides what the cards' pictures look like.
type design struct {
	pixels image.Point
	style  art.Style
	back   string
}

type slotKey struct {
	kind art.SlotKind
	suit game.Suit
}

// pictures is a deck in one design. Each picture is drawn when first asked
// for, on whichever goroutine asks, and never again.
type pictures struct {
	design
	cards   map[game.Card]func() *image.RGBA // NoCard is the back
	slots   map[slotKey]func() *image.RGBA
	shadow  func() (*image.RGBA, int)
	unknown func() *image.RGBA
	// cramped holds each card's last face with less than the design's index. Only painting uses it.
	cramped map[game.Card]crampedFace
}

type crampedFace struct {
	index   art.Index
	picture *image.RGBA
}

// face returns a card's face with an index of at most that size.
func (p *pictures) face(c game.Card, index art.Index) *image.RGBA {
	style := p.style
	if index >= style.Index {
		delete(p.cramped, c)
		return p.cards[c]()
	}
	style.Index = index
	if p.cramped[c].index != index {
		p.cramped[c] = crampedFace{index, art.Face(c, p.pixels, style)}
	}
	return p.cramped[c].picture
}

func newPictures(d design) *pictures {
	p := &pictures{
		design: d, cards: map[game.Card]func() *image.RGBA{}, slots: map[slotKey]func() *image.RGBA{},
		cramped: map[game.Card]crampedFace{},
	}
	p.cards[game.NoCard] = sync.OnceValue(func() *image.RGBA { return art.Back(d.back, d.pixels) })
	for _, c := range deck() {
		p.cards[c] = sync.OnceValue(func() *image.RGBA { return art.Face(c, d.pixels, d.style) })
	}
	for kind := art.SlotColumn; kind <= art.SlotSpent; kind++ {
		for s := game.Clubs; s <= game.Spades; s++ {
			p.slots[slotKey{kind, s}] = sync.OnceValue(func() *image.RGBA { return art.Slot(kind, s, d.pixels, d.style) })
		}
	}
	p.unknown = sync.OnceValue(func() *image.RGBA { return art.Unknown(d.pixels) })
	p.shadow = sync.OnceValues(func() (*image.RGBA, int) { return art.LiftShadow(d.pixels) })
	return p
}

func deck() []game.Card {
	var cards []game.Card
	for r := game.Ace; r <= game.King; r++ {
		for s := game.Clubs; s <= game.Spades; s++ {
			cards = append(cards, game.NewCard(r, s))
		}
	}
	return cards
}

// draw makes sure that these cards, the back and the first slots are drawn.
func (p *pictures) draw(ctx context.Context, cards []game.Card) *pictures {
	p.cards[game.NoCard]()
	for _, c := range cards {
		if ctx.Err() != nil {
			return p
		}
		p.cards[c]()
	}
	for s := game.Clubs; s <= game.Spades; s++ {
		p.slots[slotKey{art.SlotFoundation, s}]()
	}
	p.slots[slotKey{kind: art.SlotWaste}]()
	return p
}

// redesign changes the pictures. Once some are on screen they stay there,
// stretched, until the size has settled and the new ones are drawn.
func (t *Table) redesign(d design) {
	const settle, afterFirstFrame = 90 * time.Millisecond, 400 * time.Millisecond
	if d == t.wanted {
		return
	}
	t.wanted = d
	drawAll := func(next *pictures) {
		loop.Run(t.loop, &t.drawing, func(ctx context.Context) *pictures {
			next.shadow()
			return next.draw(ctx, deck())
		}, t.usePictures)
	}
	if t.painted {
		t.drawing.After(t.loop, settle, func() { drawAll(newPictures(d)) })
		return
	}
	// Before the first frame, draw what it needs while the window opens.
	first, faceUp := newPictures(d), t.faceUpCards()
	t.usePictures(first)
	loop.Run(t.loop, &t.drawing, func(ctx context.Context) *pictures { return first.draw(ctx, faceUp) },
		func(*pictures) { t.drawing.After(t.loop, afterFirstFrame, func() { drawAll(first) }) })
}

func (t *Table) faceUpCards() (cards []game.Card) {
	for _, c := range t.cards {
		if c.faceUp() && c.Visible() {
			cards = append(cards, c.id)
		}
	}
	return cards
}

func (t *Table) usePictures(p *pictures) {
	if p == t.pictures {
		return
	}
	t.pictures = p
	for _, c := range t.cards {
		c.picture.Refresh()
	}
	for _, p := range t.piles {
		p.picture.Refresh()
	}
	t.marks.shadow.Refresh()
	t.place()
}
