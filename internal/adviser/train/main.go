// Train fits one of the adviser's networks by self-play. docs/hints.md has the
// commands that made the weights in use.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/pprof"

	"github.com/spf13/pflag"

	"harpan/game"
	"harpan/internal/adviser/search"
	"harpan/internal/adviser/value"
)

const (
	// batch is the number of games between updates of the network that plays.
	batch = 200
	// remembered is the number of recent examples that are drawn from.
	remembered = 300_000
	reports    = 10
)

type options struct {
	draw      uint8
	limited   bool
	games     int
	budget    int
	replays   int
	rate      float32
	finalRate float32
	seed      uint64
	from, to  string
}

func main() {
	var o options
	pflag.Uint8Var(&o.draw, "draw", 3, "cards in a draw: 1 or 3")
	pflag.BoolVar(&o.limited, "limited", false, "train for limited passes")
	pflag.IntVar(&o.games, "games", 100_000, "games to play")
	pflag.IntVar(&o.budget, "budget", 30, "boards to look at for each decision")
	pflag.IntVar(&o.replays, "replays", 2, "times each example is learnt from, on average")
	pflag.Float32Var(&o.rate, "rate", 1e-3, "step size at the start")
	pflag.Float32Var(&o.finalRate, "final-rate", 1e-4, "step size at the end")
	pflag.Uint64Var(&o.seed, "seed", 1, "seed of all randomness")
	pflag.StringVar(&o.from, "from", "", "weights file to start from (default random weights)")
	pflag.StringVar(&o.to, "to", "internal/adviser/value/weights", "directory to write the weights to")
	pflag.Float32Var(&foresight, "lambda", foresight, "")
	pflag.Float64Var(&curiosity, "eps", curiosity, "")
	prof := pflag.String("prof", "", "")
	pflag.Parse()
	if *prof != "" {
		f, _ := os.Create(*prof)
		pprof.StartCPUProfile(f)
		defer pprof.StopCPUProfile()
	}
	if err := train(o); err != nil {
		log.Fatal(err)
	}
}

func train(o options) error {
	if draw := game.Draw(o.draw); draw != game.DrawOne && draw != game.DrawThree {
		return errors.New("--draw must be 1 or 3")
	}
	source := rand.NewPCG(o.seed, 0)
	random := rand.New(source)
	l, err := startingPoint(o.from, random)
	if err != nil {
		return err
	}
	network := new(value.Network)
	p := player{searcher: search.New(network), source: source, random: random, budget: o.budget}
	memory := make([]example, 0, remembered)
	var sum tally
	learn := func(e example) {
		if len(memory) < remembered {
			memory = append(memory, e)
		} else {
			memory[random.IntN(remembered)] = e
		}
		for range o.replays {
			sum.squaredError += float64(l.fit(&memory[random.IntN(len(memory))]))
			sum.fits++
		}
	}
	for played := range o.games {
		if played%batch == 0 {
			l.storeIn(network)
			l.setRate(o.rate + (o.finalRate-o.rate)*float32(played)/float32(o.games))
		}
		last := p.play(o.rules(random), learn)
		sum.games++
		sum.cards += last.Home.Len()
		if last.Won() {
			sum.wins++
		}
		if sum.games*reports >= o.games {
			log.Printf("%d games: %v", played+1, sum)
			sum = tally{}
		}
	}
	l.storeIn(network)
	var file bytes.Buffer
	if err := network.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(o.to, value.FileName(o.rules(random))), file.Bytes(), 0o644)
}

func startingPoint(path string, random *rand.Rand) (*learner, error) {
	if path == "" {
		return randomLearner(random), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network, err := value.Read(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return learnerOf(network), nil
}

// rules picks a variant that the network serves, the usual ones most often.
func (o options) rules(random *rand.Rand) game.Rules {
	r := game.Rules{Draw: game.Draw(o.draw), Scoring: game.Standard, WholeRuns: random.IntN(20) == 0}
	if !o.limited {
		return r
	}
	r.Scoring, r.Passes = game.Vegas, game.ThreePasses
	onePassIn := 10
	if r.Draw == game.DrawOne {
		onePassIn = 3 // the casino rule
	}
	if random.IntN(onePassIn) == 0 {
		r.Passes = game.OnePass
	}
	return r
}

type tally struct {
	games, wins, cards, fits int
	squaredError             float64
}

func (t tally) String() string {
	games := float64(t.games)
	return fmt.Sprintf("%.1f%% won, %.2f cards home, squared error %.5f",
		100*float64(t.wins)/games, float64(t.cards)/games, t.squaredError/float64(t.fits))
}
