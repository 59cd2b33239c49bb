package store

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"harpan/game"
)

// The killed player follows a script of numbered steps. A step is a move, or
// every few steps a new game, and its number is on the game's clock.
const (
	playerVariable = "HARPAN_TEST_PLAYER"
	stepsPerGame   = 4
)

func scripted(step int) game.Record {
	number := step / stepsPerGame
	return easyGame(number, 1+step%stepsPerGame, func(r *game.Record) {
		r.ID, r.Played = game.ID(fmt.Sprint("GAME", number)), time.Duration(step)*time.Millisecond
		cards := r.Deal.Cards()
		stock := cards[28:] // each game has its own, so that all count
		rand.New(rand.NewPCG(uint64(number), 0)).Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
		r.Deal = must(game.DealOf(cards[:]))
	})
}

func stepOf(r game.Record) int { return int(r.Played / time.Millisecond) }

func TestMain(m *testing.M) {
	if root := os.Getenv(playerVariable); root != "" {
		playUntilKilled(AppFolders(root))
	}
	os.Exit(m.Run())
}

// playUntilKilled prints each step before it is taken, with the last that is known to be on disk.
func playUntilKilled(folders Folders) {
	fmt.Println("starting")
	s := Open(folders, nil)
	step, safe := 0, -1
	if r, ok := s.Current(); ok {
		step = stepOf(r) + 1
	}
	for ; ; step++ {
		fmt.Println(step, safe, time.Now().UnixNano()) // ends the process if the test is gone
		if step > 0 && step%stepsPerGame == 0 {
			s.Finish(ended(scripted(step-1)), scripted(step))
		} else {
			s.Save(scripted(step))
		}
		p := s.Preferences()
		p.WindowWidth, p.WindowHeight = 100+step%1000, 100+step%1000
		s.SetPreferences(p)
		time.Sleep(time.Millisecond)
		if step%7 == 0 && os.Getenv(playerVariable+"_WAITS") != "" {
			check(s.gameSaver.now())
			safe = step
		}
	}
}

// killRepeatedly returns the most play that any kill lost.
func killRepeatedly(t *testing.T, kills int, longestRun time.Duration, environment ...string) (mostLost time.Duration) {
	d, random := newDevice(t), rand.New(rand.NewPCG(3, 6))
	reached := -1
	for range kills {
		player := exec.CommandContext(t.Context(), must(os.Executable()))
		player.Env = append(append(os.Environ(), environment...), playerVariable+"="+filepath.Dir(d.Config))
		player.Stderr = os.Stderr
		output := bufio.NewReader(must(player.StdoutPipe()))
		check(player.Start())
		must(output.ReadString('\n'))
		// Some kills come while it starts, and some after it has surely saved, however slow the machine.
		var steps strings.Builder
		for range []int{0, 1, 1, 9}[random.IntN(4)] {
			steps.WriteString(must(output.ReadString('\n')))
		}
		time.Sleep(time.Duration(random.Int64N(int64(longestRun))))
		killed := time.Now()
		check(player.Process.Kill())
		must(io.Copy(&steps, output))
		_ = player.Wait()
		if player.ProcessState.ExitCode() == 2 {
			t.Fatal("the player crashed")
		}

		least, most := reached, reached
		reached = d.checkAfterKill()
		for line := range strings.Lines(steps.String()) {
			var safe int
			var at int64
			must(fmt.Sscan(line, &most, &safe, &at))
			least = max(least, safe)
			if most > reached {
				mostLost = max(mostLost, killed.Sub(time.Unix(0, at)))
			}
		}
		if reached < least || reached > most {
			t.Fatalf("the files are at step %d, want %d to %d", reached, least, most)
		}
	}
	if reached < stepsPerGame {
		t.Fatal("no game was finished")
	}
	t.Logf("%d kills in %d games; at most %v of play was lost", kills, reached/stepsPerGame, mostLost)
	return mostLost
}

// checkAfterKill returns the step that the files are at. It starts on a copy of
// them, so that the next player has to recover by itself and can be killed doing so.
func (d *device) checkAfterKill() int {
	after := d.asIfKilled()
	defer os.RemoveAll(filepath.Dir(after.Config))
	history, _ := os.ReadFile(after.historyPath())
	s := after.start()
	defer s.Close()
	r, ok := s.Current()
	step := -1
	if ok {
		step = stepOf(r)
		wantCurrent(d.t, s, scripted(step))
	}
	games := max(step, 0) / stepsPerGame
	wantCounted(d.t, s, games, Kronor(games)*Kronor(game.VegasResult(stepsPerGame)))
	if p := s.Preferences(); p.WindowWidth != p.WindowHeight {
		d.t.Fatalf("half of a change was saved: %+v", p)
	}
	// Only a kill within the very call that adds to the history leaves anything to tell.
	if len(history) == 0 || history[len(history)-1] == '\n' {
		after.wantTold()
	}
	return step
}

func TestKillsLoseNothingThatWasSaved(t *testing.T) {
	t.Parallel()
	killRepeatedly(t, 200, 15*time.Millisecond, playerVariable+"_WAITS=yes")
}
