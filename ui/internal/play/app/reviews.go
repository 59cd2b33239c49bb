package app

import (
	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/review"
)

// Reviews opens a game's review, after asking if the look at its cards costs anything.
type Reviews struct {
	stage       *play.Stage
	books       *books.Books
	live        *modes.Live
	stakes      *stakes
	deals       *Deals
	practice    *Practice
	hintsResult review.HintsResult
}

// Open reviews a game of the player's. Practice may hold moves of the hints or of a friend, and is not called theirs.
func (v *Reviews) Open(r game.Record) {
	defer v.stage.Redraw()
	v.open(r, review.Options{Own: !r.Practice, FreeStop: record.EndedByHelp.Of(r.Facts), Judgement: v.books.Outcomes.Judgement(r.ID)})
}

// openShared reviews a game that may be anyone's.
func (v *Reviews) openShared(r game.Record) {
	v.open(r, review.Options{FreeStop: record.EndedByHelp.Of(r.Facts)})
}

// open treats the review as a peek if its cards are those in play, since it can show them all.
func (v *Reviews) open(r game.Record, o review.Options) {
	session := v.books.Session
	if r.Deal.Cards() != session.Game().Deal().Cards() || session.Over() {
		v.stakes.checkDay(r.Deal, r.Rules, func(spoils bool) {
			if spoils {
				v.stakes.askToSpoil("ask.review", func() { v.show(r, o) })
			} else {
				v.show(r, o)
			}
		})
		return
	}
	isInProgress := r.ID == session.Game().Facts.ID
	v.stakes.peek("ask.review", func() {
		if session.Counts() {
			v.stakes.finishQuietly()
		}
		if isInProgress {
			r, o.FreeStop = session.Game().Record(), true
		}
		v.show(r, o)
	})
}

func (v *Reviews) show(r game.Record, o review.Options) {
	v.books.MarkSeen(r.Deal)
	o.HintsResult = v.hintsResult
	modes.Review(v.stage, review.New(r, o), modes.ReviewExits{NewDeal: v.deals.newDeal, PlayOn: v.playOn, Lesson: v.practice.lessonsFor(r)})
	v.stage.View().CloseDialogs()
}

// playOn goes on from the reviewed position, as practice.
func (v *Reviews) playOn(r *review.Review) {
	from, way := r.Game().Record(), r.Way()
	from.Moves = from.Moves[:from.Cursor]
	offerWay := func() {
		if len(way) > 0 && r.WayWins() {
			v.live.OfferWay(way)
		}
	}
	if session := v.books.Session; from.ID == session.Game().Facts.ID && !session.Over() && r.Layer() != review.BestWay {
		v.live.Seat().BackTo(from.Cursor)
		v.stage.Resume()
		offerWay()
		return
	}
	v.stakes.leave("button.play_on", func() {
		v.deals.playOnIn(from)
		offerWay()
	})
}
