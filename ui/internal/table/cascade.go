package table

import (
	"math"
	"time"

	"harpan/game"
	"harpan/ui/internal/layout"
)

// The cascade, in seconds: the cards leave the foundations one by one for a
// whirling wreath, a wave of flips runs round it, and then they are flung off
// to bounce away along the table's edge.
const (
	betweenCards = 0.035
	joining      = 0.7
	waveAt       = 2.5
	flingAt      = 3.9
	bouncing     = 2.4
	cascadeEnd   = flingAt + game.DeckSize*betweenCards + bouncing
	whirl        = 1.5 // radians a second
)

type cascade struct {
	start time.Time // zero until the last cards have landed
	done  func()
}

// Celebrate plays the cascade once the cards have landed, and then calls done.
// With animation off it calls done at once. Showing another position drops it.
func (t *Table) Celebrate(done func()) {
	if t.look.Pace == 0 {
		done()
		return
	}
	t.cascade = &cascade{done: done}
	t.frame()
}

func (t *Table) endCascade() {
	if t.cascade != nil {
		t.cascade = nil
		t.aim(Jump)
	}
}

// runCascade poses the cards, and reports whether more frames are needed.
func (t *Table) runCascade(now time.Time) bool {
	if t.cascade.start.IsZero() {
		t.cascade.start = now
	}
	seconds := now.Sub(t.cascade.start).Seconds()
	if seconds >= cascadeEnd {
		t.loop.Post(t.cascade.done)
		t.endCascade()
		return false
	}
	for _, c := range t.cards {
		order := int(game.King-c.id.Rank())*4 + int(c.id.Suit())
		if since := seconds - float64(order)*betweenCards; since > 0 {
			c.pose, c.depth = t.cascadePose(c.to.at, order, seconds, since), held-order
		}
	}
	return true
}

// cascadePose returns a card's pose, seconds into the cascade and since it left home.
func (t *Table) cascadePose(home layout.Point, order int, seconds, since float64) pose {
	if flung := since - flingAt; flung > 0 {
		const instant = 0.01
		from := t.wreath(order, seconds-flung)
		speed := t.wreath(order, seconds-flung+instant).Sub(from).Scaled(1 / instant)
		return pose{at: t.bounce(from, speed, float32(flung)), turn: 1}
	}
	joined := min(since/joining, 1)
	wave := min(max((seconds-waveAt-float64(order)*betweenCards/2)/0.6, 0), 1)
	return pose{
		at:   home.Towards(t.wreath(order, seconds), float32(joined*joined*(3-2*joined))),
		turn: float32(math.Abs(1 - 2*wave)),
	}
}

// wreath returns a card's place in a turning ring with five gentle petals.
func (t *Table) wreath(order int, seconds float64) layout.Point {
	area, card := t.arrangement.Area, t.arrangement.Card
	place := 2 * math.Pi * float64(order) / game.DeckSize
	sin, cos := math.Sincos(seconds*whirl - place)
	swell := 0.44 + 0.05*math.Sin(5*place+2*seconds)
	w, h := area.W-card.W, area.H-card.H
	reach := layout.Point{X: min(w, 1.5*h) * float32(swell*cos), Y: min(h, 1.5*w) * float32(swell*sin)}
	return layout.Point{X: area.X + w/2, Y: area.Y + h/2}.Add(reach)
}

// bounce returns where a thrown card is after a time. It loses a little at each bounce.
func (t *Table) bounce(from, speed layout.Point, seconds float32) layout.Point {
	const kept, mostBounces = 0.72, 12
	area, card := t.arrangement.Area, t.arrangement.Card
	gravity, floor := area.H*3.2, area.Bottom()-card.H
	// Sideways it is fast enough to have left the table by the end.
	across := max(speed.X, -speed.X, (area.W+card.W)/bouncing)
	if speed.X < 0 {
		across = -across
	}
	at := layout.Point{X: from.X + across*seconds, Y: floor}
	y, fall := min(from.Y, floor), speed.Y
	for range mostBounces {
		impact := float32(math.Sqrt(float64(fall*fall + 2*gravity*(floor-y))))
		untilImpact := (impact - fall) / gravity
		if seconds < untilImpact {
			at.Y = y + fall*seconds + gravity*seconds*seconds/2
			break
		}
		seconds, y, fall = seconds-untilImpact, floor, -impact*kept
	}
	return at
}
