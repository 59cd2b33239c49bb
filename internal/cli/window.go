package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

// Window is what the arguments ask of the window.
type Window struct {
	// Game is the game in the file that was named, or nil. The window settles the rules of a game line or a board.
	Game *game.Record
	// Problem is why that file cannot be opened, when there is no terminal to say it in.
	Problem error
	// Deal is the deal that was asked for, or 0.
	Deal game.DealNumber
	// Rules applies the rule flags on top of the player's own rules. It is nil if none was given.
	Rules func(game.Rules) game.Rules
}

func (p Program) window(o *options, operands []string) error {
	w := Window{Deal: o.deal}
	if slices.ContainsFunc(ruleFlags, o.flags.Changed) {
		w.Rules = o.override
	}
	if len(operands) > 0 {
		name := operands[0]
		switch _, err := os.Stat(name); {
		case errors.Is(err, fs.ErrNotExist):
			return wrongUsage("%q is neither a command nor a file", name)
		case len(operands) > 1 || o.deal != 0:
			return wrongUsage("the window opens one game: name one file, or give --deal")
		}
		switch r, err := o.readGame(name); {
		case err == nil:
			w.Game = &r
		case o.noTerminal:
			w.Problem = err
		default:
			return err
		}
	}
	return p.OpenWindow(w)
}

func (o *options) readGame(name string) (game.Record, error) {
	file, err := os.Open(name)
	if err != nil {
		return game.Record{}, err
	}
	defer file.Close()
	e := importer.ReadEntry(file, o.rules())
	switch {
	case e.Err != nil:
	case e.HasOwnRules():
		_, e.Err = game.Resume(e.Record)
	default:
		e.Err = o.checkUnderAnyRules(e.Record)
		record.LeaveRulesOpen(&e.Record)
	}
	if e.Err != nil {
		return game.Record{}, fmt.Errorf("%s: %w", name, e.Err)
	}
	return e.Record, nil
}

// checkUnderAnyRules returns an error if the moves are illegal whatever the player's rules
// are, which only the window knows. It names the move that the kindest rules stop at.
func (o *options) checkUnderAnyRules(r game.Record) error {
	var latest *game.IllegalMoveError
	for _, draw := range []game.Draw{game.DrawThree, game.DrawOne} {
		r.Rules = o.override(game.Rules{Draw: draw, Scoring: game.Vegas, Passes: game.UnlimitedPasses})
		_, err := game.Resume(r)
		illegal, ok := errors.AsType[*game.IllegalMoveError](err)
		if !ok {
			return err
		}
		if latest == nil || illegal.Number > latest.Number {
			latest = illegal
		}
	}
	return latest
}
