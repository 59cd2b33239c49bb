package modes

import (
	"context"
	"strconv"

	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// ReviewExits are the ways from a review to another game.
type ReviewExits struct {
	NewDeal func()
	// PlayOn goes on from the position that is looked at, as practice.
	PlayOn func(*review.Review)
}

// reviewing is the mode that has a past game on the table, while the one in progress waits.
type reviewing struct {
	host   play.Host
	review *review.Review
	exits  ReviewExits
}

// Review puts a review on the table.
func Review(host play.Host, r *review.Review, exits ReviewExits) {
	host.Become(&reviewing{host, r, exits})
}

// Enter runs the studies one after another, and shows each finding as it comes.
func (m *reviewing) Enter() {
	study, jobs := m.review.NextStudy(), m.host.Jobs()
	if study == nil {
		return
	}
	play.Work(jobs, func(ctx context.Context) func() {
		return study(ctx, func(note func()) { jobs.Report(ctx, note) })
	}, func(note func()) {
		note()
		m.Enter()
	})
}

func (m *reviewing) Scene() play.Scene {
	r := m.review
	all := play.Commands{play.NewDeal: m.exits.NewDeal, play.CloseReview: m.host.Resume, play.NextMark: r.NextMark, play.PreviousMark: r.PreviousMark}
	see := func(command play.Command, possible bool, l review.Layer) {
		all.Offer(command, possible, func() { m.open(l) })
	}
	layer, ahead := r.Layer(), r.MistakesAhead()
	_, atMistake := r.AtMistake()
	see(play.SeeAllCards, layer == review.Coach, review.AllCards)
	see(play.SeeSummary, layer == review.Coach && !r.Overview(), review.Coach)
	see(play.SeeMistakes, layer != review.Coach, review.Coach)
	see(play.SeeBestWay, layer == review.AllCards && r.HasBestWay(), review.BestWay)
	see(play.SeeTheGame, layer == review.BestWay, review.AllCards)
	all.Offer(play.NextMistake, len(ahead) > 1 || len(ahead) == 1 && !atMistake, r.NextMark)
	all.Offer(play.TryAgain, r.Judged() && len(ahead) > 0 && (atMistake || r.Overview()), m.tryAgain)
	all.Offer(play.PlayOn, !r.Game().Position().Won() && (layer != review.Coach || !r.Overview()), func() { m.exits.PlayOn(r) })
	return play.Scene{Game: r.Game(), Review: r, Pointing: r.Pointing(), On: play.Handlers{Commands: all, Back: m.host.Resume, Seek: r.Seek}}
}

func (m *reviewing) open(l review.Layer) {
	m.review.Open(l)
	if !m.host.Jobs().Working() {
		m.Enter()
	}
}

// tryAgain serves the mistakes from here on, and comes back to the overview.
func (m *reviewing) tryAgain() {
	round := Round{NewDeal: m.exits.NewDeal}
	for _, mistake := range m.review.MistakesAhead() {
		round.Exercises = append(round.Exercises, Exercise{m.review.Record(), mistake})
	}
	var tried, found int
	round.Attempted = func(_ int, atOnce bool) {
		tried++
		if atOnce {
			found++
		}
	}
	round.Leave = func() {
		m.review.Open(review.Coach)
		m.host.Become(m)
		if tried > 1 && found > 0 {
			m.host.Tell(func() play.Note {
				return play.Note{Words: m.host.Say().Fill("retry.found", text.With{"Number": strconv.Itoa(found), "Total": strconv.Itoa(tried)})}
			})
		}
	}
	Retry(m.host, round)
}
