package books

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/grade"
	"harpan/internal/player/stats"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/session"
)

// Appraisal is what is told after a game: the grade of its deal, and the records that it set.
type Appraisal struct {
	Grade   grade.Grade
	Records stats.Records
}

// Outcomes finds out, in the background and whatever the mode, what there is to tell of the games that end.
type Outcomes struct {
	disk    Disk
	judge   func(context.Context, game.Record) (coach.Judgement, error)
	edition int

	appraising loop.Job
	appraised  game.ID // empty until an appraisal has come
	appraisal  Appraisal

	judging   loop.Job
	unjudged  []game.Record
	latest    game.ID         // the counted game that ended last
	judgement coach.Judgement // of that game; Done once it has come
}

// Edition grows whenever more has been found out, so that a dialog can follow.
func (o *Outcomes) Edition() int { return o.edition }

// Appraise looks at a game that has just ended.
func (o *Outcomes) Appraise(g *game.Game) {
	r := g.Record()
	Read(o.disk, &o.appraising, func(ctx context.Context, archive Archive) (found Appraisal, err error) {
		ended, _ := game.Resume(r) // it has been played
		found.Grade = grade.OfPlayed(ctx, ended)
		if !ended.Position().Won() {
			return found, nil
		}
		past, err := archive.Past()
		if err == nil {
			found.Records = past.RecordsOf(r.ID)
		}
		return found, err
	}, func(found Appraisal, _ error) { // without the history no record is claimed, and the rest holds
		o.appraised, o.appraisal = r.ID, found
		o.edition++
	})
}

// Appraisal returns that of the game that ended last, once it has come.
func (o *Outcomes) Appraisal(id game.ID) (a Appraisal, known bool) {
	return o.appraisal, o.appraised == id
}

// Judgement returns the coach's judgement of the counted game that ended last. It is not Done until it has come.
func (o *Outcomes) Judgement(id game.ID) coach.Judgement {
	if id != o.latest {
		return coach.Judgement{}
	}
	return o.judgement
}

// judgedStore is the store as the session sees it, so that no way of ending a game passes the coach by.
type judgedStore struct {
	session.Store
	outcomes *Outcomes
}

func (s judgedStore) Finish(ended, next game.Record) {
	s.Store.Finish(ended, next)
	if o := s.outcomes; o.judge != nil && !ended.Practice {
		o.unjudged, o.latest, o.judgement = append(o.unjudged, ended), ended.ID, coach.Judgement{}
		o.judgeNext()
	}
}

// judgeNext takes one game at a time and the latest first, since that is the one that the player may be reading about.
func (o *Outcomes) judgeNext() {
	if o.judging.Busy() || len(o.unjudged) == 0 {
		return
	}
	last := len(o.unjudged) - 1
	r, judge := o.unjudged[last], o.judge
	o.unjudged = o.unjudged[:last]
	Read(o.disk, &o.judging, func(ctx context.Context, archive Archive) (coach.Judgement, error) {
		judgement, err := judge(ctx, r)
		if err == nil {
			archive.ledger.Keep(r, judgement)
		}
		return judgement, err
	}, func(judgement coach.Judgement, err error) {
		if err == nil && r.ID == o.latest { // a game that could not be judged is offered again with the older ones
			o.judgement = judgement
		}
		o.judgeNext()
	})
}
