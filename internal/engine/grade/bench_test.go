//go:build unix

package grade

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"harpan/internal/engine/daily"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkFind reports the CPU time that one deal takes, with nothing found ahead.
func BenchmarkFind(b *testing.B) {
	for _, rules := range daily.Variants() {
		for _, want := range winnable {
			b.Run(fmt.Sprintf("draw=%v/passes=%v/whole=%v/%v", rules.Draw, rules.Passes, rules.WholeRuns, want), func(b *testing.B) {
				next := numbersAfter(9_000_000)
				var times []time.Duration
				for b.Loop() {
					start := cpuTime(b)
					if _, err := Find(b.Context(), want, rules, next); err != nil {
						b.Fatal(err)
					}
					times = append(times, cpuTime(b)-start)
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-cpu-ms")
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-cpu-ms")
			})
		}
	}
}
