package adviser

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/testdeals"
)

func TestShufflingTheUnseenCardsChangesNothing(t *testing.T) {
	for seed := range 72 {
		g := midGame(t, seed)
		deal := testdeals.Reshuffled(t, g.Deal(), g.Position().View().Unseen(), rand.New(rand.NewPCG(uint64(seed), 1)))
		twin := game.New(deal, g.Rules())
		for _, m := range g.Moves() {
			play(t, twin, m)
		}
		if got, want := advise(t, twin), advise(t, g); got != want {
			t.Errorf("%s: hint %+v became %+v", describe(g), want, got)
		}
	}
}

func TestFollowingHintsEnds(t *testing.T) {
	for seed := range len(everyVariant()) {
		g := midGame(t, seed)
		start := g.MoveCount()
		autoplay(t, g)
		checkEnding(t, g, start)
	}
}

// checkEnding checks a game that the adviser played out from the start move:
// no position came twice, and nothing is left undone.
func checkEnding(t *testing.T, g *game.Game, start int) {
	t.Helper()
	passed := map[board.Board]bool{}
	for i, v := range g.Views()[start:] {
		b := board.Of(v)
		if passed[b] {
			t.Fatalf("%s: move %d leads back to an earlier position", describe(g), start+i)
		}
		passed[b] = true
	}
	want := Hint{Reason: Reason{Kind: NothingLeft}}
	if g.Position().Won() {
		want.Reason.Kind = AlreadyWon
	}
	if got := advise(t, g); got != want {
		t.Fatalf("%s: the last hint is %+v, want %+v", describe(g), got, want)
	}
	if moves := wayOn(g.Position()); moves != nil {
		t.Errorf("%s: gave up with %v left to play", describe(g), moves)
	}
}

// wayOn tries every legal move, breadth first, for a way to more cards home.
// Outside Vegas, where it can cost nothing, a way to a new card counts too.
func wayOn(start game.Position) []game.Move {
	const limit = 1000
	first := board.Of(start.View())
	type line struct {
		end   game.Position
		moves []game.Move
	}
	passed := map[board.Board]bool{first: true}
	for queue := []line{{end: start}}; len(queue) > 0 && len(passed) < limit; queue = queue[1:] {
		for _, m := range queue[0].end.LegalMoves() {
			next, _ := queue[0].end.Apply(m)
			b, moves := board.Of(next.View()), append(slices.Clip(queue[0].moves), m)
			shows := b.Unseen != first.Unseen
			if b.Home.Len() > first.Home.Len() || shows && b.Rules.Scoring != game.Vegas {
				return moves
			}
			if !shows && !passed[b] {
				passed[b] = true
				queue = append(queue, line{next, moves})
			}
		}
	}
	return nil
}

func TestAutoplayIsTheSuccessiveHints(t *testing.T) {
	for _, seed := range []int{0, 9, 14, 20, 31} {
		g := midGame(t, seed)
		for _, want := range autoplay(t, midGame(t, seed)) {
			if hint := advise(t, g); !hint.Found || hint.Move != want {
				t.Fatalf("%s: the hint is %+v, but autoplay made %v", describe(g), hint, want)
			}
			play(t, g, want)
		}
	}
}

// The sum changes with the weights and the method. It must never differ between machines.
func TestEveryMachinePlaysTheSameGames(t *testing.T) {
	sum := crc32.NewIEEE()
	for i, rules := range everyVariant() {
		fmt.Fprintln(sum, autoplay(t, game.New(game.DealNumber(i+1).Deal(), rules)))
	}
	const want uint32 = 0xd294b6d5
	if got := sum.Sum32(); got != want {
		t.Errorf("the moves sum to %#x, want %#x", got, want)
	}
}

func TestHintsCareForTheScore(t *testing.T) {
	scored := game.Rules{Draw: game.DrawOne, Scoring: game.Standard}
	text, err := os.ReadFile("../shortcuts/testdata/finish-costs-200.txt")
	if err != nil {
		t.Fatal(err)
	}
	deal, moves, err := game.ParseLine(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(deal, scored)
	for _, m := range moves {
		play(t, g, m)
	}
	if hints := autoplay(t, g); !g.Position().Won() || g.Position().Score() < 495 {
		t.Errorf("%s ends on %d, but 495 can be had", game.FormatMoves(hints), g.Position().Score())
	}

	wins, points := 0, 0
	for n := range game.DealNumber(12) {
		g := game.New((n + 1).Deal(), scored)
		autoplay(t, g)
		if g.Position().Won() {
			wins, points = wins+1, points+int(g.Position().Score())
		}
	}
	if points <= 430*wins {
		t.Errorf("%d wins scored only %d points", wins, points)
	}
}

func TestUndoneMovesAreForgotten(t *testing.T) {
	g := game.New(game.DealNumber(7).Deal(), game.DefaultRules())
	want := advise(t, g)
	autoplay(t, g)
	g.Seek(0)
	if got := advise(t, g); got != want {
		t.Errorf("the first hint was %+v, and after undoing the game %+v", want, got)
	}
}

func TestAnEndedContextStopsTheAdviser(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := game.New(game.DealNumber(1).Deal(), game.DefaultRules())
	if _, err := Advise(ctx, g.Views()); !errors.Is(err, context.Canceled) {
		t.Errorf("Advise returned %v", err)
	}
	if moves, err := Autoplay(ctx, g); !errors.Is(err, context.Canceled) || len(moves) > 0 {
		t.Errorf("Autoplay returned %v, %v", moves, err)
	}
}

func TestNoHistoryGivesNoHint(t *testing.T) {
	if hint, err := Advise(t.Context(), nil); hint.Found || err != nil {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestNoCardIsSentUpOnlyToComeDownAgain(t *testing.T) {
	g := midGame(t, 1034) // its line forces a card up just before taking it down
	start := g.MoveCount()
	autoplay(t, g)
	checkEnding(t, g, start)
}
