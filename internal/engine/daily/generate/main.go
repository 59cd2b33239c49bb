// Command generate writes a table of daily deals to standard output, and so
// shows how the one in use was made. That one must never be replaced: a solver
// that has since been tuned may prove other candidates first.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strconv"
	"strings"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/solver"
)

func main() {
	from := flag.Int("from", 0, "the first day to write, counted from 0")
	until := flag.Int("until", daily.Days, "the day to stop before")
	flag.Parse()
	for day := *from; day < *until; day++ {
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
