package play

import (
	"context"
	"strconv"

	"harpan/game"
	"harpan/internal/player/progress"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// The commands of a review.
const (
	CloseReview  Command = "button.close"
	PlayOn       Command = "button.play_on"
	TryAgain     Command = "review.try_again"
	NextMistake  Command = "review.next_mistake"
	NextMark     Command = "review.next_mark"
	PreviousMark Command = "review.previous_mark"
	SeeSummary   Command = "review.summary"
	SeeAllCards  Command = "review.all_cards"
	SeeMistakes  Command = "review.coach"
	SeeBestWay   Command = "review.best_way"
	SeeTheGame   Command = "review.the_game"
)

// reviewing is the mode that has a past game on the table, while the one in progress waits.
type reviewing struct{ *review.Review }

// ReviewGame reviews a game from the history.
func (c *Controller) ReviewGame(r game.Record) { c.happen(func() { c.review(r) }) }

// review looks through a game of the player's. Practice may hold moves of the hints or of a friend, and is not called theirs.
func (c *Controller) review(r game.Record) {
	o := review.Options{Own: !r.Practice, FreeStop: progress.EndedByHelp.Of(r.Facts)}
	if r.ID == c.judging.latest {
		o.Judgement = c.judging.judgement
	}
	c.reviewAs(r, o)
}

// reviewShared looks through a game that may be anyone's.
func (c *Controller) reviewShared(r game.Record) {
	c.reviewAs(r, review.Options{FreeStop: progress.EndedByHelp.Of(r.Facts)})
}

// reviewAs opens a review. It can show all cards, which is a peek if they are the cards in play.
func (c *Controller) reviewAs(r game.Record, o review.Options) {
	open := func() {
		c.store.MarkSeen(r.Deal)
		c.become(&reviewing{review.New(r, o)})
		c.closeDialogs()
	}
	if r.Deal.Cards() != c.Game().Deal().Cards() || c.session.Over() {
		if c.lookSpoilsADay(r.Deal, r.Rules) {
			c.confirm(c.spoiling("ask.review"), open)
		} else {
			open()
		}
		return
	}
	inProgress := r.ID == c.Game().Facts.ID
	c.peek("ask.review", func() {
		if c.session.Counts() {
			c.finishQuietly()
		}
		if inProgress {
			r, o.FreeStop = c.Game().Record(), true
		}
		open()
	})
}

// enter runs the studies one after another, and shows each finding as it comes.
func (m *reviewing) enter(c *Controller) {
	study := m.NextStudy()
	if study == nil {
		return
	}
	background(c, &c.work, func(ctx context.Context) func() {
		return study(ctx, func(note func()) {
			c.setup.Loop.Post(func() {
				if ctx.Err() == nil {
					c.happen(note)
				}
			})
		})
	}, func(note func()) {
		note()
		m.enter(c)
	})
}

func (m *reviewing) scene(c *Controller) Scene {
	all := commands{NewDeal: c.newDeal, CloseReview: c.resume, NextMark: m.NextMark, PreviousMark: m.PreviousMark}
	see := func(command Command, possible bool, l review.Layer) {
		all.offer(command, possible, func() {
			m.Open(l)
			if !c.work.Busy() {
				m.enter(c)
			}
		})
	}
	layer, ahead := m.Layer(), m.MistakesAhead()
	_, atMistake := m.AtMistake()
	see(SeeAllCards, layer == review.Coach, review.AllCards)
	see(SeeSummary, layer == review.Coach && !m.Overview(), review.Coach)
	see(SeeMistakes, layer != review.Coach, review.Coach)
	see(SeeBestWay, layer == review.AllCards && m.HasBestWay(), review.BestWay)
	see(SeeTheGame, layer == review.BestWay, review.AllCards)
	all.offer(NextMistake, len(ahead) > 1 || len(ahead) == 1 && !atMistake, m.NextMark)
	all.offer(TryAgain, m.Judged() && len(ahead) > 0 && (atMistake || m.Overview()), func() { m.tryAgain(c) })
	all.offer(PlayOn, !m.Game().Position().Won() && (layer != review.Coach || !m.Overview()), func() { m.playOn(c) })
	return Scene{Game: m.Game(), Review: m.Review, Pointing: m.Pointing(), back: c.resume, seek: m.Seek, commands: all}
}

// tryAgain serves the mistakes from here on, and comes back to the overview.
func (m *reviewing) tryAgain(c *Controller) {
	var exercises []exercise
	for _, mistake := range m.MistakesAhead() {
		exercises = append(exercises, exercise{m.Record(), mistake})
	}
	var tried, found int
	c.retry(exercises, func(_ int, atOnce bool) {
		tried++
		if atOnce {
			found++
		}
	}, func() {
		m.Open(review.Coach)
		c.become(m)
		if tried > 1 && found > 0 {
			c.tell(func() Note {
				return Note{Words: c.say.Fill("retry.found", text.With{"Number": strconv.Itoa(found), "Total": strconv.Itoa(tried)})}
			})
		}
	})
}

// playOn goes on from the reviewed position, as practice.
func (m *reviewing) playOn(c *Controller) {
	from, way := m.Game().Record(), m.Way()
	from.Moves = from.Moves[:from.Cursor]
	offerWay := func() {
		if len(way) > 0 && m.WayWins() {
			c.offerWay(func() string { return c.say.Get("note.can_win") }, way)
		}
	}
	if from.ID == c.Game().Facts.ID && !c.session.Over() && m.Layer() != review.BestWay {
		c.goBackTo(from.Cursor)
		offerWay()
		return
	}
	c.leave("button.play_on", func() {
		c.playOnIn(from)
		offerWay()
	})
}
