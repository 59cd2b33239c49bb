package practice

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
)

const day = 24 * time.Hour

// player has files of their own, and a clock that a game or a try moves on by a minute.
type player struct {
	testing.TB
	*Queue
	Sitting
	folders store.Folders
	// coming are the next new deals. After them come the lessons', which spares the tests a search.
	coming []game.DealNumber
	dealt  int
}

func newPlayer(tb testing.TB) *player {
	p := &player{TB: tb, folders: store.AppFolders(tb.TempDir())}
	p.Rules, p.Now = game.DefaultRules(), time.Date(2026, 12, 10, 12, 0, 0, 0, time.UTC)
	p.start()
	return p
}

func (p *player) start() {
	s := store.Open(p.folders, nil)
	p.Cleanup(func() { _ = s.Close() })
	p.Queue, p.Set = Open(s, progress.Open(s, p.folders), p.folders, p.nextDeal), nil
}

func (p *player) restart() {
	if err := p.store.Close(); err != nil {
		p.Fatal(err)
	}
	p.start()
}

func (p *player) nextDeal() game.DealNumber {
	if len(p.coming) > 0 {
		next := p.coming[0]
		p.coming = p.coming[1:]
		return next
	}
	themes := puzzle.Themes(p.Rules)
	deals, turn := themes[p.dealt%len(themes)].Deals(p.Rules), p.dealt/len(themes)
	p.dealt++
	return deals[turn%len(deals)].Number()
}

// finish books a game, and leaves one on the table that no task comes from.
func (p *player) finish(r game.Record) game.Record {
	p.Now = p.Now.Add(time.Minute)
	r.ID, r.Cursor, r.Started, r.Ended = game.NewID(), len(r.Moves), p.Now, p.Now
	p.store.Finish(r, game.New(game.MaxDealNumber.Deal(), p.Rules).Record())
	return r
}

// slip is a mistake for a made-up judgement.
func slip(at int, kronor coach.Amount, s coach.Sentence) coach.Mistake {
	return coach.Mistake{At: at, Better: []game.Move{game.StockClick()}, Cost: kronor * coach.One, Reason: coach.Reason{Sentence: s, Card: game.NewCard(game.King, game.Spades)}}
}

// judged books a game of five draws, with a made-up judgement.
func (p *player) judged(deal game.Deal, facts game.Facts, mistakes ...coach.Mistake) game.Record {
	moves, _ := game.ParseMoves("d d d d d")
	r := p.finish(game.Record{Facts: facts, Rules: p.Rules, Deal: deal, Moves: moves})
	p.ledger.Keep(r, coach.Judgement{Mistakes: mistakes})
	return r
}

// withPuzzle books a game that ends at a puzzle.
func (p *player) withPuzzle(number game.DealNumber) game.Record {
	return p.finish(game.Record{Rules: p.Rules, Deal: number.Deal(), Moves: puzzle.On(number.Deal(), p.Rules)[0].Moves})
}

func (p *player) next() Task {
	p.Helper()
	t, err := p.Next(p.Context(), p.Sitting)
	if err != nil {
		p.Fatal(err)
	}
	p.Set = append(p.Set, t)
	return t
}

// first returns the first task of a new sitting.
func (p *player) first() Task {
	p.Set = nil
	return p.next()
}

func (p *player) try(t Task, solved bool) {
	p.Now = p.Now.Add(time.Minute)
	p.Tried(t, solved, p.Now)
}

func (p *player) results() Results {
	p.Helper()
	r, err := p.Results()
	if err != nil {
		p.Fatal(err)
	}
	return r
}
