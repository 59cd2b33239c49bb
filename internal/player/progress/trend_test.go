package progress

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/player/stats"
)

// judgedGames reads what `make coach-figures` wrote of a player's games: each whole, and as if it had been abandoned after a few moves.
func judgedGames(t *testing.T, player string, pick stats.Pick) (whole, abandoned []entry) {
	t.Helper()
	const games = 500
	rows, err := os.ReadFile("testdata/" + player + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(rows)) {
		var all, early report
		if _, err := fmt.Sscan(row, &all.Accuracy.Choices, &all.Accuracy.Marks, &early.Accuracy.Choices, &early.Accuracy.Marks); err != nil {
			t.Fatal(err)
		}
		whole, abandoned = append(whole, entry{pick: pick, report: &all}), append(abandoned, entry{pick: pick, report: &early})
	}
	return whole[:games], abandoned[:games]
}

// spell is so many games drawn from a player's.
type spell struct {
	games int
	from  []entry
}

// shareOf returns how often the page, as it opens, gives a history of these spells one of some directions.
func shareOf(spells []spell, directions ...Direction) float64 {
	const trials = 2000
	random, count := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		g := Games{rules: game.DefaultRules()}
		for _, s := range spells {
			for range s.games {
				g.entries = append(g.entries, s.from[random.Uint64()%uint64(len(s.from))])
			}
		}
		g.Pick = g.Picks()[0]
		if slices.Contains(directions, g.Overview().Own.Trend.Direction) {
			count++
		}
	}
	return float64(count) / trials
}

func TestARealChangeIsSeenInFourTrialsOfFive(t *testing.T) {
	greedy, _ := judgedGames(t, "greedy", stats.Random)
	drowsy, _ := judgedGames(t, "drowsy", stats.Random)
	better := shareOf([]spell{{EnoughForTrend, drowsy}, {EnoughForTrend, greedy}}, Better)
	worse := shareOf([]spell{{EnoughForTrend, greedy}, {EnoughForTrend, drowsy}}, Worse)
	t.Logf("better is seen in %.1f%%, and worse in %.1f%%", 100*better, 100*worse)
	if min(better, worse) < 0.8 {
		t.Fail()
	}
}

func TestAChangeIsClaimedOfAnUnchangedPlayerAtMostOnceInFifteen(t *testing.T) {
	greedy, abandoned := judgedGames(t, "greedy", stats.Random)
	drowsy, _ := judgedGames(t, "drowsy", stats.Random)
	easy, _ := judgedGames(t, "greedyoneasy", stats.Easy)
	for name, spells := range map[string][]spell{
		"10 games":            {{10, greedy}},
		"60 games":            {{60, greedy}},
		"60 drowsy games":     {{60, drowsy}},
		"200 games":           {{200, greedy}},
		"random, then easy":   {{30, greedy}, {30, easy}},
		"easy, then random":   {{40, easy}, {60, greedy}},
		"back and forth":      {{20, greedy}, {20, easy}, {20, greedy}, {10, easy}},
		"five just abandoned": {{55, greedy}, {5, abandoned}},
		"five long ago":       {{10, greedy}, {5, abandoned}, {45, greedy}},
		"five of twenty":      {{15, greedy}, {5, abandoned}},
	} {
		claimed := shareOf(spells, Better, Worse)
		t.Logf("%s: %.1f%%", name, 100*claimed)
		if claimed > 1.0/15 {
			t.Fail()
		}
	}
}

func TestKindsOfDealAreNeverCompared(t *testing.T) {
	var g Games
	for i := range 30 {
		e := entry{pick: stats.Random, report: &report{Accuracy: coach.Accuracy{Choices: 10, Marks: 800}}}
		if i >= 12 {
			e = entry{pick: stats.Easy, report: &report{Accuracy: coach.Accuracy{Choices: 10, Marks: 1000}}}
		}
		g.entries = append(g.entries, e)
	}
	if picks := g.Picks(); !slices.Equal(picks, []stats.Pick{stats.Easy, stats.Random}) {
		t.Fatal(picks)
	}
	for pick, want := range map[stats.Pick]Trend{stats.Random: {Level, 6, 6, 80, 80}, stats.Easy: {Level, 9, 9, 100, 100}} {
		g.Pick = pick
		if got := g.Overview().Own.Trend; got != want {
			t.Errorf("%v: %+v", pick, got)
		}
	}
}
