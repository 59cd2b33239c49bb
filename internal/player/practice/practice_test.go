package practice

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/puzzle"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
)

func TestElosRule(t *testing.T) {
	for _, c := range []struct {
		rating         Rating
		level          puzzle.Level
		solved, missed Rating
	}{{1000, 1, 1020, 980}, {1000, 3, 1036, 996}, {1400, 1, 1404, 1364}, {1200, 1, 1210, 1170}} {
		if solved, missed := c.rating.After(c.level, true), c.rating.After(c.level, false); solved != c.solved || missed != c.missed {
			t.Errorf("%+v: got %d and %d", c, solved, missed)
		}
	}
	for rating, want := range map[Rating]puzzle.Level{300: 1, 1099: 1, 1100: 2, 1499: 3, 1700: 5, 2500: 5} {
		if got := rating.Level(); got != want {
			t.Errorf("%d is nearest level %d, want %d", rating, got, want)
		}
	}
}

func TestPuzzlesFollowTheRatingAndTheRules(t *testing.T) {
	p := newPlayer(t)
	p.Rules.WholeRuns, p.Rules.Scoring = true, game.Standard
	want := FirstRating
	for range 12 {
		task := p.next()
		if distance := task.Puzzle.Level - want.Level(); !task.Rated() || distance*distance > 1 || task.Game().Rules() != p.Rules {
			t.Fatalf("at %d the task is %v of level %d", want, task.subject(), task.Puzzle.Level)
		}
		p.try(task, true)
		want = want.After(task.Puzzle.Level, true)
	}
	p.restart()
	r := p.results()
	if change, puzzles := r.Trend(); r.Rating() != want || want.Level() < 2 || puzzles != 10 || change != want-r.Ratings[2] {
		t.Errorf("the ratings are %v, want %d last", r.Ratings, want)
	}
}

func TestOnlyAFirstTryAtAPuzzleIsRated(t *testing.T) {
	p := newPlayer(t)
	missed := p.next()
	p.try(missed, false)
	after := p.results().Rating()
	again := p.first()
	if again.name() != missed.name() || again.Rated() || !slices.Equal(again.Puzzle.Solution, missed.Puzzle.Solution) {
		t.Fatalf("%v came back as %v", missed.name(), again.name())
	}
	p.try(again, true)
	p.judged(game.DealNumber(7).Deal(), game.Facts{}, slip(1, 5, coach.DrewPast))
	p.try(p.first(), true)
	if r := p.results(); after >= FirstRating || !slices.Equal(r.Ratings, []Rating{FirstRating, after}) {
		t.Errorf("the ratings are %v", r.Ratings)
	}
}

func TestTheWeakestThemeHasTheLowestRecentScore(t *testing.T) {
	r, rules := Results{solved: map[puzzle.Theme][]bool{puzzle.HoldBack: {false, false}, puzzle.TakeBack: {true, true, true}}}, game.DefaultRules()
	if theme, found := r.Weakest(rules); found {
		t.Errorf("two tries, or no miss, make %v the weakest", theme)
	}
	r.solved[puzzle.SplitRun] = []bool{true, false, false}
	r.solved[puzzle.CountStock] = slices.Concat(make([]bool, 30), slices.Repeat([]bool{true}, 9))
	if theme, _ := r.Weakest(rules); theme != puzzle.SplitRun || r.In(puzzle.CountStock) != (Score{9, 10}) {
		t.Errorf("the weakest is %v", theme)
	}
	rules.WholeRuns = true
	if theme, _ := r.Weakest(rules); theme != puzzle.CountStock {
		t.Errorf("with whole runs the weakest is %v", theme)
	}
}

func TestOwnPuzzlesComeFirstAndExercisesTakeTurnsWithNewOnes(t *testing.T) {
	p := newPlayer(t)
	own := p.withPuzzle(446)
	mistakes := []coach.Mistake{slip(1, 5, coach.DrewPast), slip(2, 9, coach.OtherKing), slip(3, 7, coach.DrewPast), slip(6, 50, coach.StoppedWithDraw)}
	older, newer := p.judged(game.DealNumber(1001).Deal(), game.Facts{}, mistakes...), p.judged(game.DealNumber(1002).Deal(), game.Facts{}, mistakes...)
	if task := p.next(); task.Source != OwnGame || task.Puzzle == nil || task.Puzzle.Deal != own.Deal {
		t.Fatalf("first comes %v", task.name())
	}
	for _, want := range []name{exerciseName(newer.ID, 2), exerciseName(newer.ID, 3), exerciseName(older.ID, 2)} {
		exercise, between := p.next(), p.next()
		if exercise.name() != want || exercise.Exercise.Mistake.Move != game.StockClick() || between.Source != NewDeal {
			t.Fatalf("got %v and %v, want %v and a new puzzle", exercise.name(), between.name(), want)
		}
	}
	if _, err := p.store.ResetStatistics(); err != nil || p.first().Source != NewDeal {
		t.Errorf("games outlast the reset: %v", err)
	}
}

