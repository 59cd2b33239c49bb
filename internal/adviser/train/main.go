// Train fits one of the adviser's networks by self-play. See docs/hints.md.
package main

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"harpan/game"
	"harpan/internal/adviser/search"
	"harpan/internal/adviser/value"
)

const (
	// batch is the number of games between updates of the network that plays.
	batch = 500
	// remembered is the number of recent lessons that are drawn from, and replays how many are fitted for each new one.
	remembered, replays = 300_000, 2
	// The playing network averages the learner over the last sixth of the games, and at least so many batches.
	shortestAverage = 10
	// checkpoint is the number of games between reports, at each of which the network is saved.
	checkpoint = 10_000
)

type options struct {
	draw      game.Draw
	passes    game.Passes
	games     int
	rate      float32
	finalRate float32
	seed      uint64
	from, to  string
}

func main() {
	o := options{draw: game.DrawThree, passes: game.ThreePasses}
	pflag.Func("draw", "cards in a draw: 1 or 3 (default 3)", func(text string) (err error) {
		o.draw, err = game.ParseDraw(text)
		return err
	})
	pflag.Func("passes", "pass limit: unlimited, 1 or 3 (default 3)", func(text string) (err error) {
		o.passes, err = game.ParsePasses(text)
		return err
	})
	pflag.IntVar(&o.games, "games", 100_000, "games to play")
	pflag.Float32Var(&o.rate, "rate", 1e-3, "step size at the start")
	pflag.Float32Var(&o.finalRate, "final-rate", 1.5e-4, "step size at the end")
	pflag.Uint64Var(&o.seed, "seed", 1, "seed of all randomness")
	pflag.StringVar(&o.from, "from", "", "weights file to start from (default random weights)")
	pflag.StringVar(&o.to, "to", "internal/adviser/value/weights", "directory to write the weights to")
	pflag.Parse()
	if err := train(o); err != nil {
		log.Fatal(err)
	}
}

func train(o options) error {
	source := rand.NewPCG(o.seed, 0)
	random := rand.New(source)
	start, err := startingPoint(o.from, random)
	if err != nil {
		return err
	}
	l := &learner{weights: start}
	// The games are played by a running average of the weights, which is less noisy than the latest.
	average := *start
	network := new(value.Network)
	p := player{searcher: search.New(network), source: source, random: random}
	memory := make([]lesson, 0, remembered)
	learn := func(fresh lesson) {
		l.note(fresh)
		if len(memory) < remembered {
			memory = append(memory, fresh)
		} else {
			memory[random.IntN(remembered)] = fresh
		}
		// A few lessons, fitted over and over, would be learnt by heart.
		if len(memory) > min(remembered/10, o.games) {
			for range replays {
				l.fit(memory[random.IntN(len(memory))])
			}
		}
	}
	path := filepath.Join(o.to, value.FileName(o.rules(random)))
	var sum tally
	for played := range o.games {
		if played%batch == 0 {
			average.follow(l.weights, 1/float32(max(shortestAverage, played/batch/6)))
			average.storeIn(network)
			l.setRate(o.rate + (o.finalRate-o.rate)*float32(played)/float32(o.games))
		}
		last := p.play(o.rules(random), learn)
		sum.games++
		sum.cards += last.Home.Len()
		if last.Won() {
			sum.wins++
		}
		if sum.games == checkpoint {
			log.Printf("%d games: %v", played+1, sum)
			sum = tally{}
			if err := save(network, path); err != nil {
				return err
			}
		}
	}
	average.storeIn(network)
	return save(network, path)
}

func save(n *value.Network, path string) error {
	var file bytes.Buffer
	if err := n.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func startingPoint(path string, random *rand.Rand) (*weights, error) {
	if path == "" {
		return randomWeights(random), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network, err := value.Read(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return weightsOf(network), nil
}

// rules picks a variant that the network serves, the usual ones most often.
func (o options) rules(random *rand.Rand) game.Rules {
	r := game.Rules{Draw: o.draw, Passes: o.passes, WholeRuns: random.IntN(20) == 0}
	if r.Passes == game.UnlimitedPasses {
		r.Scoring = game.Standard
	} else if r.Draw == game.DrawThree && random.IntN(10) == 0 {
		r.Passes = game.OnePass
	}
	return r
}

type tally struct {
	games, wins, cards int
}

func (t tally) String() string {
	games := float64(t.games)
	return fmt.Sprintf("%.1f%% won, %.2f cards home",
		100*float64(t.wins)/games, float64(t.cards)/games)
}
