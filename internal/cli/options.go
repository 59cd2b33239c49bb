package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"harpan/game"
)

const defaultBudget = 10 * time.Second

// options are the values of the flags.
type options struct {
	flags *pflag.FlagSet

	// chosen holds the rules that flags have given.
	chosen     game.Rules
	autoPasses bool

	deal          game.DealNumber
	noTerminal    bool
	jobs          int
	budget        time.Duration
	json          bool
	help, version bool
}

func newOptions() *options {
	f := pflag.NewFlagSet("harpan", pflag.ContinueOnError)
	o := &options{flags: f, jobs: runtime.GOMAXPROCS(0), budget: defaultBudget}
	f.SortFlags = false
	f.SetOutput(io.Discard)
	f.Func("deal", "open the window on deal number `N`", into(&o.deal, parseDealNumber))
	f.BoolVar(&o.noTerminal, "no-terminal", false, "if FILE cannot be opened, say so in the window")
	f.Func("draw", "cards to a draw: `1|3` (default 3)", into(&o.chosen.Draw, game.ParseDraw))
	f.Func("scoring", "the `way` to score: vegas, standard or none (default vegas)", into(&o.chosen.Scoring, game.ParseScoring))
	f.Func("passes", "the `limit` on passes through the stock: auto, unlimited, 1 or 3\n(default auto: three in Vegas, else unlimited)", o.setPasses)
	f.BoolVar(&o.chosen.WholeRuns, "whole-runs", false, "move only a column's entire face-up run to another column")
	f.BoolVar(&o.json, "json", false, "answer with one JSON object a line")
	f.Func("jobs", "work on `N` lines at once (default all cores)", into(&o.jobs, parseJobs))
	f.Func("budget", "the longest `time` to search for each line (default "+defaultBudget.String()+")", into(&o.budget, parseBudget))
	f.BoolVarP(&o.help, "help", "h", false, "show help")
	f.BoolVar(&o.version, "version", false, "show the version")
	return o
}

func into[T any](place *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*place, err = parse(text)
		return err
	}
}

func (o *options) setPasses(text string) (err error) {
	o.autoPasses = strings.EqualFold(text, "auto")
	if o.autoPasses {
		return nil
	}
	if o.chosen.Passes, err = game.ParsePasses(text); err != nil {
		return fmt.Errorf("%w, auto", err)
	}
	return nil
}

func parseDealNumber(text string) (game.DealNumber, error) {
	if deal, err := game.ParseDeal(text); err == nil && deal.Number() != 0 {
		return deal.Number(), nil
	}
	return 0, fmt.Errorf("%q is not a deal number from 1 to %d", text, game.MaxDealNumber)
}

func parseJobs(text string) (int, error) {
	if jobs, err := strconv.Atoi(text); err == nil && jobs > 0 {
		return jobs, nil
	}
	return 0, errors.New("give a whole number, 1 or more")
}

func parseBudget(text string) (time.Duration, error) {
	if budget, err := time.ParseDuration(text); err == nil && budget > 0 {
		return budget, nil
	}
	return 0, errors.New("give a time above zero, with its unit: 250ms, 10s or 2m")
}

// override applies the rule flags that were given. A pass limit that went with
// the old scoring follows the new one.
func (o *options) override(r game.Rules) game.Rules {
	autoPasses := r.Passes == r.Scoring.DefaultPasses()
	if o.flags.Changed("draw") {
		r.Draw = o.chosen.Draw
	}
	if o.flags.Changed("scoring") {
		r.Scoring = o.chosen.Scoring
	}
	if o.flags.Changed("whole-runs") {
		r.WholeRuns = o.chosen.WholeRuns
	}
	if o.flags.Changed("passes") {
		r.Passes, autoPasses = o.chosen.Passes, o.autoPasses
	}
	if autoPasses {
		r.Passes = r.Scoring.DefaultPasses()
	}
	return r
}

// rules are those of a game line, which has none of its own.
func (o *options) rules() game.Rules { return o.override(game.DefaultRules()) }

// givenApartFrom returns the name of a flag that was given but is not allowed, or "".
func (o *options) givenApartFrom(allowed []string) (stray string) {
	o.flags.Visit(func(f *pflag.Flag) {
		if !slices.Contains(allowed, f.Name) {
			stray = f.Name
		}
	})
	return stray
}

func (o *options) usage(names []string) string {
	some := pflag.FlagSet{}
	for _, name := range names {
		some.AddFlag(o.flags.Lookup(name))
	}
	return some.FlagUsages()
}
