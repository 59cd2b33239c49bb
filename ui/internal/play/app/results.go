package app

import (
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Results tells the player what came of a game that has ended.
type Results struct {
	stage    *play.Stage
	outcomes *books.Outcomes
	review   func(game.Record)
}

// Edition grows whenever more has been found out about a game that has ended, so that its dialog can follow.
func (r *Results) Edition() int { return r.outcomes.Edition() }

// Appraisal returns that of the game that ended last, once it has come.
func (r *Results) Appraisal(id game.ID) (a books.Appraisal, known bool) {
	return r.outcomes.Appraisal(id)
}

// CoachSays returns one sentence on the game that ended last, or nothing until it has been judged.
func (r *Results) CoachSays(id game.ID) string {
	if j := r.outcomes.Judgement(id); j.Done {
		return review.Headline(r.stage.Say(), j, true) + "."
	}
	return ""
}

// CopyResult copies what a finished game came to, for a friend to paste.
func (r *Results) CopyResult(finished game.Record) {
	if g, _ := game.Resume(finished); g != nil {
		say, result := r.stage.Say(), record.ResultOf(g)
		r.stage.View().Copy(record.ResultText(greeting(say, result, g.Facts), result, g.Deal(), g.Rules(), record.WordingFor(string(say.Language))))
	}
}

// tell says what came of a game that has been left for the next deal.
func (r *Results) tell(left departure, next game.Deal) {
	g := left.game
	switch theirs, contested := record.Rival(g.Facts); {
	case left.played && contested:
		r.outcomes.Appraise(g)
		r.stage.Offer(&play.Comparison{Mine: g, Theirs: theirs, Offer: play.Review}, play.Review, func() { r.review(g.Record()) })
	case left.counted:
		r.outcomes.Appraise(g)
		r.tellCounted(left)
	case left.played && (left.finished || g.Deal() != next):
		r.outcomes.Appraise(g)
		buttons := r.withCopyButton(g.Record())
		r.stage.Tell(func() play.Note { return play.Note{Words: r.withAppraisal("", g.Facts.ID), Buttons: buttons} })
	}
}

func (r *Results) tellCounted(left departure) {
	ended := left.game.Record()
	buttons := r.withCopyButton(ended, play.Button{Label: "button.review", Do: func() { r.review(ended) }})
	r.stage.Tell(func() play.Note {
		say := r.stage.Say()
		words := say.Outcome(left.game.Position())
		if left.finished {
			words = say.Get("told.finished") + winnings(say, ended)
		}
		return play.Note{Words: r.withAppraisal(words, ended.ID), Buttons: buttons}
	})
}

// withAppraisal adds a game's appraisal to some sentences.
func (r *Results) withAppraisal(words string, id game.ID) string {
	say, lines := r.stage.Say(), []string{words}
	if a, known := r.Appraisal(id); known {
		lines = append([]string{strings.TrimSpace(words + " " + say.Grade(a.Grade))}, say.Records(a.Records)...)
	}
	return strings.TrimSpace(strings.Join(append(lines, r.CoachSays(id)), "\n"))
}

// withCopyButton adds to a note's buttons, which stay when it has been pressed.
func (r *Results) withCopyButton(finished game.Record, buttons ...play.Button) []play.Button {
	return append(buttons, play.Button{Label: "friend.copy", Do: func() {
		r.CopyResult(finished)
		play.Mention(r.stage, "friend.copied", buttons...)
	}})
}

// winnings returns what a won game paid, to follow a sentence, or nothing if it paid no money.
func winnings(say *text.Catalog, won game.Record) string {
	if won.Practice || won.Rules.Scoring != game.Vegas {
		return ""
	}
	return " " + say.Fill("told.paid", text.With{"Amount": say.Amount(int64(game.VegasResult(game.DeckSize)))})
}
