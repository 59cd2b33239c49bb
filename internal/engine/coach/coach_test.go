package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

// everyVariant returns each combination of the rules that the coach tells apart.
func everyVariant() []game.Rules {
	var variants []game.Rules
	for _, draw := range []game.Draw{game.DrawOne, game.DrawThree} {
		for _, passes := range []game.Passes{game.UnlimitedPasses, game.OnePass, game.ThreePasses} {
			for _, scoring := range []game.Scoring{game.Vegas, game.Standard} {
				for _, whole := range []bool{false, true} {
					variants = append(variants, game.Rules{Draw: draw, Passes: passes, Scoring: scoring, WholeRuns: whole})
				}
			}
		}
	}
	return variants
}

// scripted returns a game whose columns show the first seven cards. The others head the stock.
func scripted(t *testing.T, r game.Rules, cards, moves string) *game.Game {
	t.Helper()
	g := game.New(testdeals.WithTops(t, cards), r)
	playAll(t, g, parse(t, moves)...)
	return g
}

func parse(t *testing.T, moves string) []game.Move {
	t.Helper()
	parsed, err := game.ParseMoves(moves)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

var casino = game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.OnePass}

// buriedAce is a game under the casino rule whose second move buries an ace for good.
func buriedAce(t *testing.T) *game.Game {
	t.Helper()
	return scripted(t, casino, "9D 2H 9H 3H 5D 5H 4H AH KC", "d d")
}

// checkGame holds a judgement to all that must be true of any, and returns it.
func checkGame(t *testing.T, g *game.Game) Judgement {
	t.Helper()
	j := judge(t, g)
	worst, best := j.Unit.Range()
	if !j.Done || j.Expected-j.Cost+j.Luck != j.Result || len(j.Prospects) != g.MoveCount()+1 ||
		slices.Min(j.Prospects) < worst || slices.Max(j.Prospects) > best {
		t.Errorf("%+v, %s: %+v", g.Rules(), describe(g), j)
	}
	views := g.Views()
	for i, v := range views {
		if j.Prospects[i] < j.Unit.Result(v) {
			t.Errorf("%+v, %s: the prospects after %d moves are %v, less than is up", g.Rules(), describe(g), i, j.Prospects[i])
		}
	}
	if end := g.Position(); (end.Won() || len(end.LegalMoves()) == 0) && j.Prospects[g.MoveCount()] != j.Result {
		t.Errorf("%+v, %s: the game is over at %v, but the prospects are %v", g.Rules(), describe(g), j.Result, j.Prospects[g.MoveCount()])
	}
	told, last := Amount(0), 0
	for _, m := range j.Mistakes {
		if m.At <= last || m.Cost < j.Unit.Notable() || m.Stopped() != (m.At > g.MoveCount()) || !m.Stopped() && m.Move != g.Moves()[m.At-1] {
			t.Errorf("%+v, %s: %+v", g.Rules(), describe(g), m)
		}
		if m.Cost > best-j.Unit.Result(views[m.At-1]) {
			t.Errorf("%+v, %s: move %d costs %v, more than was left to win", g.Rules(), describe(g), m.At, m.Cost)
		}
		told, last = told+m.Cost, m.At
		checkClaim(t, g, m)
	}
	if told > j.Cost {
		t.Errorf("%+v, %s: the mistakes cost %v of %v", g.Rules(), describe(g), told, j.Cost)
	}
	return j
}

func checkFairness(t *testing.T, g *game.Game) {
	t.Helper()
	j, other := checkGame(t, g), reshuffled(t, g, g.MoveCount(), rand.New(rand.NewPCG(1, 2)))
	if again := judge(t, other); !reflect.DeepEqual(j, again) {
		t.Errorf("%+v: the unseen cards matter\n%s: %+v\n%s: %+v", g.Rules(), describe(g), j, describe(other), again)
	}
}

func TestUnseenCardsChangeNothingUnderAnyRules(t *testing.T) {
	for i, r := range everyVariant() {
		if i%5 == 0 { // every value of every rule
			g := careless.game(t, game.DealNumber(i+1), r)
			g.Seek(6)
			checkFairness(t, g)
		}
	}
}

func TestWholeGamesAddUpAndTheirSentencesHold(t *testing.T) {
	mistakes := 0
	for deal := range game.DealNumber(3) {
		mistakes += len(checkGame(t, careless.game(t, deal+1, game.DefaultRules())).Mistakes)
	}
	if mistakes == 0 {
		t.Error("careless play has no mistakes")
	}
}

func TestLaterCardsDoNotChangeAnEarlierMistake(t *testing.T) {
	g := buriedAce(t)
	early := judge(t, g).Mistakes[0]
	playAll(t, g, parse(t, "d d d")...)
	if late := judge(t, g).Mistakes[0]; !reflect.DeepEqual(early, late) {
		t.Errorf("%+v became %+v", early, late)
	}
}

func TestTheHintsGiveNothingAway(t *testing.T) {
	for i, r := range []game.Rules{game.DefaultRules(), casino, {Draw: game.DrawThree, Scoring: game.Standard}} {
		if j := checkGame(t, hints.game(t, game.DealNumber(i+1), r)); j.Cost != 0 || len(j.Mistakes) > 0 || j.Accuracy.Marks != fullMarks*j.Accuracy.Choices {
			t.Errorf("%+v: %+v", r, j)
		}
	}
}

