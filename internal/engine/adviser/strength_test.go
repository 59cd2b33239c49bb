//go:build unix

package adviser

import (
	"flag"
	"math"
	"slices"
	"syscall"
	"testing"
	"time"

	"harpan/game"
)

var measuredRules = []struct {
	name  string
	rules game.Rules
}{
	{"Draw3", game.Rules{Draw: game.DrawThree, Scoring: game.Standard}},
	{"Draw1", game.Rules{Draw: game.DrawOne, Scoring: game.Standard}},
	{"VegasDraw3", game.DefaultRules()},
	{"VegasDraw3WholeRuns", game.Rules{Draw: game.DrawThree, Passes: game.ThreePasses, WholeRuns: true}},
	{"VegasDraw1", game.Rules{Draw: game.DrawOne, Passes: game.ThreePasses}},
	{"Casino", game.Rules{Draw: game.DrawOne, Passes: game.OnePass}},
}

// The default starts a range of deals that no training, tuning or test has used.
var firstDeal = flag.Int("first", 60_000_001, "the first deal that the benchmarks play")

// BenchmarkGames plays one deal for each iteration, and reports wins, Vegas results
// and the scores of wins, with the half-widths of their 95% intervals.
func BenchmarkGames(b *testing.B) {
	for _, variant := range measuredRules {
		b.Run(variant.name, func(b *testing.B) {
			var wins, kronor, points []float64
			started := cpuTime(b)
			for deal := game.DealNumber(*firstDeal); b.Loop(); deal++ {
				g := game.New(deal.Deal(), variant.rules)
				autoplay(b, g)
				home := g.Position().OnFoundations()
				wins = append(wins, float64(home/game.DeckSize*100))
				kronor = append(kronor, float64(game.VegasResult(home)))
				if g.Position().Won() {
					points = append(points, float64(g.Position().Score()))
				}
			}
			b.ReportMetric(milliseconds(cpuTime(b)-started)/float64(len(wins)), "cpu-ms/game")
			reportMean(b, wins, "%won")
			if variant.rules.Scoring == game.Vegas {
				reportMean(b, kronor, "kr")
			} else if len(points) > 0 {
				reportMean(b, points, "points/win")
			}
		})
	}
}

// BenchmarkHints asks for one hint in each iteration, at every seventh move of
// the adviser's own games and after random play.
func BenchmarkHints(b *testing.B) {
	for _, variant := range measuredRules {
		b.Run(variant.name, func(b *testing.B) {
			var histories [][]game.View
			deal := game.DealNumber(*firstDeal)
			timeHints(b, func() []game.View {
				for ; len(histories) == 0; deal++ {
					g := game.New(deal.Deal(), variant.rules)
					autoplay(b, g)
					for views := g.Views(); len(views) > 0; views = views[:max(len(views)-7, 0)] {
						histories = append(histories, views)
					}
				}
				next := histories[0]
				histories = histories[1:]
				return next
			})
		})
	}
	b.Run("AfterRandomPlay", func(b *testing.B) {
		seed := 0
		timeHints(b, func() []game.View {
			seed++
			return midGame(b, seed).Views()
		})
	})
}

func timeHints(b *testing.B, next func() []game.View) {
	var times []float64
	for b.Loop() {
		b.StopTimer()
		history := next()
		b.StartTimer()
		started := cpuTime(b)
		if _, err := Advise(b.Context(), history); err != nil {
			b.Fatal(err)
		}
		times = append(times, milliseconds(cpuTime(b)-started))
	}
	slices.Sort(times)
	b.ReportMetric(mean(times), "cpu-ms/hint")
	b.ReportMetric(times[len(times)*99/100], "p99-cpu-ms")
}

// cpuTime is the processor time used so far, which other programs do not add to.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func mean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func reportMean(b *testing.B, values []float64, unit string) {
	m, n := mean(values), float64(len(values))
	var squares float64
	for _, v := range values {
		squares += (v - m) * (v - m)
	}
	b.ReportMetric(m, unit)
	b.ReportMetric(1.96*math.Sqrt(squares/max(n-1, 1)/n), "±"+unit)
}