func TestAMistakeThatDisagreesWithItsGameIsNoExercise(t *testing.T) {
	p := newPlayer(t)
	illegal := slip(1, 5, coach.DrewPast)
	illegal.Better, _ = game.ParseMoves("wf")
	p.judged(game.DealNumber(7).Deal(), game.Facts{}, illegal, slip(77, 5, coach.DrewPast), slip(0, 5, coach.DrewPast), slip(2, 5, "unheard_of"))
	if task := p.next(); task.Exercise != nil {
		t.Errorf("got %v", task.name())
	}
}

func TestAMissedTaskComesBackUntilItHasBeenLearnt(t *testing.T) {
	p := newPlayer(t)
	p.judged(game.DealNumber(7).Deal(), game.Facts{}, slip(2, 5, coach.DrewPast))
	p.try(p.next(), false)
	for i, step := range []struct {
		wait       time.Duration
		due, found bool
	}{
		{0, true, true}, {time.Hour, false, false}, {day, true, false},
		{-400 * day, true, true}, {0, false, false}, {400 * day, false, false}, // the clock is set back, and put right
		{day, true, true}, {-30 * day, false, false}, {31 * day, false, false}, {6 * day, true, true}, {999 * day, false, false},
	} {
		p.Now = p.Now.Add(step.wait)
		p.restart()
		task := p.first()
		if step.due != (task.Exercise != nil) {
			t.Fatalf("step %d: got %v", i, task.name())
		}
		if step.due {
			p.try(task, step.found)
		}
	}
}

func TestAMissWaitsForFiveOthersAndLeavesRoomForNewOnes(t *testing.T) {
	p := newPlayer(t)
	var sources []Source
	for range 10 {
		task := p.next()
		p.try(task, false)
		sources = append(sources, task.Source)
	}
	if want := []Source{6: TriedBefore, 8: TriedBefore, 9: NewDeal}; !slices.Equal(sources, want) || p.Set[6].name() != p.Set[0].name() {
		t.Errorf("the sources are %v", sources)
	}
}

func TestNothingComesFromAGameInProgressInAnyWindow(t *testing.T) {
	p := newPlayer(t)
	missed := p.next()
	p.try(missed, false)
	deals := []game.Deal{missed.Puzzle.Deal, p.withPuzzle(446).Deal, p.judged(game.DealNumber(7).Deal(), game.Facts{}, slip(2, 5, coach.DrewPast)).Deal}
	deals = append(deals, puzzle.HoldBack.Deals(p.Rules)[:5]...)
	for _, deal := range deals {
		window := store.Open(p.folders, nil)
		t.Cleanup(func() { _ = window.Close() })
		window.Save(game.New(deal, p.Rules).Record())
		window.DealsInProgress() // saves it
	}
	p.Set, p.coming = nil, []game.DealNumber{446}
	tasks := []Task{p.next(), p.next()}
	p.coming = []game.DealNumber{446, 129, 389} // each has the theme
	lesson, err := p.Lesson(t.Context(), puzzle.HoldBack, p.Sitting)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range slices.Concat(tasks, lesson.Puzzles, []Task{{Puzzle: &lesson.Example}}) {
		if slices.Contains(deals, task.Game().Deal()) {
			t.Errorf("got %v", task.name())
		}
	}
}

func TestNothingComesFromADailyDealUntilItsDayIsWon(t *testing.T) {
	rules := game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring}
	today := daily.Deal{Date: daily.First + 3, Kind: daily.Easy}
	var asDaily game.Facts
	today.Mark(&asDaily)
	for name, c := range map[string]struct {
		facts   game.Facts
		dealtIn game.Rules
	}{
		"the daily deal":              {asDaily, rules},
		"by number":                   {game.Facts{Origin: game.ChosenDeal}, rules},
		"that of other rules, chosen": {game.Facts{Origin: game.ChosenDeal}, game.DefaultRules()},
	} {
		p := newPlayer(t)
		p.Rules = rules
		p.judged(today.Number(c.dealtIn).Deal(), c.facts, slip(2, 5, coach.DrewPast))
		if task := p.first(); task.Source == OwnGame {
			t.Errorf("%s: got %v", name, task.name())
		}
		won := game.Record{Rules: rules, Deal: today.Number(rules).Deal()}
		today.Mark(&won.Facts)
		won.Moves = solver.Solve(t.Context(), game.NewPosition(won.Deal, rules), solver.Limits{Nodes: 1e6}).Moves
		p.finish(won)
		p.Rules = game.DefaultRules() // no puzzle from the win comes before the exercise
		if task := p.first(); task.Exercise == nil {
			t.Errorf("%s: with the day won, got %v", name, task.name())
		}
	}
}

