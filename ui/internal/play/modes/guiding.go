package modes

import (
	"context"
	"fmt"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/text"
)

// guideDeal has every kind of move at hand, and all its columns lie in order. The columns come first, deepest card first.
const guideDeal = "AH  2H 5S  3H AS 6H  9D 8S 8H 7C  7D 6C 5D 4C 3S  7H 6S 5H 4S 3D 2C  8D 7S 6D 5C 4D 3C 2D " +
	"4H KS AC AD 2S 8C 9C 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH"

// guideStep is one step of the guided game.
type guideStep struct {
	words text.ID
	lit   layout.Areas
	// move is what the player is to play. Without one there is only something to read.
	move string
	// drawsAll goes through the stock while the words are read.
	drawsAll bool
}

var guideSteps = []guideStep{
	{words: "guide.foundations", lit: layout.FoundationsArea},
	{words: "guide.letters"},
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
	host  play.Host
	cards *seat.Scratch
	seat  *seat.Seat
	step  int // past the last one, the player plays freely
}

// Guide starts the guided game, and calls won after its cascade.
func Guide(host play.Host, won func()) {
	deal, _ := game.ParseDeal(guideDeal) // it is tested
	g := game.New(deal, game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring})
	g.Facts.Practice = true
	m := &guiding{host: host, cards: seat.NewScratch(g)}
	m.seat = seat.New(host, m.cards, seat.Owner{
		Moved: func() { host.Become(m) },
		Won:   func() { m.seat.Celebrate(won) },
	})
	host.AnimateDeal()
	host.Become(m)
}

func (m *guiding) teaching() bool { return m.step < len(guideSteps) }

// drawing reports whether the guide is going through the stock by itself.
func (m *guiding) drawing() bool {
	return m.teaching() && guideSteps[m.step].drawsAll && m.seat.Game().Position().Len(game.Stock) > 0
}

func (m *guiding) Enter() {
	if m.drawing() {
		m.host.Jobs().After(90*time.Millisecond, func() { m.seat.Play(game.StockClick()) })
	}
}

func (m *guiding) Scene() (s play.Scene) {
	if m.teaching() {
		s = m.stepScene()
	} else {
		s = m.freeScene()
	}
	s.On.Back = m.host.Resume
	s.Prompt.Buttons = slices.Insert(s.Prompt.Buttons, 0, play.Button{Label: "button.stop", Do: m.host.Resume})
	return s
}

func (m *guiding) stepScene() play.Scene {
	step, s := guideSteps[m.step], m.seat.Still()
	switch moves, _ := game.ParseMoves(step.move); { // they are tested
	case len(moves) == 0:
		s.On.Commands[play.Onward] = func() { m.step++ }
		s.Prompt.Buttons = []play.Button{{Label: "button.next", Do: s.On.Commands[play.Onward]}}
	case !m.drawing():
		taught := moves[0]
		s = m.seat.TakingMoves(func(tried game.Move) { m.holdTo(taught, tried) })
		s.Pointing.Move = taught
		s.Prompt.Buttons = []play.Button{{Label: "guide.show_me", Do: func() { m.holdTo(taught, taught) }}}
	}
	s.Pointing.Areas, s.Prompt.Steady = step.lit, true
	s.Prompt.Words = fmt.Sprintf("%s (%d/%d)", m.host.Say().Get(step.words), m.step+1, len(guideSteps))
	return s
}

// holdTo plays the move that is being taught, and no other.
func (m *guiding) holdTo(taught, tried game.Move) {
	switch {
	case tried == taught:
		m.step++
		m.seat.Play(tried)
		m.cards.KeepMoves()
	case !m.seat.Allows(tried):
	case taught.From == game.Stock: // a draw has no arrow
		play.Mention(m.host, "guide.draw_first")
	default:
		play.Mention(m.host, "guide.other_move")
	}
}

func (m *guiding) freeScene() play.Scene {
	s := m.seat.Playing(m.seat.Try)
	s.On.Commands[play.AllUp] = m.finish
	delete(s.On.Commands, play.Redo) // it has not been taught
	if s.Prompt.Words == "" {
		s.Prompt = play.Note{Words: m.host.Say().Get("guide.free"), Buttons: []play.Button{{Label: "button.finish", Do: m.finish}}}
	}
	return s
}

// finish wins the game, from as far back as it must.
func (m *guiding) finish() {
	for {
		way := solver.Solve(context.Background(), m.seat.Game().Position(), solver.Limits{Nodes: 20_000})
		if way.Verdict == solver.Win {
			m.seat.Play(way.Moves...)
			return
		}
		if !m.cards.CanUndo() {
			return
		}
		m.cards.Undo()
	}
}
