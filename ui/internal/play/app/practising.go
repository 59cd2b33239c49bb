package app

import (
	"harpan/internal/player/progress"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/text"
)

// Practice serves positions from the player's own mistakes, while the game in progress waits.
type Practice struct {
	stage   *play.Stage
	books   *books.Books
	history history
	newDeal func()
}

// Start serves a round. If there is nothing to practise, it calls none.
func (p *Practice) Start(none func()) {
	defer p.stage.Redraw()
	now, inPlay := p.stage.Loop().Now(), p.books.Session.Game().Deal()
	lookUp(p.history, func(a books.Archive) ([]progress.Exercise, error) { return a.Exercises(now, inPlay) }, func(exercises []progress.Exercise) {
		if len(exercises) == 0 {
			none()
			return
		}
		p.stage.View().CloseDialogs()
		p.serve(exercises)
	})
}

func (p *Practice) serve(exercises []progress.Exercise) {
	round := modes.Round{NewDeal: p.newDeal}
	for _, e := range exercises {
		round.Exercises = append(round.Exercises, modes.Exercise(e))
	}
	var tried, found int
	round.Attempted = func(i int, right bool) {
		tried++
		if right {
			found++
		}
		now := p.stage.Loop().Now()
		p.books.Disk.Write(func(d books.Data) error {
			d.NoteTry(exercises[i], right, now)
			return nil
		}, func(error) {})
	}
	round.Leave = func() {
		p.stage.Resume()
		if tried > 0 {
			p.tellOfRound(found, tried)
		}
	}
	modes.Retry(p.stage, round)
}

func (p *Practice) tellOfRound(found, tried int) {
	more := func() { p.Start(func() { play.Mention(p.stage, "practise.nothing") }) }
	p.stage.Tell(func() play.Note {
		say := p.stage.Say()
		words := say.Fill("retry.found", text.With{"Number": say.Number(int64(found)), "Total": say.Number(int64(tried))})
		if found < tried {
			words += " " + say.Count("practise.come_back", tried-found)
		}
		return play.Note{Words: words, Buttons: []play.Button{{Label: "practise.more", Do: more}}}
	})
}