func TestALessonHasNewPuzzlesUntilItsDealsAreSpent(t *testing.T) {
	p := newPlayer(t)
	var names []name
	for taken := range 3 {
		lesson, err := p.Lesson(t.Context(), puzzle.ChooseKing, p.Sitting)
		if err != nil || lesson.Example.Theme() != puzzle.ChooseKing || len(lesson.Puzzles) != PuzzlesInALesson {
			t.Fatalf("%+v, %v", lesson, err)
		}
		for _, task := range lesson.Puzzles {
			if task.Puzzle.Theme() != puzzle.ChooseKing || task.Rated() != (taken < 2) || task.Puzzle.Deal == lesson.Example.Deal {
				t.Errorf("the lesson, taken %d times before, has %v", taken, task.subject())
			}
			p.try(task, true)
			names = append(names, task.name())
		}
	}
	if !slices.Equal(names[6:], names[:3]) || len(p.results().Ratings) != 7 {
		t.Errorf("got %v", names)
	}
}

func TestMistakesLeadToLessonsThatTheRulesHave(t *testing.T) {
	rules, drawOne := game.DefaultRules(), game.Rules{Draw: game.DrawOne}
	if theme, _ := LessonForHabit(coach.StockOrder, rules); theme != puzzle.CountStock {
		t.Errorf("got %q", theme)
	}
	for kind, rules := range map[coach.Kind]game.Rules{coach.StockOrder: drawOne, coach.GaveUp: rules} {
		if theme, found := LessonForHabit(kind, rules); found {
			t.Errorf("%v leads to %q", kind, theme)
		}
	}
	split, _ := puzzle.SplitRun.Among(puzzle.On(puzzle.SplitRun.Deals(rules)[0], rules))
	if theme, _ := LessonForMistake(coach.Mistake{Better: split.Solution}, split.Start, rules); theme != puzzle.SplitRun {
		t.Errorf("%v leads to %q", split.Solution, theme)
	}
}

func TestLookingStopsWhenNoTaskIsWanted(t *testing.T) {
	p := newPlayer(t)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := p.Next(stopped, p.Sitting); err == nil {
		t.Error("no error")
	}
}

func TestTriesTravelInTheExport(t *testing.T) {
	p, other := newPlayer(t), newPlayer(t)
	missed := p.next()
	p.try(missed, false)
	p.try(p.next(), true)
	var export bytes.Buffer
	if err := p.store.Export(&export); err != nil {
		t.Fatal(err)
	}
	if _, err := other.store.Import(&export); err != nil || !slices.Equal(other.results().Ratings, p.results().Ratings) || other.next().name() != missed.name() {
		t.Errorf("the other device has %v, %v", other.results().Ratings, err)
	}
}

func copySample(t *testing.T, sample, to string) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", sample))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o700)
	}
	if err == nil {
		err = os.WriteFile(to, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAnOlderReleasesTriesAreKeptOnceAndTheirFileIsLeft(t *testing.T) {
	p := newPlayer(t)
	path := filepath.Join(p.folders.State, olderFile)
	sample := copySample(t, olderFile, path)
	for range 2 {
		p.results()
		p.restart()
	}
	if text, err := os.ReadFile(path); err != nil || !bytes.Equal(text, sample) || os.Remove(path) != nil {
		t.Errorf("the file is now %q, %v", text, err)
	}
	if s := p.results().standings[exerciseName("0123456789abcdef", 7)]; !s.missed || s.finds != 1 || s.turn != 1 || s.last.Day() != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestOlderTriesAreReadAsAnEditorLeavesThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), olderFile)
	sample := copySample(t, olderFile, path)
	want := olderTries(path)
	rubbish := []byte("\x00[\nnull\n" + `{"game":"a\tb","at":1}` + "\n")
	if err := os.WriteFile(path, slices.Concat([]byte("\uFEFF"), bytes.ReplaceAll(sample, []byte("\n"), []byte("\r\n")), rubbish), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := olderTries(path); len(want) != 2 || len(got) != 2 || got[0].Subject != want[0].Subject {
		t.Errorf("got %v", got)
	}
}

func TestTheFirstFormatOfTriesIsReadForEver(t *testing.T) {
	p := newPlayer(t)
	copySample(t, "history-1-tries.txt", filepath.Join(p.folders.Config, "history.txt"))
	p.restart()
	r := p.results()
	if !slices.Equal(r.Ratings, []Rating{1000, 1020, 1016}) || r.In(puzzle.ChooseKing) != (Score{0, 1}) || !r.standings[exerciseName("0123456789ABCDEF", 7)].missed {
		t.Errorf("got %+v", r)
	}
}
