//go:build unix

package solver

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
)

var (
	benchDeals = flag.Int("deals", 200, "how many numbered deals the benchmarks take, from 1 on")
	benchNodes = flag.Int64("nodes", 1_000_000, "how many nodes BenchmarkWinnability gives a deal")
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// cpuLimit is a context that ends by the process's CPU time, so that a busy machine gives the same figures.
type cpuLimit struct {
	context.Context
	end time.Duration
}

func (c cpuLimit) Err() error {
	if cpuTime() > c.end {
		return context.DeadlineExceeded
	}
	return nil
}

// timings are CPU times in milliseconds.
type timings []float64

func (t *timings) measure(work func(ctx context.Context)) float64 {
	start := cpuTime()
	work(cpuLimit{context.Background(), start + 10*time.Second})
	ms := (cpuTime() - start).Seconds() * 1000
	*t = append(*t, ms)
	return ms
}

func (t timings) report(b *testing.B) {
	slices.Sort(t)
	total := 0.0
	for _, ms := range t {
		total += ms
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total/1000, "total-s")
	b.ReportMetric(t[len(t)/2], "median-ms")
	b.ReportMetric(t[len(t)*99/100], "p99-ms")
	b.ReportMetric(t[len(t)-1], "max-ms")
}

func percent(n, of int) float64 { return 100 * float64(n) / float64(of) }

// BenchmarkKnownDeals reports how soon each set of deals is decided.
func BenchmarkKnownDeals(b *testing.B) {
	for _, file := range dataFiles {
		deals := readDeals(b, dataFolder(), file)
		for _, rules := range daily.Variants() {
			set := slices.DeleteFunc(slices.Clone(deals), func(k knownDeal) bool {
				return k.rules.Draw != rules.Draw || k.rules.Passes != rules.Passes
			})
			if len(set) > 0 && (!rules.WholeRuns || file == "draw3.tsv") {
				b.Run(variantName(rules), func(b *testing.B) { benchmarkSet(b, set, rules) })
			}
		}
	}
}

// BenchmarkDecide reports how soon the numbered deals are decided.
func BenchmarkDecide(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		set := make([]knownDeal, *benchDeals)
		for i := range set {
			set[i] = knownDeal{deal: game.DealNumber(i + 1).Deal(), rules: rules, verdict: Unknown}
		}
		benchmarkSet(b, set, rules)
	})
}

func benchmarkSet(b *testing.B, set []knownDeal, rules game.Rules) {
	var times timings
	quick, decided := 0, 0
	for _, known := range set {
		// Of a verdict with split runs, only a loss holds for whole runs.
		if rules.WholeRuns && known.verdict == Win {
			known.verdict = Unknown
		}
		var v Verdict
		ms := times.measure(func(ctx context.Context) { v = Decide(ctx, game.NewPosition(known.deal, rules), Limits{}) })
		known.check(b, v)
		if v != Unknown {
			decided++
			if ms <= 250 {
				quick++
			}
		}
	}
	times.report(b)
	b.ReportMetric(percent(quick, len(set)), "%-in-250ms")
	b.ReportMetric(percent(decided, len(set)), "%-in-10s")
}

func forEachVariantBench(b *testing.B, bench func(b *testing.B, rules game.Rules)) {
	for _, rules := range daily.Variants() {
		b.Run(variantName(rules), func(b *testing.B) { bench(b, rules) })
	}
}

// BenchmarkWinnability reports the share of winnable deals. Its 95% interval
// counts the unknown as lost at the low end, and as won at the high end.
func BenchmarkWinnability(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var times timings
		verdicts := map[Verdict]int{}
		for n := range game.DealNumber(*benchDeals) {
			times.measure(func(context.Context) { verdicts[Decide(b.Context(), dealt(n+1, rules), Limits{Nodes: *benchNodes})]++ })
		}
		times.report(b)
		for v, count := range verdicts {
			b.ReportMetric(float64(count), fmt.Sprint(v))
		}
		b.ReportMetric(wilson(verdicts[Win], *benchDeals, -1.96), "%-low")
		b.ReportMetric(wilson(verdicts[Win]+verdicts[Unknown], *benchDeals, 1.96), "%-high")
	})
}

