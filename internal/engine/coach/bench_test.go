//go:build unix

package coach

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/grade"
)

// firstMeasuredDeal begins the deals that figures are measured on, and that nothing is tuned on.
const firstMeasuredDeal = 80_000

var accuracies = flag.String("accuracies", "", "a folder in which BenchmarkPlayers writes each game's accuracy, for the simulations of package progress")

// BenchmarkPlayers judges one game of the default rules in each iteration.
func BenchmarkPlayers(b *testing.B) {
	for _, p := range []player{hints, greedy, drowsy, {"GreedyOnEasy", greedy.play}} {
		b.Run(p.name, func(b *testing.B) {
			var f figures
			var rows strings.Builder
			for deal := game.DealNumber(firstMeasuredDeal); b.Loop(); deal++ {
				if p.name == "GreedyOnEasy" {
					deal = nextEasy(b, deal)
				}
				g := p.game(b, deal, game.DefaultRules())
				started := cpuTime(b)
				j, early := judgeWithEarlyAccuracy(b, g)
				f.add("cpu-ms", (cpuTime(b)-started).Seconds()*1000)
				f.addJudgement(j)
				fmt.Fprintln(&rows, j.Accuracy.Choices, j.Accuracy.Marks, early.Choices, early.Marks)
			}
			f.report(b)
			times := slices.Sorted(slices.Values(f["cpu-ms"]))
			b.ReportMetric(times[len(times)*99/100], "cpu-ms-p99")
			if *accuracies == "" {
				return
			}
			if err := os.WriteFile(filepath.Join(*accuracies, strings.ToLower(p.name)+".txt"), []byte(rows.String()), 0o600); err != nil {
				b.Fatal(err)
			}
		})
	}
}

func nextEasy(b *testing.B, from game.DealNumber) game.DealNumber {
	from--
	easy, err := grade.Find(b.Context(), grade.Easy, game.DefaultRules(), func() game.DealNumber {
		from++
		return from
	})
	if err != nil {
		b.Fatal(err)
	}
	return easy
}

// judgeWithEarlyAccuracy also returns the accuracy of the first few moves, as if the game had been abandoned there.
func judgeWithEarlyAccuracy(b *testing.B, g *game.Game) (j Judgement, early Accuracy) {
	const fewMoves = 5
	j, err := Judge(b.Context(), g.Record(), Options{Progress: func(so Judgement) {
		if len(so.Prospects) <= fewMoves {
			early = so.Accuracy
		}
	}})
	if err != nil {
		b.Fatal(err)
	}
	return j, early
}

func (f *figures) addJudgement(j Judgement) {
	f.add("expected", j.Expected.Float())
	f.add("cost", j.Cost.Float())
	f.add("luck", j.Luck.Float())
	f.add("result", j.Result.Float())
	f.add("mistakes", float64(len(j.Mistakes)))
	if percent, rated := j.Accuracy.Percent(); rated {
		f.add("accuracy", float64(percent))
	}
	for _, m := range j.Mistakes {
		f.add("%other", map[bool]float64{true: 100}[m.Reason.Kind() == Other])
	}
}

// BenchmarkRight takes one mistake in each iteration, and plays on by hints
// after the better moves and after the one played, on fresh shuffles of the unseen cards.
func BenchmarkRight(b *testing.B) {
	const shuffles = 2
	for _, p := range []player{greedy, careless} {
		b.Run(p.name, func(b *testing.B) {
			var f figures
			var g *game.Game
			var mistakes []Mistake
			random := rand.New(rand.NewPCG(1, 1))
			for deal := game.DealNumber(firstMeasuredDeal); b.Loop(); mistakes = mistakes[1:] {
				for ; len(mistakes) == 0; deal++ {
					g = p.game(b, deal, game.DefaultRules())
					mistakes = judge(b, g).Mistakes
				}
				m, lost := mistakes[0], game.Score(0)
				for range shuffles {
					better := reshuffled(b, g, m.At-1, random)
					played, _ := game.Resume(better.Record())
					playAll(b, better, m.Better...)
					hints.play(b, better)
					if !m.Stopped() {
						playAll(b, played, m.Move)
						hints.play(b, played)
					}
					lost += better.Position().Score() - played.Position().Score()
				}
				f.add("claimed", m.Cost.Float())
				f.add("lost", float64(lost)/shuffles)
			}
			f.report(b)
		})
	}
}

// figures are named series of measurements.
type figures map[string][]float64

func (f *figures) add(name string, x float64) {
	if *f == nil {
		*f = figures{}
	}
	(*f)[name] = append((*f)[name], x)
}

// report gives each mean with the half-width of its 95% interval.
func (f *figures) report(b *testing.B) {
	for name, series := range *f {
		n := float64(len(series))
		var mean, squares float64
		for _, x := range series {
			mean, squares = mean+x/n, squares+x*x/n
		}
		b.ReportMetric(mean, name)
		b.ReportMetric(1.96*math.Sqrt(max(squares-mean*mean, 0)/max(n-1, 1)), name+"±")
	}
}

// cpuTime is the processor time used so far, which other programs do not add to.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
