package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

// Motion is how cards get to a new position.
type Motion uint8

// The motions.
const (
	Glide Motion = iota
	Jump
	Deal // gather in the stock, and go out row by row
)

// Depths for drawing: cards at rest lie under those in the air, and those under the held ones.
const (
	perPile = 32
	flying  = 1000
	held    = 2000
)

// aim gives every card its place in the arrangement, and sets off those that are not there.
func (t *Table) aim(how Motion) {
	a, now := t.arrangement, t.loop.Now()
	var byID [math.MaxUint8 + 1]*card
	for _, c := range t.cards {
		byID[c.id] = c
	}
	var rising []*card
	for p := range layout.Piles {
		for i, id := range a.Position.Cards(p) {
			c, to := byID[id], pose{at: a.CardAt(p, i).Origin()}
			if i >= a.Position.FaceDown(p) || a.Revealed {
				to.turn = 1
				c.conceal(slices.Contains(t.concealed, id)) // one that turns down stays as it was, or its face would flash by
			}
			if p.IsFoundation() && c.pile != p {
				rising = append(rising, c)
			}
			c.pile, c.index, c.landing, c.fits = p, i, int(p)*perPile+i, a.IndexIn(p)
			t.send(c, to, how, now)
		}
	}
	t.stagger(rising)
}

func (t *Table) send(c *card, to pose, how Motion, now time.Time) {
	const betweenDealt = 28 * time.Millisecond
	if t.holds(t.grip.Selected, c) {
		to.at = to.at.Add(t.rise())
	} else if t.holds(t.grip.Held, c) {
		to.at = to.at.Add(t.rise().Scaled(0.5))
	}
	switch {
	case t.holds(t.grip.Held, c):
		to.at = to.at.Add(t.grip.Offset)
		c.jump(to)
	case how == Jump || t.look.Pace == 0 || how == Deal && !c.pile.IsColumn():
		c.jump(to)
	case how == Deal:
		// Row r starts after the 7 + 6 + … cards of the rows above it.
		row := c.index
		order := row*game.Columns - row*(row-1)/2 + c.pile.Index() - row
		c.jump(pose{at: t.arrangement.Bounds(layout.Spot{Pile: game.Stock}).Origin()})
		c.depth = flying - order - 1
		c.fly(to, now.Add(t.paced(time.Duration(order)*betweenDealt)), t.flightTime(c.pose, to))
	case to != c.to:
		c.fly(to, now, t.flightTime(c.pose, to))
	}
}

// stagger lets cards that go up together leave one by one, lowest first.
func (t *Table) stagger(rising []*card) {
	const between, longest = 110 * time.Millisecond, 2200 * time.Millisecond
	slices.SortStableFunc(rising, func(a, b *card) int { return cmp.Compare(a.id.Rank(), b.id.Rank()) })
	for i, c := range rising {
		c.start = c.start.Add(t.paced(time.Duration(i) * min(between, longest/time.Duration(len(rising)))))
	}
}

func (t *Table) paced(d time.Duration) time.Duration { return time.Duration(float32(d) * t.look.Pace) }

// flightTime grows gently with the distance, measured in cards so that all screens feel the same.
func (t *Table) flightTime(from, to pose) time.Duration {
	const shortest, perRootCard, turning = 90 * time.Millisecond, 95 * time.Millisecond, 210 * time.Millisecond
	cards := float64(to.at.Sub(from.at).Length() / t.arrangement.Card.W)
	d := shortest + time.Duration(float64(perRootCard)*math.Sqrt(cards))
	if from.turn != to.turn {
		d = max(d, turning)
	}
	return t.paced(d)
}

// frame moves the cards to where they are now, and keeps frames coming for as long as any moves.
func (t *Table) frame() {
	now, busy := t.loop.Now(), false
	for _, c := range t.cards {
		t.advance(c, now)
		busy = busy || c.moving()
	}
	if t.cascade != nil {
		busy = busy || t.runCascade(now)
	}
	t.stack()
	for _, c := range t.cards {
		c.place()
	}
	kit.Repaint()

	switch {
	case busy && t.stopFrames == nil:
		t.stopFrames = t.loop.Frames(t.frame)
	case !busy && t.stopFrames != nil:
		t.stopFrames()
		t.stopFrames = nil
	}
}

func (t *Table) advance(c *card, now time.Time) {
	inAir := c.advance(now)
	switch {
	case t.holds(t.grip.Held, c):
		c.depth = held + c.index
	case inAir && (c.depth >= flying || c.from.at.Sub(c.to.at).Length() > t.arrangement.Card.W*0.9):
		c.depth = flying + c.landing
	case inAir || !c.moving(): // a card that only shifts stays in its place in the pile
		c.depth = c.landing
	}
}

// stack orders the widgets by depth, and leaves out what lies under a card.
// That saves drawing, and keeps the shadows of a pile from adding up.
func (t *Table) stack() {
	slices.SortStableFunc(t.cards, func(a, b *card) int { return cmp.Compare(a.depth, b.depth) })
	for i, c := range t.cards {
		kit.SetVisible(c, !covered(c.at, t.cards[i+1:]))
		c.cover = 0
		if i+1 < len(t.cards) {
			if next := t.cards[i+1]; !c.moving() && !next.moving() && t.cascade == nil && next.at.X == c.at.X && next.depth == c.depth+1 {
				c.cover = max(0, next.at.Y-c.at.Y)
			}
		}
	}
	objects := t.Box.Objects[:0]
	objects = append(objects, t.spoken.box)
	for _, p := range t.piles {
		kit.SetVisible(p.picture, !covered(t.arrangement.Slot(p.id).Origin(), t.cards))
		objects = append(objects, p)
	}
	objects = append(objects, t.stock.lines[0], t.stock.lines[1])
	under := func(c *card) bool { return c.depth < flying || c.pile == game.Stock }
	for _, c := range t.cards {
		if under(c) {
			objects = append(objects, c)
		}
	}
	objects = append(objects, t.marks.target, t.marks.shadow)
	for _, c := range t.cards {
		if !under(c) {
			objects = append(objects, c)
		}
	}
	objects = append(objects, t.marks.above...)
	t.Box.Objects = objects
}

func covered(at layout.Point, by []*card) bool {
	return slices.ContainsFunc(by, func(c *card) bool { return c.at == at && (c.turn == 0 || c.turn == 1) })
}
