package window

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/session"
	"harpan/ui/internal/text"
)

// analysis is what is worked out unasked after each move.
type analysis struct {
	job loop.Job
	findings
	checking bool // the verdict is wanted, and may not be in yet
}

type findings struct {
	finish  []game.Move // a win that has been played through, with every card face up
	deadEnd bool
	verdict solver.Verdict
}

// label returns the verdict, for a player who keeps it always on.
func (a *analysis) label(say *text.Catalog) string {
	switch {
	case !a.checking:
		return ""
	case a.job.Busy():
		return say.Get("verdict.checking")
	default:
		return say.Get("verdict." + text.ID(a.verdict.String()))
	}
}

// analyse starts over on the present position. It waits for a lull in the
// play, so that a quick player never shares the processor with it.
func (w *Window) analyse() {
	const lull = 250 * time.Millisecond
	a, p := &w.analysis, w.game().Position()
	a.job.Cancel()
	a.checking = w.prefs.AlwaysCheck && (w.game().Facts.Watched || w.game().Facts.Practice) && w.playable()
	if !w.playable() {
		w.dropOffer()
		return
	}
	if finish := session.Finish(p); finish != nil {
		w.found(findings{finish: finish, verdict: solver.Win})
		return
	}
	if a.finish != nil {
		w.dropOffer()
	}
	checking := a.checking
	a.job.After(w.loop, lull, func() {
		loop.Run(w.loop, &a.job, func(ctx context.Context) findings { return examine(ctx, p, checking) }, w.found)
	})
}

func examine(ctx context.Context, p game.Position, checking bool) (f findings) {
	quick := solver.Limits{Nodes: 200_000}
	if session.AllFaceUp(p) && len(p.View().Unseen()) == 0 {
		if solved := solver.Solve(ctx, p, quick); solved.Verdict == solver.Win {
			return findings{finish: solved.Moves, verdict: solver.Win}
		}
	}
	if solver.DeadEnd(ctx, p.View(), quick) {
		return findings{deadEnd: true, verdict: solver.Loss}
	}
	if checking {
		f.verdict = solver.Decide(ctx, p, solver.Limits{Time: 5 * time.Second})
	}
	return f
}

// found shows the findings. An offer that still holds stays as it is, so that it does not flicker.
func (w *Window) found(f findings) {
	before, offer := w.analysis.findings, w.notes.offer
	w.analysis.findings = f
	switch {
	case w.help.watching || w.help.givenUp:
	case f.finish != nil:
		if before.finish == nil || !offer.Box.Visible() {
			offer.show(w.say.Get("note.finish"), w.offer("button.finish", func() { w.run(w.actions.allUp) }))
		}
	case f.deadEnd:
		if !before.deadEnd {
			w.offerWaysOut("note.dead_end")
		}
	case f.verdict == solver.Loss:
		if before.verdict != solver.Loss {
			w.sayLost(offer)
		}
	default:
		offer.hide()
	}
	w.refresh()
}

func (w *Window) offerWaysOut(words text.ID) {
	w.notes.offer.show(w.say.Get(words),
		w.offer("action.undo", func() { w.run(w.actions.undo) }),
		w.offer("button.review", w.reviewThisGame),
		w.offer("action.new", w.dealNow))
}

func (w *Window) dropOffer() {
	w.analysis.findings = findings{}
	w.notes.offer.hide()
}
