package books

import (
	"context"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
)

// longestBreak is the pause that ends a sitting.
const longestBreak = 4 * time.Hour

// clocksMayDiffer lets in the games of another computer whose clock is a little ahead.
const clocksMayDiffer = 15 * time.Minute

// Sitting is the counted play since the last long break.
type Sitting struct {
	Began       time.Time
	Games, Wins int
	// Vegas says that some of the games were for money. They came to Kronor.
	Vegas  bool
	Kronor game.Score
}

// sittingAt sums up games, which are in the order of their ends. Practice keeps a sitting going, but adds nothing to it.
func sittingAt(now time.Time, games []store.Summary) (s Sitting) {
	s.Began = now
	for _, g := range slices.Backward(games) {
		if g.Ended.Sub(now) > clocksMayDiffer { // played under a fast clock, no one knows when
			continue
		}
		if s.Began.Sub(g.Ended) >= longestBreak {
			break
		}
		// A game that lay open for hours was taken up shortly before its end. So was one during which the clock was set back.
		s.Began = g.Started
		if g.Ended.Sub(g.Started)-g.Played >= longestBreak || g.Started.After(g.Ended) {
			s.Began = g.Ended.Add(-g.Played)
		}
		if g.Practice {
			continue
		}
		s.Games++
		if g.Won {
			s.Wins++
		}
		if g.Rules.Scoring == game.Vegas {
			s.Vegas, s.Kronor = true, s.Kronor+g.Score
		}
	}
	return s
}

// sortByEnd undoes the order of booking, which differs after a wrong clock.
func sortByEnd(games []store.Summary) {
	slices.SortStableFunc(games, func(a, b store.Summary) int { return a.Ended.Compare(b.Ended) })
}

// ReadSitting makes a job of summing up the sitting, with the game in progress as in the bank.
func (b *Books) ReadSitting(job *loop.Job, done func(Sitting, error)) {
	Read(b.Disk, job, func(_ context.Context, archive Archive) (store.Past, error) {
		past, err := archive.store.Past()
		sortByEnd(past.Games)
		return past, err
	}, func(past store.Past, err error) {
		now, games := b.loop.Now(), past.Games
		if g := b.Session.Game(); b.Session.Counts() {
			open := store.Summary{Facts: g.Facts, Rules: g.Rules(), Score: g.Position().Score()}
			open.Ended = now
			games = append(games, open)
		}
		done(sittingAt(now, games), err)
	})
}
