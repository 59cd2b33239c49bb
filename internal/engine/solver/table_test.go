package solver

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"
)

func TestTableKnowsOnlyWhatItWasTold(t *testing.T) {
	const keys = 20_000
	for _, pages := range []int64{1, 5, 100} {
		table, random := newLossTable(pages*pageBytes), rand.New(rand.NewPCG(3, 0))
		told := map[key]uint8{}
		for range keys {
			k, slack := key{1<<63 | random.Uint64N(keys), random.Uint32N(2) << 23}, uint8(random.UintN(75))
			table.add(k, slack)
			told[k] = max(told[k], slack)
		}
		kept := 0
		for k, slack := range told {
			if table.lost(k, slack+1) || table.lost(key{k.main, k.links | 1}, 0) {
				t.Fatalf("%d pages: %v is made up", pages, k)
			}
			if table.lost(k, slack) {
				kept++
			}
		}
		if want := min(len(told), int(pages)*splitLoad/2); kept < want || len(table.pages) > int(pages) {
			t.Errorf("%d pages: kept %d keys in %d pages, want at least %d", pages, kept, len(table.pages), want)
		}
		table.release()
	}
}

func TestPoolKeepsToTheBudgetAndLetsGo(t *testing.T) {
	p := pool{inUse: int(MemoryBudget()/pageBytes) - fewPages - 1}
	var taken []*page
	for page := p.take(false); page != nil; page = p.take(false) {
		page[0].high = 1
		taken = append(taken, page)
	}
	if len(taken) != fewPages+1 || p.take(true) == nil {
		t.Fatalf("took %d pages, or was refused a vital one", len(taken))
	}
	p.give(taken)
	if !p.idle.Stop() {
		t.Error("nothing was going to give the pages back")
	}
	if reused := p.take(false); reused != taken[fewPages] || *reused != (page{}) {
		t.Error("the last page was not reused, or not cleared")
	}
	p.drain()
	if len(p.free) != 0 {
		t.Errorf("%d pages are kept", len(p.free))
	}
}

// BenchmarkMemory reports what the process holds with a full table, and once it has been idle.
func BenchmarkMemory(b *testing.B) {
	held := func() float64 {
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.Sys-m.HeapReleased) / (1 << 20)
	}
	table := newLossTable(2 * MemoryBudget())
	for i := range uint64(MemoryBudget() / pageBytes * pageSlots) {
		table.add(key{main: 1<<63 | i}, 0)
	}
	b.ReportMetric(held(), "full-MiB")
	table.release()
	time.Sleep(3 * idleDelay)
	b.ReportMetric(held(), "idle-MiB")
}
