package play

import (
	"context"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/zone"
	"harpan/ui/internal/text"
)

// longestBreak is the pause that ends a sitting.
const longestBreak = 4 * time.Hour

// sitting is the counted play since the last long break.
type sitting struct {
	began       time.Time
	games, wins int
	vegas       bool
	kronor      game.Score
}

// sittingAt sums up games, which are oldest first. Practice keeps a sitting going, but adds nothing to it.
func sittingAt(now time.Time, games []store.Summary) (s sitting) {
	s.began = now
	for _, g := range slices.Backward(games) {
		if s.began.Sub(g.Ended) >= longestBreak {
			break
		}
		// A game that lay open for hours was taken up shortly before its end.
		s.began = g.Started
		if g.Ended.Sub(g.Started)-g.Played >= longestBreak {
			s.began = g.Ended.Add(-g.Played)
		}
		if g.Practice {
			continue
		}
		s.games++
		if g.Won {
			s.wins++
		}
		if g.Rules.Scoring == game.Vegas {
			s.vegas, s.kronor = true, s.kronor+g.Score
		}
	}
	return s
}

// TellSitting says how the play has gone since the last long break, with the game in progress as in the bank.
func (c *Controller) TellSitting() {
	past := func(context.Context) store.Past {
		p, _ := c.store.Past() // the store has told of any trouble
		return p
	}
	background(c, &c.remark.fade, past, func(p store.Past) {
		now, games := c.setup.Loop.Now(), p.Games
		if g := c.Game(); c.session.Counts() {
			open := store.Summary{Facts: g.Facts, Rules: g.Rules(), Score: g.Position().Score()}
			open.Ended = now
			games = append(games, open)
		}
		s := sittingAt(now, games)
		c.tell(func() Note { return Note{Words: s.words(c.say)} })
	})
}

func (s sitting) words(say *text.Catalog) string {
	if s.games == 0 {
		return say.Get("sitting.none")
	}
	words := say.Count("sitting.games", s.games, text.With{"Time": zone.Local(s.began).Format("15:04"), "Wins": say.Number(int64(s.wins))})
	if s.vegas {
		words += " " + say.Fill("sitting.total", text.With{"Amount": say.Money(int64(s.kronor))})
	}
	return words
}
