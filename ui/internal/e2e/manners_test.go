//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"harpan/game"
	"harpan/ui/internal/layout"
)

// Two taps make a double if they come within this time and this many units, with a margin on both.
const (
	doubleWindow = 400 * time.Millisecond
	doubleReach  = 40
)

// grip returns the middle of what shows of a run's first card, or a point high on a single card.
func grip(a *layout.Arrangement, m game.Move) layout.Point {
	index := max(0, a.Position.Len(m.From)-int(m.Count))
	card := a.CardAt(m.From, index)
	if m.Count > 1 {
		card.H = a.CardAt(m.From, index+1).Y - card.Y
		return card.Centre()
	}
	return highOn(card)
}

// highOn returns a point that stays on a column's last card if the column closes up over a note.
func highOn(card layout.Rect) layout.Point {
	return layout.Point{X: card.Centre().X, Y: card.Y + card.H/6}
}

// target returns a point on the card or the empty place that a move's cards go on.
func target(a *layout.Arrangement, m game.Move) layout.Point {
	return highOn(a.Bounds(layout.Spot{Pile: a.Destination(m)}))
}

func moveTo(p image.Point) string { return fmt.Sprintf("mousemove %d %d", p.X, p.Y) }

// tap taps the points with no pause, so that a point given twice is a double tap.
// The first is kept from making a double with the tap before it.
func (w *window) tap(points ...layout.Point) {
	w.t.Helper()
	way := w.pixel(points[0]).Sub(w.lastTap)
	if (layout.Point{X: float32(way.X), Y: float32(way.Y)}).Length() < doubleReach*w.home.build.scale {
		time.Sleep(time.Until(w.lastTapAt.Add(doubleWindow)))
	}
	var script []string
	for _, p := range points {
		w.lastTap = w.pixel(p)
		script = append(script, moveTo(w.lastTap), "mousedown 1 mouseup 1")
	}
	w.xdotool("%s", strings.Join(script, " "))
}

// clickStock clicks without waiting: on the stock, a second tap is a click like the first.
func (w *window) clickStock(times int) {
	w.t.Helper()
	w.xdotool("%s click --repeat %d --delay 30 1", moveTo(w.pixel(w.arrangement().Slot(game.Stock).Centre())), times)
}

// byTaps selects the cards with one tap, and places them with another.
func (w *window) byTaps(m game.Move) {
	w.t.Helper()
	if a := w.arrangement(); m.From == game.Stock {
		w.clickStock(1)
	} else {
		w.tap(grip(a, m), target(a, m))
	}
}

// byMouse double-clicks a card to send it up, and drags all others.
func (w *window) byMouse(m game.Move) {
	w.t.Helper()
	if from := grip(w.arrangement(), m); m.To == game.OwnFoundation {
		w.tap(from, from)
	} else {
		w.byDragging(m)
	}
}

// byDragging carries the cards in a few long steps, and lets go at full speed. On a phone that is a flick.
func (w *window) byDragging(m game.Move) {
	w.t.Helper()
	if m.From == game.Stock {
		w.clickStock(1)
		return
	}
	a := w.arrangement()
	from := grip(a, m)
	way := target(a, m).Sub(highOn(a.CardAt(m.From, a.Position.Len(m.From)-int(m.Count))))
	along := func(share float32) string { return moveTo(w.pixel(from.Add(way.Scaled(share)))) }
	w.xdotool("%s mousedown 1 %s %s %s mouseup 1", along(0), along(0.3), along(0.6), along(1))
}

// byKeys moves a single card by the keys of its piles, and a run with the arrows and the space bar.
// It takes no card from a foundation.
func (w *window) byKeys(m game.Move) {
	w.t.Helper()
	if m.From == game.Stock {
		w.press("d")
		return
	}
	if m.Count == 1 {
		w.press(m.From.String(), m.To.String()) // the keys are the notation's signs
		return
	}
	way, arrow := m.To.Index()-m.From.Index(), "Right"
	if way < 0 {
		way, arrow = -way, "Left"
	}
	w.press(slices.Concat(
		[]string{m.From.String(), "Escape"}, slices.Repeat([]string{"Up"}, int(m.Count)-1),
		[]string{"space"}, slices.Repeat([]string{arrow}, way), []string{"space"})...)
}
