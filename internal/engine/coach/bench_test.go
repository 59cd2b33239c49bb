//go:build unix

package coach

import (
	"math"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"harpan/game"
)

// The edges are tuned on one range of deals, and all figures measured on another.
const firstTuningDeal, firstMeasuredDeal = 1000, 80_000

// BenchmarkHonest judges one game of the default rules in each iteration.
func BenchmarkHonest(b *testing.B) {
	for _, p := range []player{hints, greedy, careless} {
		b.Run(p.name, func(b *testing.B) {
			var f figures
			for deal := game.DealNumber(firstMeasuredDeal); b.Loop(); deal++ {
				g := p.game(b, deal, game.DefaultRules())
				started := cpuTime(b)
				j := judge(b, g)
				f.add("cpu-ms", (cpuTime(b)-started).Seconds()*1000)
				f.add("expected", j.Expected.Float())
				f.add("cost", j.Cost.Float())
				f.add("luck", j.Luck.Float())
				f.add("bias", j.Luck.Float()-fortune(g).Float())
				f.add("result", j.Result.Float())
				f.add("mistakes", float64(len(j.Mistakes)))
				for _, m := range j.Mistakes {
					f.add("%other", map[bool]float64{true: 100}[m.Reason.Kind() == Other])
				}
			}
			f.report(b)
		})
	}
}

// fortune sums how much better each new card was than the others that could have shown. Its mean is
// nothing whoever plays, so taking it off a result leaves the same mean with much less noise.
func fortune(g *game.Game) Amount {
	trials := trialsOf(g)
	if len(trials) == 0 {
		return 0
	}
	return UnitOf(g.Rules()).Result(g.Position().View()) - trials[len(trials)-1].Outcome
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
