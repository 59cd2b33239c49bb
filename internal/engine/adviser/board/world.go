package board

import (
	"math/rand/v2"

	"harpan/game"
)

// World is one guess at where a board's unseen cards lie.
type World struct {
	cards [game.DeckSize]Card
	count uint8
	shift uint8
	// start is where each column's cards begin, and last the stock's.
	start [game.Columns + 1]uint8
}

// Guess deals the unseen cards at random.
func (b *Board) Guess(random *rand.PCG) World {
	var w World
	for rest := b.Unseen; rest != 0; rest &= rest - 1 {
		// Not rand.Shuffle, whose results Go does not promise to keep.
		other := random.Uint64() % uint64(w.count+1)
		w.cards[w.count], w.cards[other] = w.cards[other], rest.Lowest()
		w.count++
	}
	for i, down := range b.Down {
		w.start[i+1] = w.start[i] + down
	}
	return w
}

// Rotate moves every card on by one place. Over as many rotations as there
// are unseen cards, each place holds each card once.
func (w *World) Rotate() { w.shift = (w.shift + 1) % w.count }

// Show gives a board the cards that it waits for.
func (w *World) Show(b *Board) {
	if b.Awaited == Stock {
		for range min(uint8(b.Rules.Draw), b.Undrawn) {
			b.Undrawn--
			b.addToTalon(w.take(b, w.start[game.Columns]+b.Undrawn))
		}
		b.Waste = b.Known
	} else {
		column := b.Awaited
		b.Down[column]--
		b.Runs[column] = w.take(b, w.start[column]+b.Down[column]).Set()
	}
	b.Awaited = Nowhere
}

func (w *World) take(b *Board, place uint8) Card {
	c := w.cards[(place+w.shift)%w.count]
	b.Unseen &^= c.Set()
	return c
}

// ShowNext is Show with the guess as one pack: any column takes the next unseen
// card from its top, and the stock from its bottom. Lines that turn up different
// columns then meet the same luck, and can be told apart in fewer guesses.
func (w *World) ShowNext(b *Board) {
	if b.Awaited == Stock {
		for range min(uint8(b.Rules.Draw), b.Undrawn) {
			b.Undrawn--
			b.addToTalon(w.takeNext(b, w.count-1, -1))
		}
		b.Waste = b.Known
	} else {
		b.Down[b.Awaited]--
		b.Runs[b.Awaited] = w.takeNext(b, 0, 1).Set()
	}
	b.Awaited = Nowhere
}

func (w *World) takeNext(b *Board, place uint8, step int8) Card {
	for !b.Unseen.Has(w.cards[(place+w.shift)%w.count]) {
		place += uint8(step)
	}
	return w.take(b, place)
}
