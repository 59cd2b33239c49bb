package app

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/puzzle"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
)

func TestRandomEventsKeepTheBooks(t *testing.T) {
	for seed := range uint64(4) {
		throwEvents(t, seed, 1200)
	}
}

// thrower sends random events, and lets background work finish in any order.
type thrower struct {
	*player
	*rand.Rand
	seed     uint64
	win      []game.Move
	consent  bool // the player has said yes to ending the game in progress
	endings  map[string]int
	lastSeen play.Dialog
}

func throwEvents(t *testing.T, seed uint64, steps int) {
	p := newThrower(sit(t), seed)
	p.time.HoldWork(true)
	p.throwMany(steps)
	if p.endings["yes"] == 0 {
		t.Errorf("seed %d ended games only so: %v", seed, p.endings)
	}
}

func newThrower(p *player, seed uint64) *thrower {
	return &thrower{player: p, seed: seed, Rand: rand.New(rand.NewPCG(seed, 11)), win: p.input("won-deal-21.txt").Moves, endings: map[string]int{}}
}

func (p *thrower) throwMany(steps int) {
	for step := range steps {
		g, counted := p.Game(), p.books.Session.Counts()
		id := g.Facts.ID
		p.throw()
		if counted && (p.Game().Facts.ID != id || p.books.Session.Over()) {
			p.checkEnding(g)
		}
		if !p.stage.InInterlude() {
			p.consent = false
		}
		p.checkScene()
		if step%50 == 0 || step == steps-1 {
			p.checkBooks()
		}
		if p.t.Failed() {
			p.t.Fatalf("seed %d, step %d, with this on the screen:\n%s", p.seed, step, p.words())
		}
	}
}

func oneOf[T any](p *thrower, from []T) T { return from[p.IntN(len(from))] }

func (p *thrower) throw() {
	s := p.drawn
	switch roll := p.IntN(100); {
	case roll < 30:
		if legal := s.Game.Position().LegalMoves(); len(legal) > 0 {
			p.Try(oneOf(p, legal))
		}
	case roll < 33:
		p.Try(game.Move{From: game.Column(p.IntN(7)), To: game.Column(p.IntN(7)), Count: 1})
	case roll < 46:
		possible := slices.Sorted(maps.Keys(s.On.Commands))
		command := oneOf(p, append(possible, play.Confirm, play.NewDeal))
		p.consent = p.consent || command == play.Confirm && s.Can(play.Confirm)
		p.Do(command)
	case roll < 52:
		if place := play.Place(p.IntN(int(play.Places))); len(s.Note(place).Buttons) > 0 {
			p.Press(place, oneOf(p, s.Note(place).Buttons).Label)
		}
	case roll < 68:
		if p.time.Held() > 0 {
			p.time.FinishWork(p.IntN(p.time.Held()))
		}
	case roll < 84:
		p.time.Advance(time.Duration(p.IntN(700)) * time.Millisecond)
	default:
		oneOf(p, p.rareEvents())()
	}
	if s.Dialog != nil {
		p.lastSeen = s.Dialog
	}
}

