package play

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/review"
)

// judging has the coach go through the counted games as they end, one at a time and whatever the mode.
type judging struct {
	ledger  *progress.Ledger
	job     loop.Job
	waiting []game.Record
	// latest is the game that ended last. Its judgement is Done once it has come.
	latest    game.ID
	judgement coach.Judgement
}

// judgedStore is the store as the session sees it, so that no way of ending a game passes the coach by.
type judgedStore struct {
	*store.Store
	c *Controller
}

func (s judgedStore) Finish(ended, next game.Record) {
	s.Store.Finish(ended, next)
	if j := &s.c.judging; s.c.setup.Judge != nil && !ended.Practice {
		j.waiting, j.latest, j.judgement = append(j.waiting, ended), ended.ID, coach.Judgement{}
		s.c.judgeNext()
	}
}

// Ledger returns the judgements of past games, for the dialogs that read them.
func (c *Controller) Ledger() *progress.Ledger { return c.judging.ledger }

// judgeNext takes the latest game first, since that is the one that the player may be reading about.
func (c *Controller) judgeNext() {
	j := &c.judging
	if j.job.Busy() || len(j.waiting) == 0 {
		return
	}
	r, judge, ledger := j.waiting[len(j.waiting)-1], c.setup.Judge, j.ledger
	j.waiting = j.waiting[:len(j.waiting)-1]
	background(c, &j.job, func(ctx context.Context) coach.Judgement {
		judgement, err := judge(ctx, r)
		if err == nil {
			ledger.Keep(r, judgement)
		}
		return judgement
	}, func(judgement coach.Judgement) {
		if r.ID == j.latest {
			c.addToOutcome(func() { j.judgement = judgement })
		}
		c.judgeNext()
	})
}

// CoachSays returns one sentence on the game that ended last, or nothing until it has been judged.
func (c *Controller) CoachSays(id game.ID) string {
	if j := c.judging; j.latest == id && j.judgement.Done {
		return review.Headline(c.say, j.judgement, true) + "."
	}
	return ""
}
