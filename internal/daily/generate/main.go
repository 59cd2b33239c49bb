// Command generate writes a table of daily deals to standard output.
//
// It made internal/daily/table.txt. That file must not be made again: a solver
// that has since been tuned may prove other candidates first.
package main

import (
	"context"
	"fmt"
	"log"
	"strconv"
	"strings"

	"harpan/game"
	"harpan/internal/daily"
	"harpan/internal/solver"
)

func main() {
	for day := range daily.Days {
		var line []string
		for variant, rules := range daily.Variants() {
			line = append(line, strconv.Itoa(firstWinnable(day, variant, rules)))
		}
		if _, err := fmt.Println(strings.Join(line, " ")); err != nil {
			log.Fatal(err)
		}
	}
}

func firstWinnable(day, variant int, rules game.Rules) int {
	for attempt := 0; ; attempt++ {
		p := game.NewPosition(daily.Candidate(day, variant, attempt).Deal(), rules)
		if solver.Decide(context.Background(), p, limitsFor(rules)) == solver.Win {
			return attempt
		}
	}
}

// limitsFor gives less to the rules under which most deals are lost, so that the table takes minutes to make.
func limitsFor(rules game.Rules) solver.Limits {
	switch {
	case rules.Passes != game.OnePass:
		return solver.Limits{Nodes: 4000}
	case rules.Draw == game.DrawOne:
		return solver.Limits{Nodes: 400}
	default:
		return solver.Limits{Nodes: 60}
	}
}
