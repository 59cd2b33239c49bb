//go:build unix

package practice

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/puzzle"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, percent := range map[string]int{"cpu-ms/p50": 50, "cpu-ms/p95": 95, "cpu-ms/most": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
	}
}

// Each run has a new queue, and a rating that aims at another level.
func BenchmarkFirstPuzzleFromCold(b *testing.B) {
	var times []time.Duration
	dealt := game.DealNumber(3_000_000)
	for b.Loop() {
		p := newPlayer(b)
		p.deals = func() game.DealNumber {
			dealt++
			return dealt
		}
		wanted := puzzle.Easiest + puzzle.Level(len(times))%puzzle.Hardest
		for made := game.DealNumber(1); p.results().Rating().Level() < wanted; made++ {
			hardest := puzzle.Problem{Point: puzzle.Point{Theme: puzzle.TakeBack}, Level: puzzle.Hardest}
			p.try(Task{Puzzle: &puzzle.Puzzle{Problem: hardest, Deal: made.Deal()}}, true)
		}
		began := cpuTime(b)
		p.next()
		times = append(times, cpuTime(b)-began)
	}
	reportSpread(b, times)
}

// The window judges a move on its main thread. Here every first move of each puzzle is judged.
func BenchmarkJudgingAMove(b *testing.B) {
	var times []time.Duration
	for dealt := game.DealNumber(3_000_001); b.Loop(); dealt++ {
		for _, p := range puzzle.On(dealt.Deal(), game.DefaultRules()) {
			for _, m := range p.Start.LegalMoves() {
				began := cpuTime(b)
				p.Judge([]game.Move{m})
				times = append(times, cpuTime(b)-began)
			}
		}
	}
	if len(times) > 0 {
		reportSpread(b, times)
	}
}
