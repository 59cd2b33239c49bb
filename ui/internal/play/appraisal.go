package play

import (
	"context"
	"strings"

	"harpan/game"
	"harpan/internal/grade"
	"harpan/internal/stats"
	"harpan/ui/internal/loop"
)

// Appraisal is what is told after a game: the grade of its deal, and the records that it set.
type Appraisal struct {
	Grade   grade.Grade
	Records stats.Records
}

// appraising is the appraisal of the game that ended last.
type appraising struct {
	job  loop.Job
	of   game.ID // empty until it has come
	told Appraisal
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
		a.of, a.told = r.ID, found
		if c.remark.note != nil {
			c.tell(c.remark.note) // there may be more to read
		}
		if m, is := c.mode.(*won); is && m.result != nil { // the cascade was skipped
			again := *m.result
			m.result = &again
		}
		if m, is := c.mode.(*comparing); is {
			m.comparison = new(*m.comparison)
		}
	})
}

// Appraisal returns that of the game that ended last, once it has come.
func (c *Controller) Appraisal(id game.ID) (a Appraisal, known bool) {
	return c.appraising.told, c.appraising.of == id
}

// withAppraisal adds a game's appraisal to some sentences.
func (c *Controller) withAppraisal(words string, id game.ID) string {
	a, known := c.Appraisal(id)
	if !known {
		return words
	}
	return strings.Join(append([]string{strings.TrimSpace(words + " " + c.say.Grade(a.Grade))}, c.say.Records(a.Records)...), "\n")
}
