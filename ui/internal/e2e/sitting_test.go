//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"harpan/game"
	"harpan/internal/files/record"
)

// sitting is the game that a running program should have, and the file that tells whether it has.
type sitting struct {
	home     *home
	gameFile string
	game     *game.Game
}

func (h *home) sit() sitting {
	return sitting{home: h, gameFile: filepath.Join(h.State, "game"+record.Extension)}
}

// saved returns the game in progress as its file has it.
func (s *sitting) saved() (game.Record, error) {
	text, err := os.ReadFile(s.gameFile)
	if err != nil {
		return game.Record{}, err
	}
	return record.ParseGame(string(text))
}

// awaitRecord waits for a saved game that is wanted, and returns it.
func (s *sitting) awaitRecord(want string, wanted func(game.Record) bool) (r game.Record) {
	s.home.t.Helper()
	await(s.home.t, func() (err error) {
		if r, err = s.saved(); err == nil && !wanted(r) {
			err = fmt.Errorf("the saved game is\n%swant %s", record.Format(r), want)
		}
		return err
	})
	return r
}

// awaitGame waits until the saved game has g's cards, rules and moves, and goes on from it.
func (s *sitting) awaitGame(g *game.Game) {
	s.home.t.Helper()
	want := g.Record()
	got := s.awaitRecord("the play of\n"+record.Format(want), func(r game.Record) bool {
		return r.Deal == want.Deal && r.Rules == want.Rules && r.Cursor == want.Cursor && slices.Equal(r.Moves, want.Moves)
	})
	g.Facts, s.game = got.Facts, g
}

// awaitNextDeal waits until the game has given way to a fresh one, as it does in the file at a win.
func (s *sitting) awaitNextDeal() {
	s.home.t.Helper()
	s.awaitRecord("a new deal", func(r game.Record) bool { return r.Deal != s.game.Deal() && len(r.Moves) == 0 })
}

// awaitMove waits until a move has been saved.
func (s *sitting) awaitMove(m game.Move) {
	s.home.t.Helper()
	must(s.home.t, s.game.Play(m))
	if s.game.Position().Won() {
		s.awaitNextDeal()
	} else {
		s.awaitGame(s.game)
	}
}
