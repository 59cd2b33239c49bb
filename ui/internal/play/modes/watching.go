package modes

import (
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/seenstock"
)

// watching is the mode in which the adviser plays, until the player stops it. It lasts for one move.
type watching struct {
	*Live
	hint adviser.Hint
}

func (l *Live) watch() {
	l.game.Peek("ask.watch", func() {
		if l.seat.Found().Finish != nil {
			l.seat.AllUp()
			return
		}
		l.seat.MarkHelped()
		l.watchNext()
	})
}

func (l *Live) watchNext() { l.host.Become(&watching{Live: l}) }

func (m *watching) Enter() {
	const afterMove = 300 * time.Millisecond
	m.hint = adviser.Hint{}
	m.host.Jobs().After(afterMove, func() { play.Work(m.host.Jobs(), m.seat.Advice(), m.showAndPlay) })
}

func (m *watching) showAndPlay(hint adviser.Hint) {
	const beforeMove, beforeDraw = 1100 * time.Millisecond, 450 * time.Millisecond
	if !hint.Found {
		m.Resume()
		m.seat.ShowHint(hint)
		return
	}
	m.hint = hint
	wait := beforeMove
	if hint.Move.From == game.Stock {
		wait = beforeDraw
	}
	m.host.Jobs().After(wait, func() { m.seat.PlayThen([]game.Move{hint.Move}, m.watchNext) })
}

func (m *watching) Scene() play.Scene {
	s := play.Scene{Prompt: play.Note{Words: m.host.Say().Get("note.watching"), Steady: true}, ClockRuns: true}
	s.On.Interrupt = m.Resume
	if m.hint.Found {
		s.Remark = seat.Reason(m.host.Say(), m.hint)
		s.Pointing = s.Remark.About
	}
	s.Stock = seenstock.Of(m.seat.Game().Position().View(), s.Pointing.Named...) // always, or it would come and go with every other move
	return s
}
