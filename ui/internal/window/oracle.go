package window

import (
	"context"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/internal/store"
	"harpan/ui/internal/text"
)

// patience bounds a search that the player waits on, and can cancel.
var patience = solver.Limits{Time: 20 * time.Second}

// confirmPractice counts the game as it stands and then calls help, which
// goes on with it as practice. The first time, it explains and asks.
func (w *Window) confirmPractice(help func()) {
	explained := w.prefs.PeekExplained
	proceed := func() {
		if w.session.InProgress() && !w.game().Facts.Practice && explained {
			w.notes.notice.flash(w.say.Fill("note.counted", text.With{"Loss": w.say.Loss(w.game().Position())}))
		}
		w.session.BecomePractice()
		w.refresh()
		help()
	}
	if w.game().Facts.Practice || explained {
		proceed()
		return
	}
	w.pages.Peek(w.game(), func() {
		w.change(func(p *store.Preferences) { p.PeekExplained = true })
		proceed()
	})
}

// canItBeWon answers with all cards seen. A game that always shows the verdict is counted apart, and so goes on counting.
func (w *Window) canItBeWon() {
	if w.game().Facts.Watched {
		w.solve()
	} else {
		w.confirmPractice(w.solve)
	}
}

func (w *Window) solve() {
	w.stopHelp()
	p := w.game().Position()
	ask(w, "note.searching", func(ctx context.Context) solver.Result { return solver.Solve(ctx, p, patience) }, func(r solver.Result) {
		switch {
		case r.Verdict == solver.Win:
			w.offerWay(w.say.Get("note.can_win"), r.Moves)
		case r.Verdict == solver.Unknown:
			w.notes.answer.flash(w.say.Get("note.cannot_tell"))
		case w.game().MoveCount() == 0:
			w.sayNeverWinnable()
		default:
			w.sayLost(w.notes.answer)
		}
	})
}

// backToWinnable undoes moves until the game can be won again.
func (w *Window) backToWinnable() {
	start, moves := w.game().Start(), w.game().Moves()
	judge := func(ctx context.Context) solver.Judgement { return solver.Judge(ctx, start, moves, patience, nil) }
	w.notes.offer.hide()
	ask(w, "note.searching", judge, func(j solver.Judgement) {
		switch j.Verdict {
		case solver.Win:
			w.goBackTo(j.RescueFrom)
			w.offerWay(w.say.Count("note.went_back", len(moves)-j.RescueFrom), j.Rescue)
		case solver.Loss:
			w.sayNeverWinnable()
		default:
			w.notes.answer.flash(w.say.Get("note.cannot_tell"))
		}
	})
}

func (w *Window) sayLost(n *note) {
	n.show(w.say.Get("note.lost"), w.offer("button.go_back", w.backToWinnable), w.offer("button.ok", n.hide))
}

func (w *Window) sayNeverWinnable() {
	w.notes.answer.show(w.say.Get("note.never_winnable"), w.offer("action.new", w.newDeal), w.offer("button.ok", w.notes.answer.hide))
}

func (w *Window) offerWay(words string, moves []game.Move) {
	w.notes.answer.show(words,
		w.offer("button.show_way", func() { w.confirmPractice(func() { w.showWay(moves) }) }),
		w.offer("button.ok", w.notes.answer.hide))
}

// showWay points out the first move of a winning line. Playing it, in any way, shows the next.
func (w *Window) showWay(moves []game.Move) {
	if len(moves) == 0 {
		return
	}
	w.help.way = moves
	w.table.ShowMove(moves[0])
	step := strings.TrimSuffix(text.Capitalised(w.say.Move(w.game().Position(), moves[0])), ".")
	w.notes.answer.pin(step+" "+w.say.Count("note.moves_to_go", len(moves)),
		w.offer("button.stop", w.stopHelp), w.offer("button.next", w.followWay))
}

func (w *Window) followWay() {
	way := w.help.way
	if len(way) > 0 {
		w.play(way[:1])
		w.showWay(way[1:])
	}
}
