package main

import (
	"math/rand/v2"
	"slices"

	"harpan/game"
	"harpan/internal/adviser/board"
	"harpan/internal/adviser/search"
	"harpan/internal/adviser/value"
)

// firstTrainingDeal keeps training apart from the lower numbers that strength is measured on.
const firstTrainingDeal = 100_000_000

const (
	// foresight is the λ of temporal-difference learning: the weight of what
	// happened later against the next estimate.
	foresight = 0.55
	// curiosity is how often a line other than the best is played.
	curiosity = 0.02
)

// turn is one search in a game, and the line that was played from it.
type turn struct {
	best     value.Estimate
	strayed  bool
	between  []board.Board
	end      board.Board
	scouting bool
}

// player plays games against the deck and turns them into examples.
type player struct {
	searcher *search.Searcher
	source   *rand.PCG
	random   *rand.Rand
	budget   int
}

// play plays one game, passes its examples to learn, and returns the last board.
func (p *player) play(rules game.Rules, learn func(example)) board.Board {
	deal := game.DealNumber(firstTrainingDeal + p.random.IntN(int(game.MaxDealNumber-firstTrainingDeal))).Deal()
	b := board.Of(game.NewPosition(deal, rules).View())
	world := b.Guess(p.source)
	if p.random.IntN(12) == 0 {
		p.dabble(&b, &world)
	}
	var turns []turn
	for {
		t := p.turn(&b)
		b = t.end
		if !t.scouting {
			turns = append(turns, t)
		}
		if b.Awaited == board.Nowhere {
			break
		}
		world.Show(&b)
	}
	teach(turns, learn)
	return b
}

// dabble opens with careless steps, as a person may before asking for a hint.
func (p *player) dabble(b *board.Board, world *board.World) {
	for range p.random.IntN(20) {
		steps := b.Steps(nil, 0)
		if len(steps) == 0 {
			return
		}
		b.Play(steps[p.random.IntN(len(steps))])
		b.Prepared = board.Nowhere
		if b.Awaited != board.Nowhere {
			world.Show(b)
		}
	}
}

func (p *player) turn(b *board.Board) turn {
	end := p.searcher.Search(b, p.budget)
	t := turn{best: end.Estimate}
	// Few turns of the free look through the stock are kept: they hold no decision.
	t.scouting = b.Scouting() && p.random.IntN(16) > 0
	if p.random.Float64() < curiosity {
		ends := p.searcher.Ends(6)
		other := ends[p.random.IntN(len(ends))]
		end, t.strayed = other, other != end
	}
	t.end = *b
	for _, step := range p.searcher.Line(end) {
		if _, forced := t.end.Forced(); !forced && t.end.Prepared == board.Nowhere {
			t.between = append(t.between, t.end)
		}
		t.end.Play(step)
	}
	return t
}

// outcome is an estimate in floating point.
type outcome struct{ win, cards float32 }

func outcomeOf(e value.Estimate) outcome {
	return outcome{float32(e.Win) / float32(value.Certain), float32(e.Cards) / float32(value.Certain)}
}

func (o outcome) towards(other outcome, share float32) outcome {
	return outcome{o.win + share*(other.win-o.win), o.cards + share*(other.cards-o.cards)}
}

// teach works back from the end of a game, giving each board its λ-return.
func teach(turns []turn, learn func(example)) {
	var later outcome
	for _, t := range slices.Backward(turns) {
		now := outcomeOf(t.best)
		if t.end.Awaited != board.Nowhere {
			learn(exampleOf(&t.end, later))
			if !t.strayed {
				now = now.towards(later, foresight)
			}
		} else if !t.end.Won() {
			learn(exampleOf(&t.end, now))
		}
		for j := range t.between {
			if j == 0 || !t.strayed {
				learn(exampleOf(&t.between[j], now))
			}
		}
		later = now
	}
}

func exampleOf(b *board.Board, o outcome) example {
	e := example{phase: uint8(value.Phase(b))}
	e.count = uint8(len(value.Features(e.features[:0], b)))
	home := float32(b.Home.Len()) / game.DeckSize
	e.target[value.WinOutput] = o.win
	e.target[value.RestOutput] = max(o.cards-home, 0) / (1 - home)
	return e
}
