package coach

import (
	"context"
	"iter"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// decision is a move, or stopping, beside what the hints would have done.
type decision struct {
	// index is the number of moves before it.
	index  int
	before game.View
	move   game.Move
	// hinted are the hints from before up to the next new card, and sequel those after the move.
	hinted, sequel []game.Move
	prospects      Amount
	difference
}

func (d *decision) stopped() bool { return d.move == game.Move{} }

// stretch is the decisions from one new card to the next, or to stopping.
type stretch []decision

func (s stretch) last() *decision { return &s[len(s)-1] }

// stretches divides legal moves. Those that only lead back to where they began decide nothing, and are left out.
func stretches(p game.Position, moves []game.Move) iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		var s stretch
		places := map[board.Board]int{}
		for i := 0; ; i++ {
			d := decision{index: i, before: p.View()}
			if i < len(moves) {
				d.move = moves[i]
			}
			b := board.Of(d.before)
			if place, passed := places[b]; passed && place < len(s) && board.Of(s[place].before) == b {
				s = s[:place]
			}
			places[b], s = len(s), append(s, d)
			if d.stopped() || showsCard(d.before, d.move) {
				if !yield(s) || d.stopped() {
					return
				}
				s = nil
				clear(places)
			}
			p, _ = p.Apply(d.move)
		}
	}
}

// judge fills in the decisions of a stretch.
//
// A move costs the difference between following the hints before it and after
// it. So a draw is free while the card that it passes can still be had at no
// loss, and no loss is charged twice.
func (a *valuer) judge(ctx context.Context, s stretch, freeStop bool) error {
	hinted, err := a.hints(ctx, s[0].before)
	if err != nil {
		return err
	}
	prospects := a.prospects(endOf(s[0].before, hinted))
	for i := range s {
		d := &s[i]
		d.hinted = hinted
		if !d.stopped() {
			err = a.judgeMove(ctx, d)
		} else if !freeStop {
			d.difference, err = a.compare(ctx, endOf(d.before, hinted), board.Of(d.before))
		}
		if err != nil {
			return err
		}
		hinted = d.sequel
	}
	s.refund()
	s.chart(a.unit, prospects, freeStop)
	return nil
}

// judgeMove fills in a decision's sequel and cost.
func (a *valuer) judgeMove(ctx context.Context, d *decision) (err error) {
	if sequel, same := d.rejoinsHints(); same {
		d.sequel = sequel
		return nil
	}
	a.departed = true
	if !showsCard(d.before, d.move) {
		after, _ := imagined(d.before).Apply(d.move)
		d.sequel, err = a.hints(ctx, after.View())
		if err != nil {
			return err
		}
	}
	d.difference, err = a.compare(ctx, endOf(d.before, d.hinted), endOf(d.before, d.played()))
	return err
}

// played returns the move, and the hints after it.
func (d *decision) played() []game.Move { return slices.Concat([]game.Move{d.move}, d.sequel) }

// rejoinsHints reports whether the move only changes the order of the hints' moves, and returns the rest of them.
func (d *decision) rejoinsHints() (sequel []game.Move, same bool) {
	if len(d.hinted) == 0 {
		return nil, false
	}
	if d.hinted[0] == d.move {
		return d.hinted[1:], true
	}
	if showsCard(d.before, d.move) {
		return nil, false
	}
	s, rest := storyOf(d.before, d.move), storyOf(d.before, d.hinted...).plays
	if len(s.plays) > 0 {
		made := slices.IndexFunc(rest, s.last().like)
		if made < 0 {
			return nil, false
		}
		rest = slices.Delete(rest, made, made+1)
	}
	for _, p := range rest {
		next, hindered := s.repeat(p, d.before.Unseen())
		if hindered != noObstacle {
			return nil, false
		}
		s = next
	}
	want := endOf(d.before, d.hinted)
	for want.Awaited == board.Stock && s.end.View().Len(game.Stock) > 0 && len(s.end.View().Unseen()) == want.Unseen.Len() {
		s = s.then(game.StockClick())
	}
	got := endOf(d.before, s.moves)
	return s.moves[1:], got.Key() == want.Key()
}

// refund takes what a move gains over the hints off the costs before it: the
// player has shown that the chance was not gone.
func (s stretch) refund() {
	for i := len(s) - 1; i > 0; i-- {
		if gain := s[i].cost; gain < 0 {
			s[i].cost = 0
			s[i-1].cost += gain
		}
	}
}

// chart gives each decision its prospects. They begin at an estimate and fall by each cost, but the
// estimate yields to what is known: the worth of the stretch's end, or at least the money that is up there.
// No cost is more than there was to lose.
func (s stretch) chart(u Unit, estimate Amount, freeStop bool) {
	last := s.last()
	end := endOf(last.before, last.hinted)
	switch {
	case !last.stopped():
		end = endOf(last.before, last.played())
	case !freeStop:
		end = board.Of(last.before)
	}
	floor, exact := u.up(&end), end.Awaited == board.Nowhere
	needed := floor
	for _, d := range s {
		needed += max(d.cost, 0)
	}
	// What is expected of a deal does not depend on how it is played.
	atDeal := len(s[0].before.Unseen()) == game.DeckSize-game.Columns
	_, best := u.Range()
	prospects := estimate
	if !atDeal && (exact || needed > estimate) {
		prospects = min(needed, best)
	}
	for i := range s {
		d := &s[i]
		d.prospects = max(prospects, floor)
		d.cost = min(d.cost, d.prospects-floor, best-u.Result(d.before))
		prospects = d.prospects - max(d.cost, 0)
	}
	if atDeal && last.stopped() && !freeStop {
		last.cost = last.prospects - floor // no card has shown, so nothing can be put down to luck
	}
}
