package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/player/practice"
	"harpan/internal/testdeals"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/review"
)

// buryAces plays a game whose second and fourth moves each bury an ace for good, and leaves it.
// Sending up the ace of diamonds is a harmless move.
func buryAces(t *testing.T) (*player, game.Record) {
	t.Helper()
	casino := game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.OnePass}
	p := sit(t).deal(testdeals.WithTops(t, "AD 9C 9H 5H 2H 5S 2S AH KC AS KS"), casino).line("d d d d")
	played := p.Game().Record()
	return p.do(play.NewDeal, play.Confirm).settle(), played
}

func (p *player) reviews(r game.Record) *player {
	p.Reviews.Open(r)
	return p.settle()
}

func (p *player) page() review.Page { return p.drawn.Review.Page(p.Settings.Say()) }

func (p *player) isAt(moveCount int) *player {
	p.t.Helper()
	if at := p.drawn.Game.MoveCount(); at != moveCount {
		p.t.Fatalf("the table shows the game after %d moves, want %d", at, moveCount)
	}
	return p
}

// toBuriedAce goes on to the second move of the game from buryAces.
func (p *player) toBuriedAce() *player {
	for p.do(play.NextMistake); p.drawn.Game.MoveCount() != 1; {
		p.do(play.NextMistake)
	}
	return p
}

func (p *player) attempts(line string) *player {
	for move := range strings.FieldsSeq(line) {
		p.line(move).time.Advance(0)
	}
	return p
}

func TestReviewOpensOnItsLessonAndMarksLeadBeforeTheirMoves(t *testing.T) {
	p, played := buryAces(t)
	page := p.reviews(played).page()
	if !strings.HasPrefix(page.Title, "The lesson") || len(page.Figures) != 3 || page.Figures[2].Value == "…" || p.drawn.Stock == nil || p.drawn.Review.ShowsAll() {
		t.Errorf("it opens on %+v", page.Passage)
	}
	lesson := p.drawn.Game.MoveCount()
	page = p.toBuriedAce().page()
	if to := p.drawn.Pointing; to.Played != game.StockClick() || to.Move.String() != "wf" || !strings.Contains(page.Words[0], "ace of hearts") {
		t.Errorf("%+v: %+v", to, page)
	}
	p.do(play.SeeSummary, play.SeeLesson).isAt(lesson)
}

func TestAnyMoveCanBeTriedInAReviewAndLeavesNoTrace(t *testing.T) {
	p, played := buryAces(t)
	waiting := p.Game().Record()
	p.reviews(played).toBuriedAce().attempts("w2").isAt(1).sees("one lower")
	p.time.HoldWork(true)
	p.attempts("wf").isAt(2)
	if p.page().Title != "Weighing your move…" {
		t.Error(p.page().Title)
	}
	p.time.HoldWork(false)
	if page := p.settle().page(); page.Title != "No move is better" || len(page.Ranking) < 3 {
		t.Errorf("%+v", page.Passage)
	}
	p.attempts("d").isAt(3)
	if p.drawn.Concealed == nil || p.drawn.TakesMoves() {
		t.Error("a card that the game had not shown by then can be seen or played")
	}
	p.Back()
	p.isAt(2).do(play.Undo).isAt(1).do(play.CloseReview)
	if p.Game().Facts.ID != waiting.ID || p.Game().MoveCount() != 0 || len(p.past()) != 1 {
		t.Error("trying a move has changed something")
	}
}

func TestOnlyThePlayersOwnGameIsCalledTheirs(t *testing.T) {
	p, played := buryAces(t)
	if whose := p.reviews(played).page().Figures[0].Name; whose != "You" {
		t.Error(whose)
	}
	played.Practice = true // as when playing on in a friend's game
	if whose := p.reviews(played).page().Figures[0].Name; whose != "Result" {
		t.Error(whose)
	}
	if err := p.Opener.Open(p.input("won-deal-21.txt")); err != nil || p.settle().page().Figures[0].Name != "Result" {
		t.Error(p.page().Figures, err)
	}
}

