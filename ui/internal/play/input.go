package play

import (
	"slices"

	"harpan/game"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Input passes what the player does to the mode in force. Each event is looked
// up in the scene as it is now, so one that comes late finds nothing to do.
type Input struct{ stage *Stage }

// Input returns the stage's.
func (s *Stage) Input() Input { return Input{s} }

// Scene returns the scene as it is now.
func (in Input) Scene() Scene { return in.stage.Scene() }

// handle calls a handler if there is one, draws the outcome, and reports whether there was one.
func (in Input) handle(handler func()) bool {
	if handler != nil {
		handler()
		in.stage.Redraw()
	}
	return handler != nil
}

// Try plays a move, or says why it cannot be played.
func (in Input) Try(m game.Move) {
	if try := in.Scene().On.Try; try != nil {
		in.handle(func() { try(m) })
	}
}

// Retract takes back the last move as if it had never been played, if it can.
func (in Input) Retract() bool {
	defer in.stage.Redraw()
	retract := in.Scene().On.Retract
	return retract != nil && retract()
}

// Do does a command, if it can be done now.
func (in Input) Do(command Command) { in.handle(in.Scene().On.Commands[command]) }

// Press presses a note's button.
func (in Input) Press(place Place, label text.ID) {
	s := in.Scene()
	buttons := s.Note(place).Buttons
	if i := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label }); i >= 0 && s.Dialog == nil {
		in.handle(buttons[i].Do)
	}
}

// Go follows a link in a review.
func (in Input) Go(l review.Link) {
	if follow := in.Scene().On.Go; follow != nil {
		in.handle(func() { follow(l) })
	}
}

// Dismiss says that the player has closed a dialog.
func (in Input) Dismiss(d Dialog) {
	if s := in.Scene(); s.Dialog == d {
		in.handle(s.On.Dismiss)
	}
}

// Interrupt stops what runs by itself, and reports whether there was anything.
func (in Input) Interrupt() bool { return in.handle(in.Scene().On.Interrupt) }

// Back leaves the mode or puts one note away, and reports whether there was any such thing.
func (in Input) Back() bool {
	switch s := in.Scene(); {
	case s.On.Back != nil:
		return in.handle(s.On.Back)
	case s.Remark.Words != "":
		return in.handle(in.stage.remark.clear)
	case s.Notice.Words != "":
		return in.handle(in.stage.Notices.dismissFirst)
	default:
		return false
	}
}

// SetAway notes that the app has left or come back to the foreground.
func (in Input) SetAway(away bool) { in.setHidden(&in.stage.away, away) }

// SetCovered notes that a dialog has come over the table, or that the last has gone.
func (in Input) SetCovered(covered bool) { in.setHidden(&in.stage.covered, covered) }

// setHidden stops what runs by itself when the table goes out of sight.
func (in Input) setHidden(flag *bool, hidden bool) {
	if *flag == hidden {
		return
	}
	*flag = hidden
	if !hidden || !in.Interrupt() {
		in.stage.Redraw()
	}
}
