package main

import "math/rand/v2"

const (
	// repeats is how often each lesson is fitted. Drawing lessons at random
	// would fit a few many times and a third never, which wastes most of the games.
	repeats = 2
	// mostWaiting bounds the lessons that wait for each repeat.
	mostWaiting = 200_000
)

// shuffler mixes the lessons of many games, since those of one game all err alike.
type shuffler struct {
	waiting [repeats][]lesson
	random  *rand.Rand
}

// newShuffler returns one that holds back only a small share of the lessons of so many games.
func newShuffler(games int, random *rand.Rand) *shuffler {
	s := &shuffler{random: random}
	for i := range s.waiting {
		s.waiting[i] = make([]lesson, min(games, mostWaiting))
	}
	return s
}

// add gives a lesson the place of a random one, which is fitted and moves on likewise to its next repeat.
func (s *shuffler) add(l lesson, fit func(lesson)) {
	for _, places := range s.waiting {
		i := s.random.IntN(len(places))
		l, places[i] = places[i], l
		if l == nil {
			return
		}
		fit(l)
	}
}
