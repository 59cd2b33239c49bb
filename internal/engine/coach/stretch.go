package coach

import (
	"context"
	"iter"

	"harpan/game"
	"harpan/internal/engine/adviser"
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

func (d decision) stopped() bool { return d.move == game.Move{} }

func (d decision) worthTelling(u Unit) bool {
	return d.clear && d.cost >= u.Notable() && len(d.hinted) > 0
}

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
func (a *appraiser) judge(ctx context.Context, s stretch, freeStop bool) error {
	hinted, err := adviser.Line(ctx, s[0].before)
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
	if s.last().stopped() && !freeStop {
		prospects = s.settle(a.unit, prospects)
	}
	s.chart(a.unit, prospects)
	return nil
}

// judgeMove fills in a decision's sequel and cost.
func (a *appraiser) judgeMove(ctx context.Context, d *decision) (err error) {
	if len(d.hinted) > 0 && d.hinted[0] == d.move {
		d.sequel = d.hinted[1:]
		return nil
	}
	if !showsCard(d.before, d.move) {
		after, _ := imagined(d.before).Apply(d.move)
		if d.sequel, err = adviser.Line(ctx, after.View()); err != nil {
			return err
		}
	}
	played := append([]game.Move{d.move}, d.sequel...)
	d.difference, err = a.compare(ctx, endOf(d.before, d.hinted), endOf(d.before, played))
	return err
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

// settle makes the costs of the last stretch add up to the fall from its prospects to the result, and returns the prospects.
func (s stretch) settle(u Unit, prospects Amount) Amount {
	last := s.last()
	charged := u.Result(last.before)
	for _, d := range s {
		charged += max(d.cost, 0)
	}
	if len(last.before.Unseen()) < unseenAtDeal {
		return charged
	}
	// No card has shown since the deal, so nothing can be put down to luck.
	last.cost = max(last.cost+prospects-charged, 0)
	return prospects
}

// chart gives each decision its prospects, which fall by each cost.
func (s stretch) chart(u Unit, prospects Amount) {
	worst, best := u.Range()
	for i, d := range s {
		s[i].prospects = min(max(prospects, worst), best)
		prospects -= max(d.cost, 0)
	}
}
