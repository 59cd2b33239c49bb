package app

import (
	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Results tells the player what came of a game that has ended.
type Results struct {
	stage    *play.Stage
	outcomes *books.Outcomes
}

// Edition grows whenever more has been found out about a game that has ended, so that its dialog can follow.
func (r *Results) Edition() int { return r.outcomes.Edition() }

// Appraisal returns that of the game that ended last, once it has come.
func (r *Results) Appraisal(id game.ID) (a books.Appraisal, known bool) {
	return r.outcomes.Appraisal(id)
}

// CopyResult copies what a finished game came to, for a friend to paste.
func (r *Results) CopyResult(finished game.Record) (copied bool) {
	g, _ := game.Resume(finished)
	if g == nil {
		return false
	}
	say, result := r.stage.Say(), record.ResultOf(g)
	return r.stage.View().Copy(record.ResultText(greeting(say, result, g.Facts), result, g.Deal(), g.Rules(), record.WordingFor(string(say.Language))))
}

// winnings returns what a won game paid, to follow a sentence, or nothing if it paid no money.
func winnings(say *text.Catalog, won game.Record) string {
	if won.Practice || won.Rules.Scoring != game.Vegas {
		return ""
	}
	return " " + say.Fill("told.paid", text.With{"Amount": say.Amount(int64(game.VegasResult(game.DeckSize)))})
}
