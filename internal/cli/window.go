package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"harpan/game"
	"harpan/internal/files/record"
)

// Window is what the arguments ask of the window.
type Window struct {
	// Game is the game in the file that was named, or nil.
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
		switch r, err := readGame(name, o.rules()); {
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

func readGame(name string, fallback game.Rules) (game.Record, error) {
	file, err := os.Open(name)
	if err != nil {
		return game.Record{}, err
	}
	defer file.Close()
	r, err := record.Read(file, fallback)
	if err == nil {
		_, err = game.Resume(r)
	}
	if err != nil {
		return game.Record{}, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}
