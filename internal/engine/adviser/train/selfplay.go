package main

import (
	"math/rand/v2"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/search"
	"harpan/internal/engine/adviser/value"
)

// firstTrainingDeal keeps training apart from the lower numbers that strength is measured on.
const firstTrainingDeal = 100_000_000

const (
	// lambda is the λ of temporal-difference learning: the weight of what
	// happened later against the next estimate.
	lambda = 0.2
	// exploration is how often a line other than the best is played.
	exploration = 0.02
	// replays is how often the later passes of an open game are played again: they are rare, and hard to judge.
	replays = 2
	// mostAlternatives bounds the other lines that a turn learns from.
	mostAlternatives = 2
	// asGoodAsWon is the chance of winning above which a game may be left: its searches are long, and teach little.
	asGoodAsWon = value.Certain * 24 / 25
)

// turn is one search in a game, and the line that was played from it.
type turn struct {
	best         value.Estimate
	explored     bool
	between      []board.Board
	end          board.Board
	alternatives []alternative
	scouting     bool
}

// alternative is the end of a line not played, with what a search made of it after the same new cards.
type alternative struct {
	end  board.Board
	next value.Estimate
}

// player plays games against the deck and turns them into lessons.
type player struct {
	searcher *search.Searcher
	source   *rand.PCG
	random   *rand.Rand
}

// play plays one game, passes its lessons to learn, and returns how it ended.
func (p *player) play(rules game.Rules, learn func(lesson)) outcome {
	deal := game.DealNumber(firstTrainingDeal + p.random.IntN(int(game.MaxDealNumber-firstTrainingDeal))).Deal()
	b := board.Of(game.NewPosition(deal, rules).View())
	if p.random.IntN(12) == 0 {
		p.playCarelessly(&b)
	}
	last, fork := p.playOut(b, learn)
	if fork != nil {
		for range replays {
			p.playOut(*fork, learn)
		}
	}
	return last
}

// playOut plays to the end. It also returns the first board, if any, at which
// a limited stock had been seen through with the game still open.
func (p *player) playOut(b board.Board, learn func(lesson)) (last outcome, fork *board.Board) {
	var turns []turn
	for {
		t := p.turn(&b)
		last = outcomeOf(t.best)
		if t.end.Awaited != board.Nowhere && t.best.Win > asGoodAsWon && p.random.IntN(2) == 0 {
			break
		}
		if fork == nil && b.Undrawn == 0 && !b.Unlimited() && t.best.Win > value.Certain/12 && t.best.Win < value.Certain*11/12 {
			fork = new(b)
		}
		if !t.scouting {
			turns = append(turns, t)
		}
		b = t.end
		if b.Awaited == board.Nowhere {
			break
		}
		world := b.Guess(p.source)
		world.ShowNext(&b)
		for i := range t.alternatives {
			shown := t.alternatives[i].end
			world.ShowNext(&shown)
			t.alternatives[i].next = p.searcher.Glance(&shown).Estimate
		}
	}
	teach(turns, last, learn)
	return last, fork
}

// playCarelessly opens with careless steps, as a person may before asking for a hint.
func (p *player) playCarelessly(b *board.Board) {
	for range p.random.IntN(20) {
		steps := b.Steps(nil, 0)
		if len(steps) == 0 {
			return
		}
		b.Play(steps[p.random.IntN(len(steps))])
		b.Prepared = board.Nowhere
		if b.Awaited != board.Nowhere {
			world := b.Guess(p.source)
			world.ShowNext(b)
		}
	}
}

func (p *player) turn(b *board.Board) turn {
	end := p.searcher.Glance(b)
	t := turn{best: end.Estimate}
	// Few turns of the free look through the stock are kept: they hold no decision.
	t.scouting = b.Scouting() && p.random.IntN(16) > 0
	ends := p.searcher.Ends(6)
	if p.random.Float64() < exploration {
		other := ends[p.random.IntN(len(ends))]
		end, t.explored = other, other != end
	}
	for _, other := range ends {
		if other != end && len(t.alternatives) < mostAlternatives && p.random.IntN(3) > 0 {
			t.alternatives = append(t.alternatives, alternative{end: other.Board})
		}
	}
	t.end = *b
	for _, step := range p.searcher.Line(end) {
		// The boards on the way only guide the search, so some of them are enough.
		_, forced := t.end.Forced()
		if !forced && t.end.Prepared == board.Nowhere && !t.explored && p.random.IntN(3) == 0 {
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
func teach(turns []turn, last outcome, learn func(lesson)) {
	// next is the following turn's own estimate, and later is that with hindsight.
	next, later := last, last
	for _, t := range slices.Backward(turns) {
		now := outcomeOf(t.best)
		if t.end.Awaited != board.Nowhere {
			alternatives := lesson{exampleOf(&t.end, later)}
			for _, r := range t.alternatives {
				// An alternative is given the same hindsight, so that only the searches tell them apart.
				own := outcomeOf(r.next)
				alternatives = append(alternatives, exampleOf(&r.end, outcome{own.win + later.win - next.win, own.cards + later.cards - next.cards}))
			}
			learn(alternatives)
			if !t.explored {
				now = now.towards(later, lambda)
			}
		} else if !t.end.Won() {
			learn(lesson{exampleOf(&t.end, now)})
		}
		for j := range t.between {
			learn(lesson{exampleOf(&t.between[j], now)})
		}
		next, later = outcomeOf(t.best), now
	}
}

func exampleOf(b *board.Board, o outcome) example {
	e := example{features: value.Features(b), phase: value.Phase(b), draws: b.Awaited == board.Stock}
	home := float32(b.Home.Len()) / game.DeckSize
	e.target[value.WinOutput] = o.win
	e.target[value.RestOutput] = (o.cards - home) / (1 - home)
	return e
}
