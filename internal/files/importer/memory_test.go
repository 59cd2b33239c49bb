package importer_test

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

// BenchmarkLargestSavedGame opens and saves again a game that is filled up to the limit, in each way that costs most.
func BenchmarkLargestSavedGame(b *testing.B) {
	saved, _ := sample(b)
	for name, filling := range map[string]struct{ key, unit string }{
		"key-lines": {"", "a:\n"}, "keys-on-a-line": {"", "a:b "}, "long-value": {"a: ", "b "}, "value-lines": {"a: ", "b\n"},
		"number-lines": {"a: ", "1\n"}, "moves": {"", "d "}, "cards": {"cards: ", "d "},
	} {
		b.Run(name, func(b *testing.B) {
			head := strings.TrimSuffix(saved, "end\n")
			if filling.key == "cards: " {
				head = strings.Replace(head, "cards:", "was:", 1)
			}
			text := fmt.Sprint(head, filling.key, strings.Repeat(filling.unit, (record.MaxSize-len(saved)-16)/len(filling.unit)), "\nend\n")
			peak := 0.0
			for b.Loop() {
				peak = max(peak, peakHeap(func() {
					if r, err := importer.Read(strings.NewReader(text), fallback); err == nil {
						record.Format(r)
					}
				}))
			}
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

// peakHeap returns the most memory, in MB, that the heap has taken from the system during some work.
func peakHeap(work func()) float64 {
	debug.FreeOSMemory()
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	var peak uint64
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(time.Millisecond):
		}
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		peak = max(peak, m.HeapSys-m.HeapReleased)
	}
	return float64(peak) / 1e6
}
