package practice

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
)

// Queue has a player's tasks. Its methods may be called from any goroutine, and all but Tried wait for the disk.
type Queue struct {
	store  *store.Store
	ledger *progress.Ledger
	deals  func() game.DealNumber

	olderPath  string
	olderTaken sync.Once

	mu sync.Mutex
	// inGames are the puzzles of the games that have been looked through.
	inGames map[game.ID][]puzzle.Puzzle
}

// Open returns the queue of a store's player, whose new puzzles come from the deals given. It reads nothing until it is asked.
func Open(s *store.Store, l *progress.Ledger, folders store.Folders, deals func() game.DealNumber) *Queue {
	return &Queue{store: s, ledger: l, deals: deals, olderPath: filepath.Join(folders.State, olderFile)}
}

// Results sums up the tries. If the history cannot be read, it has those of this run, and says why.
func (q *Queue) Results() (Results, error) {
	q.TakeOlderTries()
	tries, err := q.store.Tries()
	return resultsOf(tries), err
}

// Tried notes how the first attempt at a task went, each time that it is set.
func (q *Queue) Tried(t Task, solved bool, when time.Time) {
	q.store.AddTries(store.Try{At: when, Subject: t.subject(), Found: solved})
}

// Sitting is what the next task depends on, apart from the player's files.
type Sitting struct {
	Rules game.Rules
	Now   time.Time
	// Set are the tasks of this sitting so far, the latest last. That one may not have been tried yet.
	Set []Task
}

func (s Sitting) latest() Task {
	if len(s.Set) == 0 {
		return Task{}
	}
	return s.Set[len(s.Set)-1]
}

// pick is the choosing of one task.
type pick struct {
	*Queue
	Sitting
	results Results
	own     ownGames
	// set has the names of the sitting's tasks.
	set []name
}

func (q *Queue) newPick(s Sitting) *pick {
	p := &pick{Queue: q, Sitting: s}
	p.results, _ = q.Results() // the store has told of a history that it cannot read, and new puzzles need none
	p.own = q.readGames(p.results, s.Now)
	for _, t := range s.Set {
		p.set = append(p.set, t.name())
	}
	return p
}

// Next returns a missed task that is due, or else a puzzle from the player's own games, an exercise, or a new puzzle.
// Neither missed tasks nor exercises come twice in a row. The only error is the context's.
func (q *Queue) Next(ctx context.Context, s Sitting) (Task, error) {
	p := q.newPick(s)
	for _, source := range []func() (Task, bool){p.due, p.ownPuzzle, p.exercise} {
		if t, found := source(); found {
			t.Rating = p.results.Rating()
			return t, nil
		}
	}
	return p.newPuzzle(ctx)
}

func (p *pick) isNew(t Task) bool {
	return !p.results.tried(t.name()) && !slices.Contains(p.set, t.name())
}

// due takes the task that has waited longest. One that was just missed waits for a few others, so that the answer is not merely remembered.
func (p *pick) due() (Task, bool) {
	const tasksBetween = 5
	if p.latest().Source == TriedBefore {
		return Task{}, false
	}
	var due []name
	for n, s := range p.results.standings {
		if s.due(p.Now) && !slices.Contains(p.set[max(0, len(p.set)-tasksBetween):], n) {
			due = append(due, n)
		}
	}
	slices.SortFunc(due, func(a, b name) int { return cmp.Compare(p.results.standings[a].turn, p.results.standings[b].turn) })
	for _, n := range due {
		if id, at, is := n.exercise(); is && p.latest().Exercise == nil {
			if e, sound := p.own.exercise(id, at); sound {
				return Task{Exercise: &e, Source: TriedBefore}, true
			}
		} else if again, found := n.puzzle(p.Rules); found && p.own.mayShow(again.Deal, p.Rules) {
			return Task{Puzzle: &again, Source: TriedBefore}, true
		}
	}
	return Task{}, false
}

// ownPuzzle takes the one that fits best, of those in the latest games under the rules.
func (p *pick) ownPuzzle() (Task, bool) {
	var all []puzzle.Puzzle
	for _, found := range p.ownPuzzles() {
		if again, same := puzzle.After(found.Deal, p.Rules, found.Moves); same && p.isNew(Task{Puzzle: &again}) { // with today's scoring
			all = append(all, again)
		}
	}
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return cmp.Compare(p.misfit(a), p.misfit(b)) })
	for _, own := range all {
		if p.own.mayShow(own.Deal, p.Rules) {
			return Task{Puzzle: &own, Source: OwnGame}, true
		}
	}
	return Task{}, false
}

func (p *pick) ownPuzzles() (all []puzzle.Puzzle) {
	const (
		latestGames = 20
		mostMoves   = 500 // a try holds the moves that lead to its puzzle
	)
	p.mu.Lock()
	defer p.mu.Unlock()
	inGames := map[game.ID][]puzzle.Puzzle{}
	for _, g := range p.own.latest {
		if variantOf(g.Rules) != variantOf(p.Rules) || len(inGames) == latestGames {
			continue
		}
		found, known := p.inGames[g.ID]
		if !known {
			r, err := p.store.Game(g.ID)
			if err != nil {
				continue
			}
			found = puzzle.In(r.Deal, r.Rules, r.Moves[:min(r.Cursor, mostMoves)])
		}
		inGames[g.ID], all = found, append(all, found...)
	}
	p.inGames = inGames
	return all
}

// exercise takes the dearest untried mistake of the latest game that has one, but does not dwell on a game.
func (p *pick) exercise() (Task, bool) {
	const mostOfAGame = 2
	if p.latest().Exercise != nil {
		return Task{}, false
	}
	for _, g := range p.own.latest {
		ofThisGame := slices.DeleteFunc(slices.Clone(p.Set), func(t Task) bool { return t.Exercise == nil || t.Exercise.Record.ID != g.ID })
		for _, m := range p.own.mistakes[g.ID] {
			if n := exerciseName(g.ID, m.At); len(ofThisGame) >= mostOfAGame || p.results.tried(n) || slices.Contains(p.set, n) {
				continue
			}
			if e, sound := p.own.exercise(g.ID, m.At); sound {
				return Task{Exercise: &e, Source: OwnGame}, true
			}
		}
	}
	return Task{}, false
}

// misfit is 0 for a puzzle at the player's level whose theme is not that of the last two. A new theme is worth a level.
func (p *pick) misfit(candidate puzzle.Puzzle) int {
	levels := int(candidate.Level - p.results.Rating().Level())
	misfit := 2 * max(levels, -levels)
	for ago, cost := range []int{3, 1} {
		if i := len(p.Set) - 1 - ago; i >= 0 && p.Set[i].Puzzle != nil && p.Set[i].Puzzle.Theme() == candidate.Theme() {
			misfit += cost
		}
	}
	return misfit
}

// newPuzzle plays deals until one has a puzzle that fits. The longer that takes, the less it asks.
func (p *pick) newPuzzle(ctx context.Context) (Task, error) {
	const dealsBeforeAskingLess = 30
	var best *puzzle.Puzzle
	for played := 0; best == nil || p.misfit(*best) > played/dealsBeforeAskingLess; played++ {
		if err := ctx.Err(); err != nil {
			return Task{}, err
		}
		for _, found := range puzzle.On(p.deals().Deal(), p.Rules) {
			if (best == nil || p.misfit(found) < p.misfit(*best)) && p.isNew(Task{Puzzle: &found}) && p.own.mayShow(found.Deal, p.Rules) {
				best = &found
			}
		}
	}
	return Task{Puzzle: best, Rating: p.results.Rating()}, nil
}
