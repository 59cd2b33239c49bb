//go:build unix

package store

import (
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// typicalGame is a numbered deal with 100 moves.
func typicalGame(n int) game.Record {
	rules := game.Rules{Draw: game.Draw(1 + 2*(n%2)), Scoring: game.Vegas}
	g := game.New(game.DealNumber(n+1).Deal(), rules)
	for i := range 100 {
		moves := g.Position().LegalMoves()
		check(g.Play(moves[(n+i)%len(moves)]))
	}
	return g.Record()
}

func withHistory(b *testing.B, games int) Folders {
	folders := AppFolders(b.TempDir())
	s := Open(folders, nil)
	batch := make([]game.Record, 1000)
	for i := range batch {
		batch[i] = typicalGame(i)
	}
	dated := func(r game.Record, n int) game.Record {
		r.ID, r.Started, r.Played = game.NewID(), epoch.Add(time.Duration(n)*(time.Hour+1)), 4*time.Minute+1
		return r
	}
	for n := range games {
		batch[n%len(batch)] = ended(dated(batch[n%len(batch)], n))
		if (n+1)%len(batch) == 0 {
			check(s.log.Book(func() history.Unbooked { return history.Unbooked{Games: batch} }))
		}
	}
	s.Save(dated(typicalGame(0), games))
	check(s.Close())
	return folders
}

// measure also reports the CPU time of all threads, which a busy machine disturbs less than the clock.
func measure(b *testing.B, do func()) {
	used := func() int64 {
		var usage syscall.Rusage
		check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	runtime.GC()
	before := used()
	for b.Loop() {
		do()
	}
	b.ReportMetric(float64(used()-before)/1e6/float64(b.N), "cpu-ms/op")
}

func BenchmarkStore(b *testing.B) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			folders := withHistory(b, games)
			b.Run("start", func(b *testing.B) { measure(b, func() { check(Open(folders, nil).Close()) }) })
			b.Run("past first", func(b *testing.B) { benchmarkFirstPast(b, folders) })

			s := Open(folders, nil)
			defer s.Close()
			r, _ := s.Current()
			must(s.Past())
			for _, c := range []struct {
				name string
				do   func()
			}{
				{"past again", func() { must(s.Past()) }},
				{"played", func() { must(s.Played(game.MaxDealNumber.Deal())) }},
				{"move", func() { s.Save(r) }},
				{"move synced", func() { s.Save(r); check(s.gameSaver.now()) }},
				{"finish synced", func() {
					last := ended(r)
					r.ID = game.NewID()
					s.Finish(last, r)
					check(s.historySaver.now())
				}},
			} {
				b.Run(c.name, func(b *testing.B) { measure(b, c.do) })
			}
		})
	}
}

// benchmarkFirstPast also reports how far the heap rises, garbage included.
func benchmarkFirstPast(b *testing.B, folders Folders) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.HeapInuse) / (1 << 20)
	}
	measure(b, func() {
		s := Open(folders, nil)
		must(s.Past())
		check(s.Close())
	})
	runtime.GC()
	s, before, peak := Open(folders, nil), heap(), 0.0
	defer s.Close()
	done := make(chan Past, 1)
	go func() { done <- must(s.Past()) }()
	for finished := false; !finished; time.Sleep(time.Millisecond) {
		finished = len(done) > 0
		peak = max(peak, heap()-before)
	}
	b.ReportMetric(peak, "peak-MiB")
}
