package play

import (
	"context"
	"strconv"
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// guideDeal has every kind of move at hand, and all its columns lie in order. The columns come first, deepest card first.
const guideDeal = "AH  2H 5S  3H AS 6H  9D 8S 8H 7C  7D 6C 5D 4C 3S  7H 6S 5H 4S 3D 2C  8D 7S 6D 5C 4D 3C 2D " +
	"4H KS AC AD 2S 8C 9C 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH"

// lesson is one step of the guided game.
type lesson struct {
	words text.ID
	lit   layout.Areas
	// move is what the player is to play. Without one there is only something to read.
	move string
	// drawsAll goes through the stock while the words are read.
	drawsAll bool
}

var lessons = []lesson{
	{words: "guide.foundations", lit: layout.FoundationsArea},
	{words: "guide.columns", lit: layout.ColumnsArea, move: "23"},
	{words: "guide.stock", lit: layout.StockArea, move: "d"},
	{words: "guide.waste", lit: layout.WasteArea, move: "w3"},
	{words: "guide.run", move: "34x3"},
	{words: "guide.ace", move: "1f"},
	{words: "guide.draw", move: "d"},
	{words: "guide.king", move: "w1"},
	{words: "guide.next_up", move: "2f"},
	{words: "guide.back", move: "H5"},
	{words: "guide.turn_over", move: "d", drawsAll: true},
}

// guiding is the mode of the guided game, which counts for nothing. The game in progress waits.
type guiding struct {
	game   *game.Game
	lesson int // past the last one, the player plays freely
	taught int // how many moves the lessons took
	hint   *adviser.Hint
}

// Guide starts the guided game.
func (c *Controller) Guide() { c.happen(c.guide) }

func (c *Controller) guide() {
	deal, _ := game.ParseDeal(guideDeal) // it is tested
	g := game.New(deal, game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring})
	g.Facts.Practice = true
	c.dealt()
	c.become(&guiding{game: g})
}

// drawing reports whether the guide is going through the stock by itself.
func (m *guiding) drawing() bool {
	return m.lesson < len(lessons) && lessons[m.lesson].drawsAll && m.game.Position().Len(game.Stock) > 0
}

func (m *guiding) enter(c *Controller) {
	if m.drawing() {
		c.after(&c.delay, 90*time.Millisecond, func() { m.play(c, game.StockClick()) })
	}
}

func (m *guiding) play(c *Controller, moves ...game.Move) {
	c.soundOf(m.game.Position(), moves[0])
	for _, move := range moves {
		_ = m.game.Play(move) // they are legal
	}
	m.hint = nil
	if m.game.Position().Won() {
		c.celebrateAside(m.game, c.graduate)
	} else {
		c.become(m)
	}
}

func (m *guiding) scene(c *Controller) Scene {
	s := Scene{Game: m.game, back: c.resume, commands: commands{}}
	if m.lesson < len(lessons) {
		m.teach(c, &s)
	} else {
		m.letPlay(c, &s)
	}
	if s.try != nil {
		s.commands[Draw] = func() { s.try(game.StockClick()) }
	}
	s.Prompt.Buttons = append([]Button{{"button.stop", c.resume}}, s.Prompt.Buttons...)
	return s
}

func (m *guiding) teach(c *Controller, s *Scene) {
	l := lessons[m.lesson]
	next := func() { m.lesson++ }
	s.Pointing.Areas = l.lit
	s.Prompt.Words = c.say.Get(l.words) + " (" + strconv.Itoa(m.lesson+1) + "/" + strconv.Itoa(len(lessons)) + ")"
	switch moves, _ := game.ParseMoves(l.move); { // they are tested
	case len(moves) == 0:
		s.Prompt.Buttons = []Button{{"button.next", next}}
	case !m.drawing():
		s.Pointing.Move = moves[0]
		s.try = func(tried game.Move) {
			if tried == moves[0] {
				next()
				m.taught = m.game.MoveCount() + 1
				m.play(c, tried)
			} else if c.allowed(m.game.Position(), tried) {
				c.mention("guide.other_move")
			}
		}
		s.Prompt.Buttons = []Button{{"guide.show_me", func() { s.try(moves[0]) }}}
	}
	s.Prompt.Steady = true
}

func (m *guiding) letPlay(c *Controller, s *Scene) {
	s.try = func(tried game.Move) {
		if c.allowed(m.game.Position(), tried) {
			m.play(c, tried)
		}
	}
	finish := func() { m.finish(c) }
	s.Prompt = c.note("guide.free", Button{"button.finish", finish})
	s.commands[AllUp] = finish
	s.commands.offer(Undo, m.game.MoveCount() > m.taught, func() {
		m.game.Undo()
		m.hint = nil
		c.become(m)
	})
	s.commands[Hint] = func() { background(c, &c.work, advise(m.game), func(hint adviser.Hint) { m.hint = &hint }) }
	if m.hint != nil && m.hint.Found {
		s.commands[Hint] = func() { m.play(c, m.hint.Move) }
		s.Prompt = c.reason(*m.hint, Button{"button.play_hint", s.commands[Hint]})
		s.Pointing = s.Prompt.About
	}
}

// finish wins the game, from as far back as it must.
func (m *guiding) finish(c *Controller) {
	for {
		way := solver.Solve(context.Background(), m.game.Position(), solver.Limits{Nodes: 20_000})
		if way.Verdict == solver.Win {
			m.play(c, way.Moves...)
			return
		}
		if m.game.MoveCount() <= m.taught {
			return
		}
		m.game.Undo()
	}
}

// graduate ends the guided game. Whoever has yet to begin a game in Draw 3 is offered the draw that they have learnt.
func (c *Controller) graduate() {
	c.resume()
	q := Question{Title: "guide.done", Yes: "button.play", Words: []string{c.say.Get("guide.real_deals")}, YesIsDefault: true}
	yes := func() {}
	if !c.session.Begun() && c.Rules().Draw == game.DrawThree {
		q.Yes, q.No, q.Words = "guide.draw_1", "guide.draw_3", append(q.Words, c.say.Get("guide.which_draw"))
		yes = func() {
			c.Change(func(p *store.Preferences) { p.Draw = game.DrawOne })
			c.redealUntouched()
		}
	}
	c.confirm(q, yes)
}
