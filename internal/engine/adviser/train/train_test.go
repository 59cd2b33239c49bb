package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// Small whole numbers add up exactly in any order.
func TestTheArithmeticIsThePortableOne(t *testing.T) {
	var term row
	fast, rates := new(table), new([value.Rows]float32)
	features := []value.Feature{0, 7, value.Feature(value.Rows - 1)}
	for j := range term {
		term[j] = float32(3*j - 40)
		for _, f := range features {
			fast[f][j], rates[f] = float32(j+int(f)%9), float32(f%5+1)
		}
	}
	portable := new(*fast)
	scatter(&term, fast, features, rates)
	scatterPortable(&term, portable, features, rates)
	addScaled(&fast[1], &term, 2)
	addScaledPortable(&portable[1], &term, 2)
	var sum, portableSum row
	gather(&sum, fast, features)
	gatherPortable(&portableSum, portable, features)
	if *fast != *portable || sum != portableSum {
		t.Errorf("the rows sum to %v, want %v", sum, portableSum)
	}
	if got, want := dot(&sum, &term), dotPortable(&sum, &term); got != want {
		t.Errorf("the product is %v, want %v", got, want)
	}
}

func TestTheStoredNetworkGivesWhatWasLearnt(t *testing.T) {
	b := board.Of(game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules()).View())
	want := outcome{win: 0.2, cards: 0.7}
	e, l := exampleOf(&b, want), learner{weights: randomWeights(rand.New(rand.NewPCG(1, 1)))}
	l.setRate(2e-3)
	for range 2000 {
		l.fit(lesson{e})
	}
	network := new(value.Network)
	l.storeIn(network)
	got := outcomeOf(network.Estimate(&b))
	if max(got.win-want.win, want.win-got.win, got.cards-want.cards, want.cards-got.cards) > 0.02 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTrainingWritesWeightsToGoOnFrom(t *testing.T) {
	o := options{draw: game.DrawThree, passes: game.ThreePasses, games: 20, rate: 1e-3, finalRate: 1e-3, to: t.TempDir()}
	if err := train(o); err != nil {
		t.Fatal(err)
	}
	o.from = onlyFile(t, o.to)
	if err := train(o); err != nil {
		t.Fatal(err)
	}
	next := onlyFile(t, o.to)
	network, err := value.ReadFile(next)
	if err != nil {
		t.Fatal(err)
	}
	if next == o.from || filepath.Base(next) != value.FileName(game.DefaultRules(), network.Hash()) {
		t.Errorf("%s was followed by %s, whose hash is %s", o.from, next, network.Hash())
	}
	if err := os.WriteFile(o.from, []byte("no weights"), 0o644); err != nil {
		t.Fatal(err)
	}
	if train(o) == nil {
		t.Error("trained from a file that holds no weights")
	}
}

func onlyFile(t *testing.T, folder string) string {
	t.Helper()
	files, err := os.ReadDir(folder)
	if err != nil || len(files) != 1 {
		t.Fatalf("the folder holds %v, with the error %v", files, err)
	}
	return filepath.Join(folder, files[0].Name())
}

func TestTheNumberOfCoresMakesNoDifference(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	trained := func(cores int, seed uint64) []byte {
		runtime.GOMAXPROCS(cores)
		o := options{draw: game.DrawThree, passes: game.ThreePasses, games: 20, rate: 1e-3, finalRate: 1e-3, seed: seed, to: t.TempDir()}
		if err := train(o); err != nil {
			t.Fatal(err)
		}
		weights, err := os.ReadFile(onlyFile(t, o.to))
		if err != nil {
			t.Fatal(err)
		}
		return weights
	}
	alone := trained(1, 1)
	if !bytes.Equal(alone, trained(3, 1)) {
		t.Error("three cores gave other weights than one")
	}
	if bytes.Equal(alone, trained(1, 2)) {
		t.Error("another seed gave the same weights")
	}
}

func TestEveryLessonIsFittedEquallyOften(t *testing.T) {
	const early, all = 100, 1000
	s := newShuffler(10, rand.New(rand.NewPCG(1, 1)))
	var fits [all]int
	var order []int
	for n := range all {
		s.add(lesson{{phase: n}}, func(l lesson) {
			fits[l[0].phase]++
			if fits[l[0].phase] == 1 {
				order = append(order, l[0].phase)
			}
		})
	}
	for n, got := range fits[:early] {
		if got != repeats {
			t.Errorf("lesson %d was fitted %d times, want %d", n, got, repeats)
		}
	}
	if slices.IsSorted(order) {
		t.Error("the lessons were not mixed")
	}
}
