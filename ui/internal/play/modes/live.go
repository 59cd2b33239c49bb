// Package modes has the ways for the table to be, a file each. A mode gets a [play.Host], a seat for
// its game, and an interface or a function for whatever else it needs. It knows nothing of the books.
package modes

import (
	"maps"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/text"
)

// InProgress is what the modes of the game in progress may ask about it, beyond playing it.
type InProgress interface {
	// WaysOn returns the commands that lead on from it: a new deal, and a review of the last game or, once this one has begun, its restart and review.
	WaysOn() play.Commands
	// Peek calls help that sees hidden cards or plays for the player, after asking if that costs anything.
	Peek(why text.ID, help func())
	// Outcome says what it comes to if it ends here, and returns what can be done about that.
	Outcome() (words string, offers play.Commands)
	// Introduction says, until the first move, what is special about a deal that the player has brought.
	Introduction(putAway func()) play.Note
	Preferences() store.Preferences
	// Won is called as the game is won, and WinTold when the player has seen the result.
	Won()
	WinTold()
}

// Live is what the modes of the game in progress share: playing, following, watching and won.
type Live struct {
	host play.Host
	seat *seat.Seat
	game InProgress
}

// NewLive seats the game in progress.
func NewLive(host play.Host, cards seat.Game, g InProgress) *Live {
	l := &Live{host: host, game: g}
	l.seat = seat.New(host, cards, seat.Owner{
		Moved:          func() { host.Become(&playing{Live: l}) },
		Won:            l.win,
		SendsSafeCards: func() bool { return g.Preferences().AutoSafe },
		Checks:         l.checking,
	})
	return l
}

// Seat returns that of the game in progress.
func (l *Live) Seat() *seat.Seat { return l.seat }

// Resume goes back to the game in progress, with nothing left over from before.
func (l *Live) Resume() {
	if l.seat.Game().Position().Won() {
		l.host.Become(&won{Live: l})
	} else {
		l.playOn(playing{})
	}
}

func (l *Live) playOn(m playing) {
	l.seat.Reset()
	m.Live = l
	l.host.Become(&m)
}

// checking reports whether the verdict is always shown. A counted game must have been dealt so.
func (l *Live) checking() bool {
	facts := l.seat.Game().Facts
	return l.game.Preferences().AlwaysCheck && (facts.Watched || facts.Practice)
}

// countSeenStock records the setting as a hint. Until it has, the strip shows only where no card of it has been seen.
func (l *Live) countSeenStock() {
	if g := l.seat.Game(); l.game.Preferences().SeenStock && g.MoveCount() > 0 && !g.Facts.UsedHints {
		l.seat.MarkHelped()
	}
}

// table returns the scene of the game in progress as the player plays it, with each move going to try.
func (l *Live) table(try func(game.Move)) play.Scene {
	s := l.seat.Playing(try)
	s.ClockRuns = true
	if g := l.seat.Game(); l.game.Preferences().SeenStock && (g.Facts.UsedHints || g.MoveCount() == 0) {
		s.Stock = seenstock.Of(g.Position().View(), s.Pointing.Named...)
	}
	maps.Copy(s.On.Commands, l.game.WaysOn())
	s.On.Commands[play.CanWin], s.On.Commands[play.Watch] = l.canItBeWon, l.watch
	return s
}
