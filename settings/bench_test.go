package settings

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"harpan/game"
)

// typicalGame is a numbered deal with 100 moves.
func typicalGame(n int) game.Record {
	rules := game.Rules{Draw: game.Draw(1 + 2*(n%2)), Scoring: game.Vegas}
	g := game.New(game.DealNumber(n+1).Deal(), rules)
	for i := range 100 {
		moves := g.Position().LegalMoves()
		check(g.Play(moves[(n+i)%len(moves)]))
	}
	g.Facts.Started, g.Facts.Played = epoch.Add(time.Duration(n)*(time.Hour+1)), 4*time.Minute+1
	return g.Record()
}

func withHistory(b *testing.B, games int) Folders {
	folders := AppFolders(b.TempDir())
	s := Open(folders, nil)
	batch := make([]game.Record, 1000)
	for n := range games {
		if batch[n%len(batch)] = ended(typicalGame(n)); (n+1)%len(batch) == 0 {
			check(s.log.Book(batch))
		}
	}
	s.Save(typicalGame(games))
	check(s.Close())
	return folders
}

func BenchmarkStore(b *testing.B) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			folders := withHistory(b, games)
			b.Run("start", func(b *testing.B) {
				for b.Loop() {
					check(Open(folders, nil).Close())
				}
			})
			b.Run("statistics first", func(b *testing.B) { benchmarkFirstStatistics(b, folders) })

			s := Open(folders, nil)
			defer s.Close()
			r, _ := s.Current()
			must(s.Statistics())
			for _, c := range []struct {
				name string
				do   func()
			}{
				{"statistics again", func() { must(s.Statistics()) }},
				{"played", func() { s.Played(game.MaxDealNumber.Deal()) }},
				{"move", func() { s.Save(r) }},
				{"move synced", func() { s.Save(r); check(s.gameSaver.now()) }},
				{"finish synced", func() {
					last := ended(r)
					r.ID = game.NewID()
					s.Finish(last, r)
					check(s.historySaver.now())
				}},
			} {
				b.Run(c.name, func(b *testing.B) {
					for b.Loop() {
						c.do()
					}
				})
			}
		})
	}
}

// benchmarkFirstStatistics also reports how far the heap rises, garbage included.
func benchmarkFirstStatistics(b *testing.B, folders Folders) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.HeapInuse) / (1 << 20)
	}
	for b.Loop() {
		s := Open(folders, nil)
		must(s.Statistics())
		check(s.Close())
	}
	runtime.GC()
	s, before, peak := Open(folders, nil), heap(), 0.0
	defer s.Close()
	done := make(chan Statistics, 1)
	go func() { done <- must(s.Statistics()) }()
	for finished := false; !finished; time.Sleep(time.Millisecond) {
		finished = len(done) > 0
		peak = max(peak, heap()-before)
	}
	b.ReportMetric(peak, "peak-MiB")
}