func (p *thrower) rareEvents() []func() {
	number := game.DealNumber(19 + p.IntN(20))
	shared := game.Record{Deal: game.DealNumber(21).Deal(), Rules: game.DefaultRules(), Moves: p.win, Cursor: oneOf(p, []int{5, len(p.win)})}
	return []func(){
		func() { p.Back() }, func() { p.Interrupt() }, func() { p.Retract() }, p.Sitting.Tell, p.Arrival.Guide,
		func() { p.Dismiss(p.lastSeen) }, // often too late
		p.Practice.Start, func() { p.Practice.Lesson(oneOf(p, puzzle.Themes(p.Practice.Rules()))) },
		func() { p.Go(review.AfterMoves(p.IntN(9))) },
		func() { p.SetAway(p.IntN(3) == 0) },
		func() { p.SetCovered(p.IntN(3) == 0) },
		func() { p.Deals.OpenDeal(number) },
		func() { p.Deals.OpenDaily(p.daysAgo(daily.Date(p.IntN(5)), daily.Kinds[p.IntN(2)])) },
		func() { _ = p.Opener.Open(shared) },
		func() { p.paste(friendsResult(number.Deal(), 12)) },
		func() { p.Deals.PlayAgain(p.Game().Record()) },
		func() { // nearly or wholly to a win, if the deal allows
			if r := solver.Solve(p.t.Context(), p.Game().Position(), solver.Limits{Nodes: 3000}); r.Verdict == solver.Win && !p.drawn.Aside {
				p.moves(r.Moves[:max(0, len(r.Moves)-p.IntN(6))])
			}
		},
		func() {
			done := p.Settings.Open()
			p.Settings.Change(oneOf(p, []func(*store.Preferences){
				func(to *store.Preferences) { to.Draw = oneOf(p, []game.Draw{game.DrawOne, game.DrawThree}) },
				func(to *store.Preferences) {
					to.Passes = oneOf(p, []store.PassChoice{store.PassesOne, store.PassesThree})
				},
				func(to *store.Preferences) {
					to.Deals = oneOf(p, []store.Deals{store.DealsRandom, store.DealsRandom, store.DealsWinnable, store.DealsHard})
				},
				func(to *store.Preferences) { to.AlwaysCheck = !to.AlwaysCheck },
				func(to *store.Preferences) { to.AutoSafe = !to.AutoSafe },
			}))
			done()
		},
	}
}

func (p *thrower) checkEnding(g *game.Game) {
	switch {
	case g.Position().Won():
		p.endings["win"]++
	case p.consent:
		p.endings["yes"]++
	case solver.DeadEnd(p.t.Context(), g.Position().View(), solver.Limits{Nodes: 200_000}):
		p.endings["dead end"]++
	default:
		p.t.Errorf("a counted game ended unasked, after %s", game.FormatMoves(g.Moves()))
	}
}

func (p *thrower) checkScene() {
	s := p.drawn
	if now := p.Scene(); now.Game != s.Game || now.Dialog != s.Dialog || !now.Prompt.Same(s.Prompt) || !now.Remark.Same(s.Remark) {
		p.t.Error("the scene changed without being drawn")
	}
	if s.Prompt.Words != "" && len(s.Prompt.Buttons) == 0 && !s.RunsByItself() {
		p.t.Errorf("%q has no buttons", s.Prompt.Words)
	}
	if slices.ContainsFunc(s.Prompt.Buttons, func(b play.Button) bool { return b.Do == nil }) || strings.Contains(p.words(), "¿") {
		p.t.Errorf("a word or a button is missing in:\n%s", p.words())
	}
	if s.Pointing.Move.Count > 0 && s.Game.Position().Check(s.Pointing.Move) != nil {
		p.t.Errorf("the arrow shows %v, which cannot be played", s.Pointing.Move)
	}
	if s.Dialog == nil && !s.RunsByItself() && !s.Can(play.NewDeal) && s.On.Back == nil {
		p.t.Error("there is no way on")
	}
}

func (p *thrower) checkBooks() {
	var bank store.Kronor
	counted := map[[game.DeckSize]game.Card]bool{}
	for _, g := range p.past() {
		if g.Practice {
			continue
		}
		r, err := p.store.Game(g.ID)
		if err != nil || counted[r.Deal.Cards()] {
			p.t.Errorf("deal %v is counted twice, or lost: %v", r.Deal, err)
		}
		counted[r.Deal.Cards()], bank = true, bank+store.Kronor(game.VegasResult(g.OnFoundations))
	}
	if p.books.Session.Counts() {
		bank += store.Kronor(p.Game().Position().Score())
	}
	if p.drawn.Bank != bank {
		p.t.Errorf("the bank shows %d kr, and the games come to %d", p.drawn.Bank, bank)
	}
}
