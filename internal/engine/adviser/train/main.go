// Train fits one of the adviser's networks by self-play. See docs/hints.md.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"harpan/game"
	"harpan/internal/engine/adviser/value"
)

const (
	// batchSize is the number of games between updates of the network that plays.
	batchSize = 1000
	// The playing network averages the learner over the last twelfth of the batches, and at least so many.
	shortestAverage = 4
	// checkpoint is the number of games between reports, at each of which the network is saved.
	checkpoint = 50_000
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
	pflag.Float32Var(&o.rate, "rate", 5e-4, "step size at the start")
	pflag.Float32Var(&o.finalRate, "final-rate", 3e-5, "step size at the end")
	pflag.Uint64Var(&o.seed, "seed", 1, "seed of all randomness")
	pflag.StringVar(&o.from, "from", "", "weights file to start from (default random weights)")
	pflag.StringVar(&o.to, "to", "internal/engine/adviser/value/weights", "folder to write the weights to, in place of its earlier ones for these rules")
	pflag.Parse()
	if err := train(o); err != nil {
		log.Fatal(err)
	}
}

// train learns from each batch of games while the next is played.
func train(o options) error {
	random := rand.New(rand.NewPCG(o.seed, 0))
	start, err := startingPoint(o.from, random)
	if err != nil {
		return err
	}
	l, lessons := &learner{weights: start}, newShuffler(o.games, random)
	// The games are played by a running average of the weights, which is less noisy than the latest.
	average := *start
	network := new(value.Network)
	average.storeIn(network)
	rules := o.rules(random)
	var sum tally
	var batch []playedGame
	for played := 0; played < o.games || len(batch) > 0; played += batchSize {
		next := playBatch(o, network, played, min(batchSize, max(o.games-played, 0)))
		l.setRate(o.rate + (o.finalRate-o.rate)*min(float32(played)/float32(o.games), 1))
		for _, g := range batch {
			sum.add(g.end)
			for _, fresh := range g.lessons {
				l.note(fresh)
				lessons.add(fresh, l.fit)
			}
		}
		l.decay()
		average.follow(l.weights, 1/float32(max(shortestAverage, played/batchSize/12)))
		batch = next()
		average.storeIn(network)
		if sum.games >= checkpoint {
			log.Printf("%d games: %v", played, sum)
			sum = tally{}
			if err := save(network, o.to, rules); err != nil {
				return err
			}
		}
	}
	return save(network, o.to, rules)
}

// save writes a network under its hash, in place of the folder's earlier one for these rules.
func save(n *value.Network, folder string, rules game.Rules) error {
	earlier, err := fs.Glob(os.DirFS(folder), value.FileName(rules, "*"))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := n.Write(&file); err != nil {
		return err
	}
	name := value.FileName(rules, n.Hash())
	if err := os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o644); err != nil {
		return err
	}
	for _, other := range earlier {
		if other != name {
			err = errors.Join(err, os.Remove(filepath.Join(folder, other)))
		}
	}
	return err
}

func startingPoint(path string, random *rand.Rand) (*weights, error) {
	if path == "" {
		return randomWeights(random), nil
	}
	network, err := value.ReadFile(path)
	if err != nil {
		return nil, err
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
	games       int
	wins, cards float64
}

func (t *tally) add(end outcome) {
	t.games++
	t.wins += float64(end.win)
	t.cards += float64(end.cards) * game.DeckSize
}

func (t tally) String() string {
	games := float64(t.games)
	return fmt.Sprintf("%.1f%% won, %.2f cards home", 100*t.wins/games, t.cards/games)
}
