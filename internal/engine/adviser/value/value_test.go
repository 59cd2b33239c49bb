package value

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// randomBoards calls visit with each board of some games of random steps.
func randomBoards(visit func(*board.Board)) {
	source := rand.NewPCG(1, 2)
	for n := range 300 {
		b := board.Of(game.NewPosition(game.DealNumber(n+1).Deal(), game.Rules{
			Draw:      []game.Draw{game.DrawOne, game.DrawThree}[n/150],
			Passes:    []game.Passes{game.UnlimitedPasses, game.OnePass, game.ThreePasses}[n/50%3],
			WholeRuns: n%5 == 0,
		}).View())
		world := b.Guess(source)
		for steps := b.Steps(nil, 0); len(steps) > 0; steps = b.Steps(nil, 0) {
			b.Play(steps[source.Uint64()%uint64(len(steps))])
			b.Prepared = board.Nowhere
			visit(&b)
			if b.Awaited != board.Nowhere {
				world.Show(&b)
			}
		}
	}
}

// The assembly checks no bounds, and must give what every other processor does.
func TestSumsStayInBoundsAndAreExact(t *testing.T) {
	randomBoards(func(b *board.Board) {
		n, features := For(b.Rules), Features(b)
		var exact [Width]int
		for _, f := range features {
			for i, weight := range n.Rows[f] {
				exact[i] += int(weight)
			}
		}
		if slices.Min(exact[:]) < math.MinInt16 || slices.Max(exact[:]) > math.MaxInt16 {
			t.Fatalf("%+v: the sums %v overflow", b, exact)
		}
		head := &n.Heads[Phase(b)]
		win, rest := forward(&n.Rows, head, features)
		if wantWin, wantRest := forwardPortable(&n.Rows, head, features); win != wantWin || rest != wantRest {
			t.Fatalf("%+v: the outputs are %d and %d, want %d and %d", b, win, rest, wantWin, wantRest)
		}
	})
}

// BenchmarkEstimate shows what the assembly gains.
func BenchmarkEstimate(b *testing.B) {
	n := For(game.DefaultRules())
	var boards []board.Board
	randomBoards(func(next *board.Board) {
		if next.Rules == game.DefaultRules() {
			boards = append(boards, *next)
		}
	})
	run := func(name string, forward func(*[Rows]Row, *Head, []Feature) (int32, int32)) {
		b.Run(name, func(b *testing.B) {
			var s survey
			for i := 0; b.Loop(); i++ {
				s = survey{Board: &boards[i%len(boards)]}
				forward(&n.Rows, &n.Heads[Phase(s.Board)], s.describe())
			}
		})
	}
	run("ThisProcessor", forward)
	run("Portable", forwardPortable)
}

func TestLogistic(t *testing.T) {
	for x := -12.0; x <= 12; x += 0.37 {
		got := float64(logistic(int32(x*Scale*Scale))) / float64(Certain)
		if want := 1 / (1 + math.Exp(-x)); math.Abs(got-want) > 0.001 {
			t.Errorf("logistic(%.2f) = %f, want %f", x, got, want)
		}
	}
}

func TestVegasPlaysForMoneyAndOthersForTheWin(t *testing.T) {
	cards, win := Estimate{Win: 0, Cards: Certain / 2}, Estimate{Win: Certain / 10, Cards: Certain / 4}
	for _, scoring := range []game.Scoring{game.Vegas, game.Standard, game.NoScoring} {
		r := game.Rules{Scoring: scoring}
		if prefersCards := cards.Worth(r) > win.Worth(r); prefersCards != (scoring == game.Vegas) {
			t.Errorf("%v: prefers cards: %v", scoring, prefersCards)
		}
	}
}

func TestWeightsSurviveWriting(t *testing.T) {
	want := For(game.DefaultRules())
	var file bytes.Buffer
	if err := want.Write(&file); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:file.Len()/2])); err == nil {
		t.Error("half a file was read without an error")
	}
	if got, err := Read(&file); err != nil || *got != *want {
		t.Errorf("other weights came back, with the error %v", err)
	}
}

func TestEveryNetworkIsNamedByItsHash(t *testing.T) {
	for _, rules := range []game.Rules{
		game.DefaultRules(),
		{Draw: game.DrawThree, Passes: game.UnlimitedPasses},
		{Draw: game.DrawOne, Passes: game.UnlimitedPasses},
		{Draw: game.DrawOne, Passes: game.ThreePasses},
		{Draw: game.DrawOne, Passes: game.OnePass},
	} {
		if got, want := NameFor(rules), FileName(rules, For(rules).Hash()); got != want {
			t.Errorf("%s must be named %s", got, want)
		}
	}
}

func TestTheHashFollowsEveryWeight(t *testing.T) {
	n := *For(game.DefaultRules())
	before := n.Hash()
	n.Heads[Phases-1].Bias[RestOutput]++
	if n.Hash() == before {
		t.Errorf("the hash stayed %s", before)
	}
}
