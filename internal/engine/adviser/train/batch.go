package main

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"harpan/internal/engine/adviser/search"
	"harpan/internal/engine/adviser/value"
)

// playedGame is what one game came to, and what it has to teach.
type playedGame struct {
	end     outcome
	lessons []lesson
}

// playBatch starts so many games on all cores, and returns a function that waits for them.
// Each is seeded by its number, so that the cores make no difference to the result.
func playBatch(o options, network *value.Network, first, count int) (wait func() []playedGame) {
	games := make([]playedGame, count)
	var taken atomic.Int64
	var players sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		players.Go(func() {
			source := new(rand.PCG)
			p := player{searcher: search.New(network), source: source, random: rand.New(source)}
			for n := int(taken.Add(1)); n <= count; n = int(taken.Add(1)) {
				source.Seed(o.seed, uint64(first+n))
				g := &games[n-1]
				g.end = p.play(o.rules(p.random), func(l lesson) { g.lessons = append(g.lessons, l) })
			}
		})
	}
	return func() []playedGame {
		players.Wait()
		return games
	}
}
