package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"harpan/game"
	"harpan/internal/engine/adviser/value"
)

// firstMeasuredDeal starts a range of deals that no training, tuning or test uses.
const firstMeasuredDeal = 60_000_001

type options struct {
	deals                deals
	quickGames, rollouts int
	player               settings
	// other is set when two players are compared.
	other *settings
}

func parseOptions(args []string) (options, error) {
	o := options{player: hintSettings()}
	flags := playerFlags(&o.player)
	flags.IntVar(&o.deals.count, "games", 2500, "games that the player plays")
	flags.IntVar(&o.quickGames, "quick-games", 300_000, "games that give quick play's own mean")
	flags.IntVar(&o.rollouts, "rollouts", 96, "pairs of quick games that value one decision; 0 plays only plain games")
	first := flags.Int("first", firstMeasuredDeal, "the first deal; try out changes on other deals than the default")
	flags.Func("against", "compare with another player, described by `flags` in one argument; '' is the hints", func(text string) error {
		o.other = new(hintSettings())
		return parse(playerFlags(o.other), strings.Fields(text), o.other)
	})
	err := parse(flags, args, &o.player)
	switch {
	case err != nil:
		return o, err
	case o.deals.count < 2 || o.quickGames < 2:
		return o, errors.New("an interval needs at least 2 games and 2 quick games")
	case o.rollouts < 0:
		return o, errors.New("the rollouts cannot be fewer than 0")
	case *first < 1 || *first-1 > int(game.MaxDealNumber)-o.deals.count-o.quickGames:
		return o, fmt.Errorf("all the deals must have numbers from 1 to %d", game.MaxDealNumber)
	}
	o.deals.first = game.DealNumber(*first)
	return o, nil
}

// playerFlags returns the flags that change a player's settings.
func playerFlags(s *settings) *pflag.FlagSet {
	flags := pflag.NewFlagSet("strength", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Func("network", "play with the weights in this `file`", func(path string) (err error) {
		s.network, err = value.ReadFile(path)
		return err
	})
	flags.BoolVar(&s.quick, "quick", false, "play quickly: take the line that the network likes best, without rollouts")
	flags.IntVar(&s.effort.Boards, "boards", s.effort.Boards, "boards of the search for a hint's candidates")
	flags.IntVar(&s.effort.QuickBoards, "quick-boards", s.effort.QuickBoards, "boards of each search in quick play, and so in a hint's rollouts")
	flags.IntVar(&s.effort.RaceBoards, "race-boards", s.effort.RaceBoards, "boards of all the rollouts for one hint, at most")
	return flags
}

// parse parses the flags, and checks the settings that they have changed.
func parse(flags *pflag.FlagSet, args []string, s *settings) error {
	const fewestBoards = 10
	err := flags.Parse(args)
	switch {
	case err != nil:
		return err
	case flags.NArg() > 0:
		return fmt.Errorf("%q is not a flag", flags.Arg(0))
	case min(s.effort.Boards, s.effort.QuickBoards, s.effort.RaceBoards) < fewestBoards:
		return fmt.Errorf("a search needs at least %d boards", fewestBoards)
	}
	return nil
}
