package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestResultsComeInOrderAndAsSoonAsTheyCan(t *testing.T) {
	for jobs, want := range map[int]string{1: "[1@1 5@6 2@8 2@10 3@13]", 2: "[1@1 5@5 2@5 2@5 3@8]", 9: "[1@1 5@5 2@5 2@5 3@5]"} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			sleep := func(_ context.Context, seconds int) int {
				time.Sleep(time.Duration(seconds) * time.Second)
				return seconds
			}
			var arrivals []string
			for seconds := range inOrder(slices.Values([]int{1, 5, 2, 2, 3}), jobs, sleep) {
				arrivals = append(arrivals, fmt.Sprint(seconds, "@", time.Since(began).Seconds()))
			}
			if fmt.Sprint(arrivals) != want {
				t.Errorf("with %d jobs: %v, want %s", jobs, arrivals, want)
			}
		})
	}
}

// synctest fails the test if a goroutine is left waiting.
func TestStoppingEndsAllWork(t *testing.T) {
	synctest.Test(t, func(*testing.T) {
		for range inOrder(slices.Values([]int{0, 1, 2, 3, 4}), 2, func(ctx context.Context, n int) int {
			if n > 0 {
				<-ctx.Done()
			}
			return n
		}) {
			break
		}
	})
}

func TestProgressShowsOnlyDuringLongWorkAndLeavesNoTrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		p := newProgress(&screen)
		p.working()()
		time.Sleep(2*progressInterval + time.Millisecond)
		finish := p.working()
		time.Sleep(progressInterval)
		if err := p.aside(func() error { _, err := screen.WriteString("answer\n"); return err }); err != nil {
			t.Fatal(err)
		}
		time.Sleep(progressInterval)
		finish()
		p.stop()
		erased := "\r" + strings.Repeat(" ", len("1 done, working on 1, 1s")) + "\r"
		if want := "1 done, working on 1, 1s" + erased + "answer\n1 done, working on 1, 2s" + erased; screen.String() != want {
			t.Errorf("the screen got %q, want %q", &screen, want)
		}
	})
}
