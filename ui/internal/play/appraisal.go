package play

import (
	"context"
	"strings"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/player/stats"
	"harpan/ui/internal/loop"
)

// Appraisal is what is told after a game: the grade of its deal, and the records that it set.
type Appraisal struct {
	Grade   grade.Grade
	Records stats.Records
}

// appraising is the appraisal of the game that ended last.
type appraising struct {
	job     loop.Job
	of      game.ID // empty until it has come
	told    Appraisal
	edition int
}

// appraise looks at a game that has just ended, whatever the mode.
func (c *Controller) appraise(g *game.Game) {
	r, a := g.Record(), &c.appraising
	background(c, &a.job, func(ctx context.Context) (found Appraisal) {
		ended, _ := game.Resume(r) // it has been played
		if ended.Position().Won() {
			past, _ := stats.Read(c.store) // a history that cannot be read holds no records
			found.Records = past.RecordsOf(r.ID)
		}
		found.Grade = grade.OfPlayed(ctx, ended)
		return found
	}, func(found Appraisal) {
		c.addToOutcome(func() { a.of, a.told = r.ID, found })
	})
}

// addToOutcome learns more of a game that has ended, whose outcome may be on the screen already.
func (c *Controller) addToOutcome(learn func()) {
	before := c.Scene().Remark
	learn()
	if !c.Scene().Remark.Same(before) {
		c.tell(c.remark.note) // there is more to read
	}
	c.appraising.edition++
}

// Edition grows whenever more has been found out about a game that has ended, so that its dialog can follow.
func (c *Controller) Edition() int { return c.appraising.edition }

// Appraisal returns that of the game that ended last, once it has come.
func (c *Controller) Appraisal(id game.ID) (a Appraisal, known bool) {
	return c.appraising.told, c.appraising.of == id
}

// withAppraisal adds a game's appraisal to some sentences.
func (c *Controller) withAppraisal(words string, id game.ID) string {
	lines := []string{words}
	if a, known := c.Appraisal(id); known {
		lines = append([]string{strings.TrimSpace(words + " " + c.say.Grade(a.Grade))}, c.say.Records(a.Records)...)
	}
	return strings.TrimSpace(strings.Join(append(lines, c.CoachSays(id)), "\n"))
}
