package main

import (
	"runtime"
	"sync"
	"sync/atomic"

	"harpan/game"
)

// deals are so many deal numbers in a row.
type deals struct {
	first game.DealNumber
	count int
}

// next returns the deals that follow these.
func (d deals) next(count int) deals { return deals{d.first + game.DealNumber(d.count), count} }

// series is one player's games, deal by deal: how each ended, and what it gained over quick play.
type series struct{ results, gains []result }

// playAll has each player play the deals, on all cores. With no rollouts the gains are left at zero.
func playAll(d deals, rollouts int, all ...settings) []series {
	played := make([]series, len(all))
	for i := range played {
		played[i] = series{make([]result, d.count), make([]result, d.count)}
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			judge := newReferee(rollouts)
			var players []player
			for _, s := range all {
				players = append(players, s.newPlayer())
			}
			for n := int(taken.Add(1)) - 1; n < d.count; n = int(taken.Add(1)) - 1 {
				deal := d.first + game.DealNumber(n)
				for i, p := range players {
					decisions := p.play(deal)
					played[i].results[n] = resultOf(decisions[len(decisions)-1].to)
					if rollouts > 0 {
						played[i].gains[n] = judge.gainOf(deal, decisions)
					}
				}
			}
		})
	}
	workers.Wait()
	return played
}

// playInParts is playAll for a long run: between its parts it shows the games so far.
func playInParts(d deals, rollouts int, show func(soFar []series), all ...settings) []series {
	const gamesInPart = 250
	played := make([]series, len(all))
	for done := 0; done < d.count; done += gamesInPart {
		if done > 0 {
			show(played)
		}
		part := deals{d.first + game.DealNumber(done), min(gamesInPart, d.count-done)}
		for i, s := range playAll(part, rollouts, all...) {
			played[i] = series{append(played[i].results, s.results...), append(played[i].gains, s.gains...)}
		}
	}
	return played
}
