package game

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

// gameWithLinks plays four draws, of which the second and third are undone together.
func gameWithLinks(t *testing.T) *Game {
	t.Helper()
	g, d := New(DealNumber(4711).Deal(), DefaultRules()), StockClick()
	if err := errors.Join(g.PlayLinked(d), g.Play(d), g.PlayLinked(d), g.Play(d)); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestLinkedMovesAreUndoneAndRedoneTogether(t *testing.T) {
	g := gameWithLinks(t)
	var stops []int
	for g.Undo() {
		stops = append(stops, g.MoveCount())
	}
	for g.Redo() {
		stops = append(stops, g.MoveCount())
	}
	if want := []int{3, 1, 0, 1, 3, 4}; !slices.Equal(stops, want) {
		t.Errorf("stopped after %v moves, want %v", stops, want)
	}
}

func TestOnlyALegalMoveForgetsWhatCouldBeRedone(t *testing.T) {
	g := gameWithLinks(t)
	g.Seek(1)
	if err := g.Play(movesOf(t, "33")[0]); !errors.Is(err, SamePile) || !g.CanRedo() || g.MoveCount() != 1 {
		t.Errorf("after an illegal move: error %v, %d moves, can redo: %v", err, g.MoveCount(), g.CanRedo())
	}
	if err := g.Play(StockClick()); err != nil || g.CanRedo() || g.MoveCount() != 2 {
		t.Errorf("after a legal move: error %v, %d moves, can redo: %v", err, g.MoveCount(), g.CanRedo())
	}
}

func TestSeekStaysWithinTheHistory(t *testing.T) {
	g := gameWithLinks(t)
	for to, want := range map[int]int{-1: 0, 2: 2, 99: 4} {
		g.Seek(to)
		if g.MoveCount() != want || g.Position().Len(Waste) != 3*want {
			t.Errorf("Seek(%d) goes to move %d, want %d", to, g.MoveCount(), want)
		}
	}
}

func TestUndoDoesNotTurnBackTheClock(t *testing.T) {
	g := gameWithLinks(t)
	g.Facts.Played = time.Minute
	g.Undo()
	if g.Facts.Played != time.Minute {
		t.Errorf("the clock shows %v", g.Facts.Played)
	}
}

func TestEachGameHasItsOwnID(t *testing.T) {
	if a, b := gameWithLinks(t).Facts.ID, gameWithLinks(t).Facts.ID; a == b {
		t.Errorf("two games have the id %q", a)
	}
}

func TestARecordResumesTheSameGame(t *testing.T) {
	g := gameWithLinks(t)
	g.Facts.UsedUndo = g.Undo()
	if resumed, err := Resume(g.Record()); err != nil || !reflect.DeepEqual(resumed, g) {
		t.Errorf("resumed %+v, want %+v; error %v", resumed, g, err)
	}
}

func TestResumeStopsAtAnIllegalMove(t *testing.T) {
	g, err := Resume(Record{Rules: DefaultRules(), Deal: DealNumber(4711).Deal(), Moves: movesOf(t, "d d Cf d"), Cursor: 4})
	if !errors.Is(err, SamePile) || err.Error() != `move 3 "Cf" is illegal: the card is already on that pile` || g.MoveCount() != 2 {
		t.Errorf("%d moves played; error %v", g.MoveCount(), err)
	}
	if _, err := Resume(Record{Rules: DefaultRules()}); err == nil {
		t.Error("a record without a deal was resumed")
	}
}

func TestImagineTakesOnlyTheUnseenCards(t *testing.T) {
	view := gameWithLinks(t).Position().View()
	unseen := view.Unseen()
	for name, order := range map[string][]Card{
		"too few":     unseen[1:],
		"too many":    slices.Concat(unseen, unseen[:1]),
		"one twice":   slices.Concat(unseen[1:], unseen[1:2]),
		"a seen card": slices.Concat(unseen[1:], []Card{view.Top(Waste)}),
		"no card":     slices.Concat(unseen[1:], []Card{NoCard}),
	} {
		if _, err := view.Imagine(order); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestALongGameComesBackToEveryPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	g := New(DealNumber(4711).Deal(), Rules{Draw: DrawOne, Scoring: Standard})
	passed := []Position{g.Position()}
	for range 2000 {
		if random.IntN(20) == 0 {
			g.Seek(len(passed) - 1 - random.IntN(markEvery))
		} else {
			moves := g.Position().LegalMoves()
			next, _ := g.Position().Apply(moves[0])
			passed = append(passed[:g.MoveCount()+1], next)
			_ = g.Play(moves[0]) // a failure shows below
		}
		if g.Position() != passed[g.MoveCount()] {
			t.Fatalf("the position after %d moves has changed", g.MoveCount())
		}
	}
	if len(passed) < 3*markEvery {
		t.Errorf("the game has only %d moves", len(passed))
	}
}
