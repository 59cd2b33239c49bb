package window

import (
	"context"

	"harpan/game"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/review"
	"harpan/ui/internal/session"
	"harpan/ui/internal/table"
)

// reviewing is a past game on the table, in place of the one in progress.
type reviewing struct {
	*review.Review
	panel   *review.Panel
	job     loop.Job
	steered bool // the player has chosen a position, and findings no longer move it
}

// shownGame returns the game whose cards are on the table.
func (w *Window) shownGame() *game.Game {
	if w.review != nil {
		return w.review.Game
	}
	return w.game()
}

func (w *Window) reviewThisGame() {
	open := func() { w.openReview(w.game().Record()) }
	if w.session.Over() {
		open()
	} else {
		w.confirmPractice(open)
	}
}

func (w *Window) openReview(record game.Record) {
	w.sheets.CloseAll()
	w.closeReview()
	w.stopHelp()
	r := &reviewing{Review: review.New(record)}
	r.panel = review.NewPanel(review.Controls{
		Close: w.closeReview, Seek: w.seek, PlayOn: w.playOn,
		Details: func() { w.pages.Findings(r.Findings(w.say)) },
	})
	w.review = r
	w.reviewToggled()
	w.study(r.Studies())
}

// study runs the review's searches one after another, and shows each finding as it comes.
func (w *Window) study(studies []review.Study) {
	r := w.review
	if len(studies) == 0 {
		return
	}
	progress := func(done float64) {
		w.loop.Post(func() {
			if w.review == r && r.SetProgress(done) {
				w.showReview()
			}
		})
	}
	loop.Run(w.loop, &r.job, func(ctx context.Context) func() { return studies[0](ctx, progress) }, func(note func()) {
		note()
		if moment, lost := r.TurningPoint(); lost && !r.steered {
			r.Game.Seek(moment)
		}
		w.showReview()
		w.study(studies[1:])
	})
}

func (w *Window) closeReview() {
	if w.review != nil {
		w.review.job.Cancel()
		w.review = nil
		w.reviewToggled()
	}
}

func (w *Window) reviewToggled() {
	w.stackChrome()
	w.rearrange()
	w.updatePause()
	w.analyse()
	if w.review != nil {
		w.showReview()
	} else {
		w.showOnTable(w.game().Position(), table.Glide)
	}
	w.refresh()
}

func (w *Window) showReview() {
	r := w.review
	r.panel.Show(w.say, r.Review)
	w.rearrange()
	w.showOnTable(r.Game.Position(), table.Glide)
	if rescue := r.Rescue(); len(rescue) > 0 {
		w.table.ShowMove(rescue[0])
	}
}

// seek may come after the review has closed, from a drag that is still under way.
func (w *Window) seek(moveCount int) {
	if w.review == nil {
		return
	}
	w.review.steered = true
	w.review.Game.Seek(min(moveCount, w.review.Length()))
	w.showReview()
}

// playOn goes on from the reviewed position, as practice.
func (w *Window) playOn() {
	if w.review == nil || w.review.Game.Position().Won() {
		return
	}
	from, rescue := w.review.Game.Record(), w.review.Rescue()
	from.Moves = from.Moves[:from.Cursor]
	offerWay := func() {
		if len(rescue) > 0 {
			w.offerWay(w.say.Get("note.can_win"), rescue)
		}
	}
	if from.ID == w.game().Facts.ID && !w.session.Over() {
		w.closeReview()
		w.goBackTo(from.Cursor)
		offerWay()
		return
	}
	w.confirmLeaving("button.play_on", func() {
		w.begin(session.Practice(from))
		offerWay()
	})
}
