// Strength measures what the hints make in a game under the default rules, or
// compares two ways to play on the same deals. See docs/hints.md.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/spf13/pflag"
)

func main() {
	log.SetFlags(0)
	o, err := parseOptions(os.Args[1:])
	switch {
	case errors.Is(err, pflag.ErrHelp):
	case err != nil:
		log.Fatal(err)
	case o.other != nil:
		compare(os.Stdout, o)
	default:
		measure(os.Stdout, o)
	}
}

// measure reports one player's mean.
func measure(w io.Writer, o options) {
	if o.rollouts == 0 {
		report(w, meanOf(playAll(o.deals, 0, o.player)[0].results), "Plain mean of %d games", o.deals.count)
		return
	}
	quick := meanOf(playAll(o.deals.next(o.quickGames), 0, quickSettings())[0].results)
	report(w, quick, "Quick play in %d games", o.quickGames)
	played := playInParts(o.deals, o.rollouts, func(soFar []series) {
		report(w, quick.plus(meanOf(soFar[0].gains)), "  so far, after %d games", len(soFar[0].gains))
	}, o.player)[0]
	report(w, meanOf(played.results), "Plain mean of the player's %d games", o.deals.count)
	report(w, meanOf(played.gains), "Their gain over quick play")
	report(w, quick.plus(meanOf(played.gains)), "Strength")
}

// compare reports how much more one player makes than another. Quick play's own mean cancels, and is not needed.
func compare(w io.Writer, o options) {
	both := playInParts(o.deals, o.rollouts, func(soFar []series) {
		if o.rollouts > 0 {
			report(w, meanDifference(soFar[0].gains, soFar[1].gains), "  so far, after %d pairs", len(soFar[0].gains))
		}
	}, o.player, *o.other)
	report(w, meanDifference(both[0].results, both[1].results), "Plain lead in %d pairs of games", o.deals.count)
	if o.rollouts == 0 {
		return
	}
	report(w, meanOf(both[0].gains), "The player's gain over quick play")
	report(w, meanOf(both[1].gains), "The other player's gain")
	report(w, meanDifference(both[0].gains, both[1].gains), "The player's lead")
}

func report(w io.Writer, e estimate, label string, args ...any) {
	fmt.Fprintf(w, "%-40s %v\n", fmt.Sprintf(label, args...)+":", e)
}