func TestReviewingTheGameInProgressIsNotGivingUp(t *testing.T) {
	p := sitAtTops(t).line("1f").settle().do(play.Review, play.Confirm).settle()
	for _, m := range p.drawn.Review.MistakesAhead() {
		if m.Stopped() {
			t.Errorf("stopping cost %v", m.Cost)
		}
	}
}

func TestTheBestWayCanBeFollowedToTheEndAndPlayedOnFrom(t *testing.T) {
	p := sit(t)
	p.moves(p.winnable()[:3]).settle().do(play.Review, play.Confirm).settle().do(play.SeeAllCards).settle().do(play.SeeBestWay).isAt(3)
	for at := 3; !p.drawn.Game.Position().Won(); at++ {
		want, err := p.drawn.Game.Position().Apply(p.drawn.Pointing.Move)
		p.Go(review.AfterMoves(at + 1))
		if err != nil || p.drawn.Game.Position() != want || !p.drawn.Review.ShowsAll() {
			t.Fatalf("after %d moves the arrow does not lead on: %v", at, err)
		}
	}
	if p.Opener.Shown().Cursor != 3 || p.Game().MoveCount() != 3 {
		t.Error("the way has become part of the game")
	}
	p.Go(review.AfterMoves(10))
	there := p.drawn.Game.Position()
	p.do(play.PlayOn).sees("[Show the way]").practises(true)
	if p.Game().Position() != there {
		t.Error("play goes on from somewhere else")
	}
}

func TestTryAgainHidesTheAnswerJudgesAttemptsAndLeavesNoTrace(t *testing.T) {
	p, played := buryAces(t)
	waiting, booked := p.Game().Record(), len(p.past())
	p.reviews(played).toBuriedAce().do(play.TryAgain).isAt(1).sees("1 of ", "Find a better move").doesNotSee("ace")
	if p.drawn.Pointing.Move.Count > 0 || p.drawn.Review != nil {
		t.Error("the answer is shown")
	}
	p.attempts("d").sees("the move that was played").isAt(2)
	p.time.Advance(time.Second)
	p.isAt(1).attempts("1f").sees("Nothing is lost").do(play.Undo).isAt(1)
	p.attempts("1f wf").sees("Yes").do(play.Onward).sees("2 of ")
	for p.drawn.Review == nil {
		p.do(play.Hint)
	}
	if !p.drawn.Review.Overview() || len(p.past()) != booked || p.Game().Facts.ID != waiting.ID || p.Game().MoveCount() != 0 {
		t.Error("trying again has changed something")
	}
}

func TestEachExerciseIsSettledOnceByItsFirstAttempt(t *testing.T) {
	p, played := buryAces(t)
	ace := practice.Task{Exercise: &practice.Exercise{Record: played, Mistake: p.reviews(played).toBuriedAce().drawn.Review.MistakesAhead()[0]}}
	var found []bool
	round := modes.Round{
		Host: p.stage, Tasks: []practice.Task{ace, ace, ace, ace}, Leave: p.stage.Resume,
		Attempted: func(_ practice.Task, atOnce bool) { found = append(found, atOnce) },
	}
	round.Start()
	p.attempts("wf").sees("Yes!", "the ace of hearts").do(play.Onward)
	p.attempts("d").time.Advance(time.Second)
	p.attempts("wf").do(play.Onward).press("retry.show")
	if p.drawn.Pointing.Move != ace.Exercise.Mistake.Better[0] {
		t.Errorf("it shows %v", p.drawn.Pointing)
	}
	p.attempts("d").isAt(1).attempts("wf").isAt(2).do(play.Onward).sees("4 of 4").Back()
	if !slices.Equal(found, []bool{true, false, false}) || p.drawn.Aside {
		t.Errorf("settled as %v", found)
	}
}