// wilson returns an end of Wilson's score interval, in per cent.
func wilson(wins, deals int, z float64) float64 {
	w, n := float64(wins), float64(deals)
	return 100 * (w + z*z/2 + z*math.Sqrt(w*(n-w)/n+z*z/4)) / (n + z*z)
}

// BenchmarkSolve reports how long the tidy solutions are.
func BenchmarkSolve(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var times timings
		var lengths []int
		for n := game.DealNumber(1); len(lengths) < *benchDeals; n++ {
			times.measure(func(ctx context.Context) {
				if r := Solve(ctx, dealt(n, rules), ample); r.Verdict == Win {
					lengths = append(lengths, len(r.Moves))
				}
			})
		}
		times.report(b)
		slices.Sort(lengths)
		b.ReportMetric(float64(lengths[len(lengths)/2]), "median-moves")
	})
}

func BenchmarkPickWinnable(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var times timings
		var n game.DealNumber
		for range *benchDeals {
			times.measure(func(ctx context.Context) {
				if _, err := PickWinnable(ctx, rules, func() game.DealNumber { n++; return n }); err != nil {
					b.Error(err)
				}
			})
		}
		times.report(b)
	})
}

// carelessGame plays up to 150 moves: a card up if it can, or else any move but a take-back.
func carelessGame(b *testing.B, n game.DealNumber, rules game.Rules) []game.Move {
	p, random := dealt(n, rules), rand.New(rand.NewPCG(uint64(n), 0))
	var moves []game.Move
	for range 150 {
		legal := slices.DeleteFunc(p.LegalMoves(), func(m game.Move) bool { return m.From.IsFoundation() })
		if len(legal) == 0 {
			break
		}
		i := slices.IndexFunc(legal, func(m game.Move) bool { return m.To == game.OwnFoundation })
		if i < 0 {
			i = random.IntN(len(legal))
		}
		p, moves = after(b, p, legal[i]), append(moves, legal[i])
	}
	return moves
}

func BenchmarkReview(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var times timings
		moveProven, parProven := 0, 0
		for n := range game.DealNumber(*benchDeals) {
			moves := carelessGame(b, n+1, rules)
			var r Report
			times.measure(func(ctx context.Context) { r = Review(ctx, dealt(n+1, rules), moves, Limits{}, nil) })
			if r.LostAtProven {
				moveProven++
			}
			if r.ParProven {
				parProven++
			}
		}
		times.report(b)
		b.ReportMetric(percent(moveProven, *benchDeals), "%-move-proven")
		b.ReportMetric(percent(parProven, *benchDeals), "%-par-proven")
	})
}

func BenchmarkDeadEnd(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var times timings
		for n := range game.DealNumber(*benchDeals) {
			for _, p := range positionsOf(dealt(n+1, rules), carelessGame(b, n+1, rules)) {
				times.measure(func(ctx context.Context) { DeadEnd(ctx, p.View(), Limits{}) })
			}
		}
		times.report(b)
	})
}

// BenchmarkCancel reports how long Solve goes on after its context has ended, at some time in its first 20 ms.
func BenchmarkCancel(b *testing.B) {
	forEachVariantBench(b, func(b *testing.B, rules game.Rules) {
		var late timings
		for n := range game.DealNumber(*benchDeals) {
			end := cpuTime() + time.Duration(n%20)*time.Millisecond
			Solve(cpuLimit{b.Context(), end}, dealt(n+1, rules), Limits{})
			late = append(late, max(cpuTime()-end, 0).Seconds()*1000)
		}
		late.report(b)
	})
}
