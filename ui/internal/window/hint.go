package window

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/adviser"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// help is the advice that is on the table. Any change to the game ends it, except for watching.
type help struct {
	hint     game.Move   // shown, and played if a hint is asked for again
	way      []game.Move // the rest of a winning line that is being shown
	watching bool
	givenUp  bool     // the adviser has said that nothing is left
	step     loop.Job // the adviser's next step while it plays
}

func (w *Window) advise() func(context.Context) adviser.Hint {
	views := w.game().Views()
	return func(ctx context.Context) adviser.Hint {
		hint, _ := adviser.Advise(ctx, views) // it fails only when cancelled, and then goes unused
		return hint
	}
}

// hint shows a move, or plays the one that is shown.
func (w *Window) hint() {
	switch {
	case len(w.help.way) > 0:
		w.followWay()
	case w.help.hint.Count > 0:
		w.try(w.help.hint)
	case !w.request.Busy():
		ask(w, "note.thinking", w.advise(), func(hint adviser.Hint) {
			w.session.MarkHelped()
			if w.showHint(hint) {
				w.help.hint = hint.Move
			}
		})
	}
}

// showHint points out a hint's move with its reason, and reports whether there is a move.
func (w *Window) showHint(hint adviser.Hint) bool {
	if !hint.Found {
		w.help.givenUp = true
		w.offerWaysOut("note.nothing_left")
		return false
	}
	if w.hand.Grip().Held.Count == 0 {
		w.hand.Deselect()
	}
	w.table.ShowMove(hint.Move, hint.Reason.Card, hint.Reason.Other)
	w.notes.answer.show(text.Capitalised(w.say.Fill("hint."+text.ID(hint.Reason.Kind.ID()),
		text.With{"Card": w.say.Card(hint.Reason.Card), "Other": w.say.Card(hint.Reason.Other)})))
	return true
}

// watch lets the adviser play until the player stops it.
func (w *Window) watch() {
	w.confirmPractice(func() {
		w.stopHelp()
		w.dropOffer()
		w.session.MarkHelped()
		w.help.watching = true
		w.notes.offer.show(w.say.Get("note.watching"))
		w.refresh()
		w.watchStep()
	})
}

func (w *Window) watchStep() {
	const beforeMove, beforeDraw, afterMove = 1100 * time.Millisecond, 450 * time.Millisecond, 300 * time.Millisecond
	loop.Run(w.loop, &w.help.step, w.advise(), func(hint adviser.Hint) {
		if !hint.Found {
			w.stopWatching()
		}
		if !w.showHint(hint) {
			return
		}
		wait := beforeMove
		if hint.Move.From == game.Stock {
			wait = beforeDraw
		}
		w.help.step.After(w.loop, wait, func() {
			if w.play([]game.Move{hint.Move}); w.help.watching {
				w.help.step.After(w.loop, afterMove, w.watchStep)
			}
		})
	})
}

// stopWatching reports whether the adviser was playing.
func (w *Window) stopWatching() bool {
	if !w.help.watching {
		return false
	}
	w.help.watching = false
	w.stopHelp()
	w.dropOffer()
	w.analyse()
	w.refresh()
	return true
}

// forgetAdvice drops what was said, or is being worked out, about the position.
func (w *Window) forgetAdvice() {
	if w.help.givenUp {
		w.dropOffer()
	}
	w.help.hint, w.help.way, w.help.givenUp = game.Move{}, nil, false
	w.cancelRequest()
}

// stopHelp takes all advice off the table.
func (w *Window) stopHelp() {
	w.stopWatching()
	w.help.step.Cancel()
	w.forgetAdvice()
	w.table.ShowMove(game.Move{})
}
