package app

import (
	"slices"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/store"
	"harpan/internal/player/practice"
	"harpan/internal/player/progress"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/modes"
)

// puzzles serves the first puzzle with a goal on a deal, and returns what is reported of it.
func (p *player) puzzles(deal game.DealNumber, aim puzzle.Aim) (reported *[]bool) {
	all := puzzle.On(deal.Deal(), game.DefaultRules())
	task := practice.Task{Puzzle: &all[slices.IndexFunc(all, func(q puzzle.Puzzle) bool { return q.Goal.Aim == aim })]}
	reported = new([]bool)
	round := modes.Round{Host: p.stage, Tasks: []practice.Task{task}, Rating: practice.FirstRating, Leave: p.stage.Resume, NewDeal: p.Deals.newDeal}
	round.Attempted = func(_ practice.Task, solved bool) { *reported = append(*reported, solved) }
	round.Start()
	p.Screen.Redraw()
	return reported
}

// onTheTable returns the puzzle that has just been served.
func (p *player) onTheTable() puzzle.Problem {
	p.t.Helper()
	problem, found := puzzle.Pose(p.drawn.Game.Position().View())
	if !found || p.drawn.Task == "" {
		p.t.Fatalf("there is no puzzle on the table; the screen says:\n%s", p.words())
	}
	return problem
}

func (p *player) solves() *player {
	p.t.Helper()
	return p.moves(p.onTheTable().Solution).settle().sees("Solved!")
}

// followsArrows presses the button through an answer.
func (p *player) followsArrows() *player {
	for p.drawn.Pointing.Move.Count > 0 {
		p.press("button.play_hint").time.Advance(10 * time.Second)
	}
	return p
}

func (p *player) tries() []store.Try {
	p.t.Helper()
	tries, err := p.store.Tries()
	if err != nil {
		p.t.Fatal(err)
	}
	return tries
}

func TestAPuzzleSaysAtOnceThatItsGoalHasSlippedAndTakesThatMoveBack(t *testing.T) {
	p := sit(t)
	reported := p.puzzles(431, puzzle.TurnUp)
	start := p.drawn.Game.MoveCount()
	p.sees("Turn up a face-down card.").doesNotSee("king").line("42 d d wf d").doesNotSee("out of reach")
	p.line("w4").sees("out of reach").isAt(start + 6).line("d").isAt(start + 6)
	p.time.Advance(time.Second)
	p.isAt(start+5).do(play.Undo, play.Undo, play.Undo, play.Undo).doesNotSee("out of reach").isAt(start + 1)
	p.line("d d d d d w4 34x10").sees("Solved! The king of diamonds needs the empty column", "Rating 996 (–4)", "[Done]")
	if !slices.Equal(*reported, []bool{false}) {
		t.Errorf("reported %v", *reported)
	}
}

func TestAnotherWayToTheGoalIsAsGood(t *testing.T) {
	p := sit(t)
	reported := p.puzzles(431, puzzle.TurnUp)
	p.line("d 42 d d d d w4 34x10").sees("Solved!", "Rating 1036 (+36)")
	if !slices.Equal(*reported, []bool{true}) {
		t.Errorf("reported %v", *reported)
	}
}

func TestAMoveThatWouldShowAnUnseenCardIsAMissAndIsNotMade(t *testing.T) {
	p := sit(t)
	for deal := game.DealNumber(1); p.drawn.Task == ""; deal++ {
		if all := puzzle.On(deal.Deal(), game.DefaultRules()); len(all) > 0 && slices.Contains(all[0].Start.Cards(game.Stock), game.NoCard) {
			reported := p.puzzles(deal, puzzle.TurnUp)
			p.sees("without drawing new cards").line("d").sees("would show a new card")
			if p.drawn.Game.Position().View() != all[0].Start || !slices.Equal(*reported, []bool{false}) {
				t.Errorf("the stock was drawn, or %v was reported", *reported)
			}
		}
	}
}

func TestTheOtherGoalsCountDownAndFinishThemselves(t *testing.T) {
	p := sit(t)
	p.puzzles(509, puzzle.MoreCards)
	solution := p.sees("Get 3 more cards").onTheTable().Solution
	p.moves(solution[:len(solution)-1]).sees("Get one more card").moves(solution[len(solution)-1:]).sees("Solved!")
	p.puzzles(58, puzzle.Win)
	if p.sees("Win the game").line("C2 w2 w5").sees("Solved!").drawn.Game.Position().OnFoundations() != game.DeckSize {
		t.Error("the obvious rest is not played")
	}
	p.hasCounted(0, 0, 0)
}

