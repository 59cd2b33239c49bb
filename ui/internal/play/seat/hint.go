package seat

import (
	"context"

	"harpan/internal/engine/adviser"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

func (s *Seat) showsHint() bool { return s.hint != nil && s.hint.Found }

// AskForHint plays the hint that is shown, or else finds one and then calls shown.
func (s *Seat) AskForHint(shown func()) {
	switch jobs := s.host.Jobs(); {
	case s.showsHint():
		s.Try(s.hint.Move)
	case !jobs.Requesting():
		play.Request(jobs, "note.thinking", s.Advice(), func(hint adviser.Hint) {
			s.game.MarkHelped()
			s.ShowHint(hint)
			shown()
		})
	}
}

// ShowHint shows a hint for the present position, until the next move.
func (s *Seat) ShowHint(hint adviser.Hint) { s.hint = &hint }

// Advice returns the work of finding a hint for the present position.
func (s *Seat) Advice() func(context.Context) adviser.Hint {
	views := adviser.RecentViews(s.Game())
	return func(ctx context.Context) adviser.Hint {
		hint, _ := adviser.Advise(ctx, views) // it fails only when cancelled, and then goes unused
		return hint
	}
}

// Reason says why a hint's move is good, beside its cards.
func Reason(say *text.Catalog, hint adviser.Hint) play.Note {
	return play.Note{Words: say.Hint(hint.Reason), About: layout.Pointing{Move: hint.Move, Named: hint.Reason.Cards()}}
}

// MarkHelped notes that the game has had the help of hints.
func (s *Seat) MarkHelped() { s.game.MarkHelped() }
