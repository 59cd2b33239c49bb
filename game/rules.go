package game

import (
	"fmt"
	"strconv"
	"strings"
)

// Draw is how many cards a click on the stock turns up.
type Draw uint8

// The two ways to draw.
const (
	DrawOne   Draw = 1
	DrawThree Draw = 3
)

// Scoring is the way a game is scored.
type Scoring uint8

// The ways to score.
const (
	Vegas Scoring = iota
	Standard
	NoScoring
)

// Passes is how many times the player may go through the stock.
type Passes uint8

// The pass limits.
const (
	UnlimitedPasses Passes = 0
	OnePass         Passes = 1
	ThreePasses     Passes = 3
)

// Rules are the choices that a game is dealt with. A value that is none of its
// type's constants is dealt as DrawThree, NoScoring or ThreePasses, which [Game.Rules] then reports.
type Rules struct {
	Draw    Draw
	Scoring Scoring
	Passes  Passes
	// WholeRuns lets a move between columns take only a column's entire face-up run.
	WholeRuns bool
}

// DefaultRules are Draw 3 with Vegas scoring and three passes.
func DefaultRules() Rules {
	return Rules{Draw: DrawThree, Scoring: Vegas, Passes: Vegas.DefaultPasses()}
}

func (r Rules) known() Rules {
	if r.Draw != DrawOne {
		r.Draw = DrawThree
	}
	if r.Passes != UnlimitedPasses && r.Passes != OnePass {
		r.Passes = ThreePasses
	}
	r.Scoring = min(r.Scoring, NoScoring)
	return r
}

// DefaultPasses is the pass limit that goes with the scoring unless another is chosen.
func (s Scoring) DefaultPasses() Passes {
	if s == Vegas {
		return ThreePasses
	}
	return UnlimitedPasses
}

// String returns "1" or "3".
func (d Draw) String() string { return strconv.Itoa(int(d)) }

// String returns "vegas", "standard" or "none".
func (s Scoring) String() string {
	switch s {
	case Vegas:
		return "vegas"
	case Standard:
		return "standard"
	default:
		return "none"
	}
}

// String returns "unlimited", "1" or "3".
func (p Passes) String() string {
	if p == UnlimitedPasses {
		return "unlimited"
	}
	return strconv.Itoa(int(p))
}

// ParseDraw reads what [Draw.String] writes.
func ParseDraw(text string) (Draw, error) { return parseChoice(text, DrawOne, DrawThree) }

// ParseScoring reads what [Scoring.String] writes, in any letter case.
func ParseScoring(text string) (Scoring, error) { return parseChoice(text, Vegas, Standard, NoScoring) }

// ParsePasses reads what [Passes.String] writes, in any letter case.
func ParsePasses(text string) (Passes, error) {
	return parseChoice(text, UnlimitedPasses, OnePass, ThreePasses)
}

func parseChoice[T fmt.Stringer](text string, choices ...T) (T, error) {
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(text), choice.String()) {
			return choice, nil
		}
	}
	var none T
	return none, fmt.Errorf("%s is not one of %s", quoted(text), strings.ReplaceAll(join(choices), " ", ", "))
}
