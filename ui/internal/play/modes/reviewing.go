package modes

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/player/practice"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/review"
)

// ReviewExits are the ways from a review to another game.
type ReviewExits struct {
	NewDeal func()
	// PlayOn goes on from the position that is looked at, as practice.
	PlayOn func(*review.Review)
	// Lesson, unless nil, finds the lesson for a mistake. Opening it leaves the review, until the lesson calls back.
	Lesson func(m coach.Mistake, back func()) (open func(), found bool)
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

// Enter starts the studies that are wanted and not under way: one of the whole game, and one of a tried move.
// Each starts the next when it is done.
func (m *reviewing) Enter() {
	jobs := m.host.Jobs()
	run := func(study review.Study) func(context.Context) func() {
		return func(ctx context.Context) func() { return study(ctx, func(note func()) { jobs.Report(ctx, note) }) }
	}
	if study := m.review.NextStudy(); study != nil && !jobs.Working() {
		play.Work(jobs, run(study), m.change)
	}
	if study := m.review.RankingStudy(); study != nil && !jobs.Requesting() {
		play.Request(jobs, "review.weighing", run(study), m.change)
	}
}

// change alters the review, and sees to what it then needs.
func (m *reviewing) change(alter func()) {
	alter()
	m.Enter()
}

func (m *reviewing) Scene() play.Scene {
	r := m.review
	s := play.Scene{Game: r.Game(), Review: r, Pointing: r.Pointing(), Stock: r.Stock(), Concealed: r.Concealed()}
	s.On = play.Handlers{Commands: m.waysOut(), Back: m.host.Resume, Go: func(l review.Link) { m.change(func() { r.Go(l) }) }}
	for command, alter := range m.waysAround() {
		s.On.Commands[command] = func() { m.change(alter) }
	}
	if r.OnDetour() {
		s.On.Back, s.On.Commands[play.Undo] = s.On.Commands[play.TurnBack], s.On.Commands[play.TurnBack]
	}
	if r.CanTry() {
		s.On.Try, s.On.Commands[play.Draw] = m.try, func() { m.try(game.StockClick()) }
	}
	return s
}

// waysAround are the commands that only change what is looked at.
func (m *reviewing) waysAround() play.Commands {
	r, all := m.review, play.Commands{}
	see := func(command play.Command, possible bool, l review.Layer) {
		all.Offer(command, possible, func() { r.Open(l) })
	}
	layer := r.Layer()
	see(play.SeeAllCards, layer == review.Coach, review.AllCards)
	see(play.SeeSummary, layer == review.Coach && !r.Overview(), review.Coach)
	see(play.SeeMistakes, layer != review.Coach, review.Coach)
	see(play.SeeBestWay, layer == review.AllCards && r.HasBestWay(), review.BestWay)
	see(play.SeeTheGame, layer == review.BestWay, review.AllCards)
	_, atMistake := r.Mistake()
	all.Offer(play.SeeLesson, atMistake && r.Overview(), r.NextMark)
	all.Offer(play.NextMistake, layer == review.Coach && r.HasOtherMark(), r.NextMark)
	all[play.NextMark], all[play.PreviousMark] = r.NextMark, r.PreviousMark
	all.Offer(play.StepBack, r.CanStep(-1), func() { r.Step(-1) })
	all.Offer(play.StepOn, r.CanStep(1), func() { r.Step(1) })
	all.Offer(play.FollowBetter, r.CanFollow(review.Better), func() { r.Follow(review.Better) })
	all.Offer(play.FollowPlayed, r.CanFollow(review.Made), func() { r.Follow(review.Made) })
	all.Offer(play.TurnBack, r.OnDetour(), r.TurnBack)
	return all
}

// waysOut are the commands that lead to another mode.
func (m *reviewing) waysOut() play.Commands {
	r, all := m.review, play.Commands{play.NewDeal: m.exits.NewDeal, play.CloseReview: m.host.Resume}
	mistake, atMistake := r.Mistake()
	isSummary := r.Layer() == review.Coach && r.Overview()
	all.Offer(play.TryAgain, atMistake && r.Judged(), m.tryAgain)
	all.Offer(play.PlayOn, !r.Game().Position().Won() && !isSummary && !r.OnDetour(), func() { m.exits.PlayOn(r) })
	if atMistake && m.exits.Lesson != nil {
		open, found := m.exits.Lesson(mistake, func() { m.host.Become(m) })
		all.Offer(play.LearnThis, found, open)
	}
	return all
}

// try makes a move on a copy of the game, whose seat refuses it or gives it its sound, and has it ranked.
func (m *reviewing) try(move game.Move) {
	copied, _ := game.Resume(m.review.Game().Record()) // it has been played
	moved := func() { m.change(func() { m.review.Try(move) }) }
	seat.New(m.host, seat.NewScratch(copied), seat.Owner{Moved: moved}).Try(move)
}

// tryAgain serves the mistakes from here on, and comes back to the overview.
func (m *reviewing) tryAgain() {
	round := &Round{Host: m.host, NewDeal: m.exits.NewDeal, Leave: func() {
		m.review.Open(review.Coach)
		m.host.Become(m)
	}}
	for _, mistake := range m.review.MistakesAhead() {
		round.Tasks = append(round.Tasks, practice.Task{Exercise: &practice.Exercise{Record: m.review.Record(), Mistake: mistake}})
	}
	round.Start()
}
