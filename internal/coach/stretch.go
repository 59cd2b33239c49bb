package coach

import (
	"context"

	"harpan/game"
	"harpan/internal/adviser"
	"harpan/internal/adviser/board"
)

// decision is a move, or stopping, beside what the hints would have done.
type decision struct {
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

// judgeStretch judges the first of the moves, as far as one that shows a new
// card. If none does, the last decision is to stop.
//
// A move costs the difference between following the hints before it and after
// it. So a draw is free while the card that it passes can still be had at no
// loss, and no loss is charged twice.
func (a *appraiser) judgeStretch(ctx context.Context, views []game.View, moves []game.Move, freeStop bool) ([]decision, error) {
	hinted, err := a.hints(ctx, views[0])
	if err != nil {
		return nil, err
	}
	prospects := a.prospects(endOf(views[0], hinted))
	var decisions []decision
	for i, last := 0, false; !last; i++ {
		d := decision{before: views[i], hinted: hinted}
		if last = i == len(moves); !last {
			d.move, last = moves[i], showsCard(views[i], moves[i])
			err = a.judgeMove(ctx, &d)
		} else if !freeStop {
			d.difference, err = a.compare(ctx, endOf(d.before, hinted), board.Of(d.before))
		}
		if err != nil {
			return nil, err
		}
		decisions, hinted = append(decisions, d), d.sequel
	}
	refund(decisions)
	if last := &decisions[len(decisions)-1]; last.stopped() && !freeStop {
		prospects = a.settleStop(decisions, prospects)
	}
	a.chart(decisions, prospects)
	return decisions, nil
}

// judgeMove fills in a decision's sequel and cost.
func (a *appraiser) judgeMove(ctx context.Context, d *decision) (err error) {
	if len(d.hinted) > 0 && d.hinted[0] == d.move {
		d.sequel = d.hinted[1:]
		return nil
	}
	if !showsCard(d.before, d.move) {
		after, _ := imagined(d.before).Apply(d.move)
		if d.sequel, err = a.hints(ctx, after.View()); err != nil {
			return err
		}
	}
	played := append([]game.Move{d.move}, d.sequel...)
	d.difference, err = a.compare(ctx, endOf(d.before, d.hinted), endOf(d.before, played))
	return err
}

// hints remembers the adviser's lines, since players go round the stock.
func (a *appraiser) hints(ctx context.Context, v game.View) ([]game.Move, error) {
	b := board.Of(v)
	line, known := a.lines[b]
	if known {
		return line, nil
	}
	line, err := adviser.Line(ctx, v)
	if err == nil {
		a.lines[b] = line
	}
	return line, err
}

// refund takes what a move gains over the hints off the costs before it: the
// player has shown that the chance was not gone.
func refund(decisions []decision) {
	for i := len(decisions) - 1; i > 0; i-- {
		if gain := decisions[i].cost; gain < 0 {
			decisions[i].cost = 0
			decisions[i-1].cost += gain
		}
	}
}

// settleStop makes the costs of the last stretch add up to the fall from its prospects to the result, and returns the prospects.
func (a *appraiser) settleStop(decisions []decision, prospects Amount) Amount {
	last := &decisions[len(decisions)-1]
	charged := a.unit.result(last.before)
	for _, d := range decisions {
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
func (a *appraiser) chart(decisions []decision, prospects Amount) {
	worst, best := a.unit.Range()
	for i, d := range decisions {
		decisions[i].prospects = min(max(prospects, worst), best)
		prospects -= max(d.cost, 0)
	}
}
