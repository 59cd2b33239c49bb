package main

import (
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/board"
)

// weakSettings play quickly with a twentieth of the boards.
func weakSettings() settings {
	s := quickSettings()
	s.effort.QuickBoards /= 20
	return s
}

func TestTheMeasuredPlayerIsTheHints(t *testing.T) {
	hints := hintSettings().newPlayer()
	for _, deal := range []game.DealNumber{1, 2} {
		g := game.New(deal.Deal(), game.DefaultRules())
		if _, err := adviser.Autoplay(t.Context(), g); err != nil {
			t.Fatal(err)
		}
		var passed []board.Board
		for _, v := range g.Views() {
			passed = append(passed, board.Of(v))
		}
		decisions := hints.play(deal)
		for _, d := range decisions {
			if !slices.Contains(passed, d.from) {
				t.Fatalf("deal %d: the hints never came to %+v", deal, d.from)
			}
		}
		if got, want := decisions[len(decisions)-1].to, passed[len(passed)-1]; got != want {
			t.Errorf("deal %d ended on %+v, but the hints on %+v", deal, got, want)
		}
	}
}

func TestQuickPlayGainsNothingOverItself(t *testing.T) {
	played := playAll(deals{1, 50}, 4, quickSettings())[0]
	if gain := meanOf(played.gains); gain != (estimate{}) {
		t.Errorf("it gains %v", gain)
	}
}

func TestTheGainAgreesWithPlainGames(t *testing.T) {
	checkAgreement(t, deals{1, 400}, 4, 1200)
}

// checkAgreement measures a weak player against quick play in both ways, on different deals.
func checkAgreement(t *testing.T, measured deals, rollouts, plainGames int) {
	t.Helper()
	gain := meanOf(playAll(measured, rollouts, weakSettings())[0].gains)
	both := playAll(measured.next(plainGames), 0, weakSettings(), quickSettings())
	plain := meanDifference(both[0].results, both[1].results)
	t.Logf("the gain is %v, and plain games give %v", gain, plain)
	// About three standard errors, so that chance seldom fails a new network.
	margin := 1.5 * gain.plus(plain).margin().kronor
	if math.Abs(gain.mean.kronor-plain.mean.kronor) > margin || gain.mean.kronor > -margin {
		t.Error("they must agree on a clear loss")
	}
}

func TestCoresAndPartsMakeNoDifference(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := playAll(deals{1, 260}, 1, weakSettings())[0]
	runtime.GOMAXPROCS(3)
	var shown []int
	shared := playInParts(deals{1, 260}, 1, func(soFar []series) { shown = append(shown, len(soFar[0].gains)) }, weakSettings())[0]
	if !slices.Equal(alone.gains, shared.gains) || !slices.Equal(alone.results, shared.results) {
		t.Errorf("one core found %v, and three %v", alone, shared)
	}
	if !slices.Equal(shown, []int{250}) {
		t.Errorf("the games so far were shown after %v", shown)
	}
}

func TestIntervals(t *testing.T) {
	e := meanOf([]result{{-52, 0}, {208, 100}, {-22, 0}, {-14, 0}})
	if got, want := e.String(), "+30.0 ± 117.4 kr, 25.0 ± 49.0% won"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := e.plus(e).String(), "+60.0 ± 166.0 kr, 50.0 ± 69.3% won"; got != want {
		t.Errorf("twice that is %s, want %s", got, want)
	}
}

func TestReports(t *testing.T) {
	o, err := parseOptions([]string{"--games=20", "--rollouts=2", "--quick-games=20", "--quick", "--against=--quick"})
	if err != nil {
		t.Fatal(err)
	}
	var compared, measured strings.Builder
	compare(&compared, o)
	if !strings.HasSuffix(compared.String(), " +0.0 ± 0.0 kr, 0.0 ± 0.0% won\n") {
		t.Errorf("a player against itself:\n%s", &compared)
	}
	measure(&measured, o)
	want := meanOf(playAll(o.deals.next(20), 0, quickSettings())[0].results)
	if !strings.HasSuffix(measured.String(), " "+want.String()+"\n") {
		t.Errorf("the strength of quick play is not %v:\n%s", want, &measured)
	}
}

func TestTheOtherPlayerHasItsOwnSettings(t *testing.T) {
	o, err := parseOptions([]string{"--boards=50", "--against", "--quick --quick-boards 30"})
	if err != nil {
		t.Fatal(err)
	}
	player, other := hintSettings(), quickSettings()
	player.effort.Boards, other.effort.QuickBoards = 50, 30
	if o.player != player || *o.other != other {
		t.Errorf("%+v plays against %+v", o.player, o.other)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, arg := range []string{
		"--games=1", "--quick-games=0", "--rollouts=-1", "--first=0", "--first=999999999", "--boards=0", "100",
		"--against=--games=5", "--against=--quick-boards=0", "--network=" + filepath.Join(t.TempDir(), "none.gz"),
	} {
		if _, err := parseOptions([]string{arg}); err == nil {
			t.Errorf("%s was accepted", arg)
		}
	}
}