func TestABuriedAceIsChargedOnce(t *testing.T) {
	g := buriedAce(t)
	playAll(t, g, parse(t, "d d")...)
	j, err := Judge(t.Context(), g.Record(), Options{FreeStop: true})
	if err != nil || len(j.Mistakes) != 1 {
		t.Fatalf("%+v, %v", j, err)
	}
	m := j.Mistakes[0]
	if m.At != 2 || game.FormatMoves(m.Better) != "wf" || m.Reason.Kind() != MissedCard || m.Cost < 15*One ||
		!strings.Contains(m.Reason.String(), "the ace of hearts") {
		t.Errorf("%+v: %v", m, m.Reason)
	}
}

func TestAccuracyRatesOnlyRealChoices(t *testing.T) {
	for moves, want := range map[string]Accuracy{"": {}, "d": {}, "d wf": {1, 100}, "d d": {1, 0}} {
		if got := judge(t, scripted(t, casino, "9D 2H 9H 3H 5D 5H 4H AH KC", moves)).Accuracy; got != want {
			t.Errorf("%q: %+v, want %+v", moves, got, want)
		}
	}
}

func TestTheBetterLineLeavesOutWhatCanWait(t *testing.T) {
	j := judge(t, scripted(t, casino, "AD 2H 9H 3H 5D 5H 4H AH KC", "d d"))
	i := slices.IndexFunc(j.Mistakes, func(m Mistake) bool { return m.At == 2 })
	if i < 0 || game.FormatMoves(j.Mistakes[i].Better) != "wf" {
		t.Errorf("%+v", j.Mistakes)
	}
}

func TestAHarmlessChangeOfOrderIsNoMistake(t *testing.T) {
	for _, moves := range []string{"2f 7f", "7f 2f", "34 2f 7f", "7f 34 2f"} {
		g := scripted(t, game.DefaultRules(), "9D AH 7S 8H 5D 5H AS", moves)
		j, err := Judge(t.Context(), g.Record(), Options{FreeStop: true})
		if err != nil || len(j.Mistakes) > 0 {
			t.Errorf("%s: %+v, %v", moves, j.Mistakes, err)
		}
	}
}

func TestGoingRoundAFreeStockCostsNothing(t *testing.T) {
	const round = 9
	g := game.New(game.DealNumber(1).Deal(), game.Rules{Draw: game.DrawThree, Scoring: game.NoScoring})
	playAll(t, g, slices.Repeat([]game.Move{game.StockClick()}, round)...)
	once := judge(t, g)
	playAll(t, g, slices.Repeat([]game.Move{game.StockClick()}, 1000*round)...)
	if often := judge(t, g); often.Cost != once.Cost || len(often.Mistakes) != len(once.Mistakes) || len(often.Prospects) != g.MoveCount()+1 {
		t.Errorf("one round costs %v, and a thousand more %v", once.Cost, often.Cost)
	}
}

func TestStoppingIsAMistakeUnlessItIsFree(t *testing.T) {
	g := game.New(game.DealNumber(1).Deal(), game.DefaultRules())
	j := checkGame(t, g)
	if len(j.Mistakes) != 1 || !j.Mistakes[0].Stopped() || j.Mistakes[0].Reason.Kind() != GaveUp || j.Result != -52*One || j.Luck != 0 {
		t.Errorf("%+v", j)
	}
	free, err := Judge(t.Context(), g.Record(), Options{FreeStop: true})
	if err != nil || free.Cost != 0 || free.Luck != 0 || len(free.Mistakes) > 0 || free.Expected != j.Expected {
		t.Errorf("%+v, %v", free, err)
	}
}

func TestItFillsInAsItGoesAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var lengths []int
	g := scripted(t, casino, "9D 2H 9H 3H 5D 5H 4H AH KC", "d wf d d")
	_, err := Judge(ctx, g.Record(), Options{Progress: func(j Judgement) {
		lengths = append(lengths, len(j.Prospects))
		if len(lengths) == 2 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || !slices.Equal(lengths, []int{1, 3}) {
		t.Errorf("progress %v, then %v", lengths, err)
	}
}

// try makes moves in place of a mistake, and judges them.
func try(t *testing.T, g *game.Game, m Mistake, moves []game.Move) (Attempt, error) {
	t.Helper()
	again := game.New(g.Deal(), g.Rules())
	playAll(t, again, slices.Concat(g.Moves()[:m.At-1], moves)...)
	return Try(t.Context(), again.Views()[m.At-1:], m, moves)
}

func TestTry(t *testing.T) {
	// The ace of hearts is on the waste. The ace of diamonds can go up at any time, and the nine of hearts covers a card.
	g := scripted(t, casino, "AD TC 9H 3H 2H 5H 4H AH KC", "d d")
	j := judge(t, g)
	m := j.Mistakes[slices.IndexFunc(j.Mistakes, func(m Mistake) bool { return m.At == 2 })]
	for moves, want := range map[string]Verdict{"d": Worse, "wf": Good, "1f": Open, "1f d": Worse, "1f wf": Good, "32": Open, "32 wf": Good} {
		if got, err := try(t, g, m, parse(t, moves)); err != nil || got.Verdict != want {
			t.Errorf("%s: %+v, %v; want verdict %d", moves, got, err, want)
		}
	}
}

func TestVersionFollowsTheNetwork(t *testing.T) {
	if a, b := Version(game.DefaultRules()), Version(casino); a == b || b != Version(casino) {
		t.Errorf("%s and %s", a, b)
	}
}
