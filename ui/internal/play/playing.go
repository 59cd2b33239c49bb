package play

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// playing is the mode in which the player plays. It lasts for one position.
type playing struct {
	// showing is what the standing note is about. It is the last position's until
	// this one has been examined, so that a note that still holds does not flicker.
	showing findings
	putAway bool

	hint *adviser.Hint
	// answer, unless nil, is the reply to something that the player asked.
	answer func() Note
}

func (m *playing) enter(c *Controller) {
	show := func() {
		if f := c.found(); f.examined {
			m.showing = f
		} else {
			m.showing.finish = nil // those moves were for another position
		}
	}
	c.analyse(show)
	show()
}

func (m *playing) scene(c *Controller) Scene {
	s := c.table(c.try)
	s.commands[Hint] = func() { m.askForHint(c) }
	s.Verdict, s.clockRuns = c.verdict(), !m.showing.deadEnd
	forget := func() { m.hint, m.answer = nil, nil }
	switch {
	case c.request.job.Busy():
		s.Prompt, s.back = c.progress(c.request.cancel), c.request.cancel
	case m.answer != nil:
		s.Prompt, s.back = m.answer(), forget
	case m.hint != nil && m.hint.Found:
		s.Prompt, s.back = c.reason(*m.hint, Button{"button.play_hint", s.commands[Hint]}), forget
		s.Pointing = s.Prompt.About
	}
	if s.Prompt.Words == "" && !m.putAway {
		putAway := func() { m.putAway = true }
		s.Prompt = m.standingNote(c)
		if s.Prompt.Words != "" && s.back == nil {
			s.back = putAway
		}
		if s.Prompt.Words != "" && m.showing.finish == nil { // a phone has no other way to finish
			s.putAway = putAway
		}
	}
	return s
}

// standingNote says what has been found, for as long as it holds.
func (m *playing) standingNote(c *Controller) Note {
	switch f := m.showing; {
	case f.finish != nil:
		return c.note("note.finish", Button{"button.finish", c.allUp})
	case f.deadEnd:
		return Note{Words: deadEndWords(c.say, c.Game().Position()), Buttons: c.waysOut()}
	case m.hint != nil && !m.hint.Found:
		return c.note("note.nothing_left", c.waysOut()...)
	case f.verdict == solver.Loss && c.checking():
		return c.lostNote(func() { m.putAway = true })
	default:
		return c.introduction(func() { m.putAway = true })
	}
}

func (c *Controller) waysOut() []Button {
	ways := c.waysOn()
	if ways[Restart] == nil {
		return []Button{{"action.new", c.newDeal}}
	}
	return []Button{{"action.restart", ways[Restart]}, {"button.review", ways[Review]}, {"action.new", c.newDeal}}
}

// verdict returns the verdict for a player who keeps it always on.
func (c *Controller) verdict() string {
	switch f := c.found(); {
	case !c.checking():
		return ""
	case !f.checked:
		return c.say.Get("verdict.checking")
	default:
		return c.say.Get("verdict." + text.ID(f.verdict.String()))
	}
}

// askForHint shows a move, or plays the one that is shown.
func (m *playing) askForHint(c *Controller) {
	m.answer = nil
	switch {
	case m.hint != nil && m.hint.Found:
		c.try(m.hint.Move)
	case !c.request.job.Busy():
		ask(c, "note.thinking", advise(c.Game()), func(hint adviser.Hint) {
			c.session.MarkHelped()
			m.hint, m.putAway = &hint, false
		})
	}
}

func advise(g *game.Game) func(context.Context) adviser.Hint {
	views := adviser.RecentViews(g)
	return func(ctx context.Context) adviser.Hint {
		hint, _ := adviser.Advise(ctx, views) // it fails only when cancelled, and then goes unused
		return hint
	}
}

// reason says why a hint's move is good, beside its cards.
func (c *Controller) reason(hint adviser.Hint, buttons ...Button) Note {
	why := hint.Reason
	words := c.say.Fill("hint."+text.ID(why.Kind.ID()), text.With{"Card": c.say.Card(why.Card), "Other": c.say.Card(why.Other)})
	return Note{Words: text.Capitalised(words), Buttons: buttons, About: layout.Pointing{Move: hint.Move, Named: []game.Card{why.Card, why.Other}}}
}
