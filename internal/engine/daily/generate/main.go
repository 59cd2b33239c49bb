// Command generate writes a table of daily deals to standard output, and so shows how those in use
// were made. They must never be replaced: a solver or a grading that has since been tuned may pick
// other candidates.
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
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
)

func main() {
	easy := flag.Bool("easy", false, "write the table of easy deals, not that of classic ones")
	flag.Parse()
	pick := firstWinnable
	if *easy {
		pick = classicNumbers().takeEasy
	}
	for day := range daily.Days {
		var line []string
		for variant, rules := range daily.Variants() {
			line = append(line, strconv.Itoa(pick(day, variant, rules)))
		}
		if _, err := fmt.Println(strings.Join(line, " ")); err != nil {
			log.Fatal(err)
		}
	}
}

func firstWinnable(day, variant int, rules game.Rules) int {
	for attempt := 0; ; attempt++ {
		p := game.NewPosition(daily.Candidate(daily.Classic, day, variant, attempt).Deal(), rules)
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

// taken holds the numbers that are some day's deal already. Under one pass, easy deals are so rare
// that two days would otherwise come upon the same one.
type taken map[game.DealNumber]bool

func classicNumbers() taken {
	numbers := taken{}
	for date := range daily.Date(daily.Days) {
		for _, rules := range daily.Variants() {
			numbers[daily.Deal{Date: date, Kind: daily.Classic}.Number(rules)] = true
		}
	}
	return numbers
}

func (t taken) takeEasy(day, variant int, rules game.Rules) int {
	attempt := -1
	next := func() game.DealNumber {
		attempt++
		return daily.Candidate(daily.Easy, day, variant, attempt)
	}
	for {
		n, err := grade.Find(context.Background(), grade.Easy, rules, next)
		if err != nil {
			log.Fatal(err)
		}
		if !t[n] {
			t[n] = true
			return attempt
		}
	}
}