func TestTheAnswerIsShownStepByStepWithItsPointAndIsAMiss(t *testing.T) {
	p := sit(t)
	reported := p.puzzles(431, puzzle.TurnUp)
	start := p.drawn.Game.MoveCount()
	p.line("d").press("retry.show").isAt(start).sees("The king of diamonds needs the empty column, not the king of clubs.")
	if p.drawn.Stock == nil {
		t.Error("there is no strip of the seen stock")
	}
	p.line("d").isAt(start).line("42").sees("Draw until the king of diamonds is on top").press("button.play_hint").isAt(start + 2)
	p.time.Advance(10 * time.Second)
	p.isAt(start + 6).followsArrows().isAt(start + 8).sees("Rating 996")
	if !slices.Equal(*reported, []bool{false}) {
		t.Errorf("reported %v", *reported)
	}
}

func TestPracticeNeverRunsOutAndBringsBackTheMissed(t *testing.T) {
	p := sit(t).line("d")
	waiting := p.Game().Record()
	p.Practice.Start()
	p.settle().solves().sees("Rating 1020 (+20)").press("button.next")
	missed := p.drawn.Game.Position()
	p.press("retry.show").followsArrows().press("button.next").solves().press("button.stop").sees("You found 2 of 3", "will come back")
	if p.drawn.Aside || p.Game().Facts.ID != waiting.ID || p.Game().MoveCount() != 1 || len(p.past()) != 0 || len(p.tries()) != 3 {
		t.Error("practising has touched the game in progress or the history")
	}
	p = p.returns()
	p.Practice.Start()
	if p.settle().drawn.Game.Position() != missed {
		t.Fatal("the missed puzzle does not come back after a new start")
	}
	p.solves().doesNotSee("Rating")
}

func TestTheNextPuzzleFollowsRulesThatWereJustChanged(t *testing.T) {
	p := sit(t)
	p.Practice.Start()
	p.settle().solves()
	p.Settings.Change(func(prefs *store.Preferences) { prefs.Draw = game.DrawOne })
	if p.press("button.next").settle().onTheTable().Start.Rules().Draw != game.DrawOne {
		t.Error("the puzzle is of the old rules")
	}
}

func TestOwnMistakesAreServedUnratedBetweenPuzzles(t *testing.T) {
	p, played := buryAces(t)
	judgement, err := progress.Judge(t.Context(), played)
	if err != nil {
		t.Fatal(err)
	}
	p.ledger().Keep(played, judgement)
	p.Practice.Start()
	p.settle().sees("Find a better move").attempts("wf").sees("Yes").doesNotSee("Rating").do(play.Onward)
	p.solves().sees("Rating 1020").do(play.Onward).sees("Find a better move")
}

func TestEveryLessonHasATipAnExampleAndThreePuzzles(t *testing.T) {
	p := sit(t)
	for i, theme := range puzzle.Themes(game.DefaultRules()) {
		p.Practice.Lesson(theme)
		p.sees(p.Settings.Say().Theme(theme))
		if theme.Gain() > 0 {
			p.sees("is worth about")
		}
		p.do(play.Confirm).settle().sees("Turn up").press("retry.show").followsArrows().sees("Now try three yourself").doesNotSee("Rating")
		for _, number := range []string{"1 of 3", "2 of 3", "3 of 3"} {
			if got := p.press("button.next").sees(number).onTheTable().Theme(); got != theme {
				t.Errorf("the lesson on %v has a puzzle on %v", theme, got)
			}
			p.solves()
		}
		if p.press("button.done").sees("You found 3 of 3").drawn.Aside || len(p.tries()) != 3*(i+1) {
			t.Errorf("after the lesson on %v there are %d tries", theme, len(p.tries()))
		}
	}
}

func TestAMistakeInAReviewLeadsToItsLessonAndBack(t *testing.T) {
	rules := game.DefaultRules()
	overlooked, _ := puzzle.SplitRun.Among(puzzle.On(puzzle.SplitRun.Deals(rules)[1], rules))
	p := sit(t).deal(overlooked.Deal, rules).moves(overlooked.Moves).line("d d d d d d d d d d d d d d d d d d d d d d d d d d")
	played := p.Game().Record()
	p.Deals.begin(p.books.Dealer.Next())
	p.reviews(played)
	for range len(p.drawn.Review.MistakesAhead()) + 1 {
		if !p.drawn.Can(play.LearnThis) {
			p.do(play.NextMark)
		}
	}
	at := p.drawn.Game.MoveCount()
	p.do(play.LearnThis).sees("is worth about").do(play.Confirm).settle().sees("Turn up").press("button.stop")
	if p.isAt(at).drawn.Review == nil {
		t.Error("the lesson does not lead back to the review")
	}
}
