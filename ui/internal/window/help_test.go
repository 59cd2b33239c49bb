package window

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
)

// blunder plays into a winnable deal until a move loses it, and returns that move's number.
func (p *player) blunder() int {
	for i, m := range p.winnable(game.DefaultRules()) {
		position := p.game().Position()
		for _, other := range position.LegalMoves() {
			next, _ := position.Apply(other)
			if i > 5 && solver.Decide(p.tb.Context(), next, solver.Limits{Nodes: 20_000}) == solver.Loss {
				p.drag(other)
				return i + 1
			}
		}
		p.drag(m)
	}
	p.tb.Fatal("no move loses this deal")
	return 0
}

func TestHintsAreAutoplayAndNeverCoverTheirCards(t *testing.T) {
	for _, size := range []fyne.Size{smallestSize, landscapeSize} {
		p := sit(t).set(func(p *store.Preferences) { p.Animation, p.Language = store.AnimationOff, store.Swedish })
		p.native.Resize(size)
		p.winnable(game.DefaultRules())
		want, _ := adviser.Autoplay(t.Context(), game.New(p.game().Deal(), p.game().Rules()))
		want = want[:min(len(want), 40)]
		for range want {
			p.do("action.hint")
			if !p.notes.At(play.PromptPlace).Visible() {
				t.Fatalf("%v: the hint has no reason", size)
			}
			p.seesEveryRank("a hint")
			p.key(fyne.KeyH)
		}
		p.hasPlayed(game.FormatMoves(want))
		if facts := p.game().Facts; !facts.UsedHints || facts.Practice {
			t.Errorf("after hints the game is %+v", facts)
		}
	}
}

func TestWatchingCountsTheGameAsItStoodAndStopsAtATouch(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("1f")
	p.do("action.watch")
	p.sees("whatever follows is practice")
	p.choose("Let Harpan play")
	p.hasCounted(1, 0, -47)
	p.time.Advance(6 * time.Second)
	played := p.game().MoveCount()
	if played < 4 || played > 10 {
		t.Fatalf("%d moves in six seconds is no speed to follow", played)
	}
	p.tap(p.at(game.Stock, 0))
	p.time.Advance(6 * time.Second)
	if p.game().MoveCount() != played {
		t.Error("the touch did not just stop it")
	}
	p.screenEqualsGame()
}

func TestBackToWinnableAndShowTheWay(t *testing.T) {
	p := sit(t)
	lostAt := p.blunder()
	p.key(fyne.KeyD, fyne.KeyD)
	result := store.Kronor(p.game().Position().Score())
	p.do("action.can_win")
	p.choose("Keep playing")
	p.hasCounted(0, 0, 0)
	p.do("action.can_win")
	p.choose("Look and answer")
	p.sees("can no longer be won")
	p.choose("Undo until winnable")
	if p.game().MoveCount() != lostAt-1 {
		t.Fatalf("back at move %d, but move %d lost", p.game().MoveCount(), lostAt)
	}
	p.choose("Show the way")
	p.drag(p.scene.Pointing.Move)
	for !p.game().Position().Won() {
		p.choose("Next")
	}
	p.hasCounted(1, 0, result)
}

func TestAlwaysCheckingIsCountedApart(t *testing.T) {
	p := sit(t)
	p.choose("Menu", "Settings", "Playing", "Always show", "Done", "Done")
	p.blunder()
	p.settle()
	p.sees("cannot be won")
	p.choose("Undo until winnable")
	p.settle()
	p.sees("· can be won")
	p.choose("New deal", "New deal")
	if groups := p.statistics().Sets(); len(groups) != 1 || !groups[0].Watched {
		t.Errorf("counted as %+v", groups)
	}
}

func TestReviewMarksTheLosingMoveAndPlaysOn(t *testing.T) {
	p := sit(t)
	lostAt := p.blunder()
	p.key(fyne.KeyD)
	p.choose("New deal", "New deal")
	waiting := p.game().Record()
	p.choose("Menu", "Review the last game")
	p.sees("You, ", "Harpan, ", "At best, +208 kr")
	p.choose("All cards")
	p.sees("could be won until move " + strconv.Itoa(lostAt))
	p.key(fyne.KeyDown)
	p.sees("To keep the win")
	p.screenEqualsGame()
	p.key(fyne.KeyHome, fyne.KeyRight, fyne.KeyD, fyne.KeyBackspace)
	p.sees("Move 2 of", "From here the game can still be won")
	p.screenEqualsGame()
	if p.game().Facts.ID != waiting.ID || p.game().MoveCount() != 0 {
		t.Fatal("the review touched the game that waits")
	}
	p.key(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, lostAt-2)...)
	p.choose("Play on")
	p.sees("can still be won", "practice")
	p.dragAll(solver.Solve(t.Context(), p.game().Position(), solver.Limits{}).Moves)
	if !p.game().Position().Won() || p.statistics().Counted().Wins != 0 {
		t.Error("playing on should win, as practice")
	}
}

func TestDeadEndIsSaidOnlyWhenProven(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation = store.AnimationOff })
	for _, m := range p.winnable(game.DefaultRules()) {
		p.drag(m)
		p.settle()
		p.doesNotSee("dead end")
	}
	p.sheets.CloseAll()
	for n := game.DealNumber(1); !strings.Contains(p.words(), "dead end"); n++ {
		if n > 20 {
			t.Fatal("drawing through twenty deals met no dead end")
		}
		p.deal(n.Deal(), game.Rules{Draw: game.DrawThree, Passes: game.OnePass})
		p.key(slices.Repeat([]fyne.KeyName{fyne.KeyD}, 8)...)
		p.settle()
	}
	p.sees("dead end", "Review")
	p.choose("Undo")
	p.doesNotSee("dead end")
}

func TestSlowWorkShowsProgressAndCanBeCancelled(t *testing.T) {
	p := sitAtTops(t)
	p.time.HoldWork(true)
	p.do("action.hint")
	p.time.Advance(400 * time.Millisecond)
	p.doesNotSee("Thinking")
	p.time.Advance(1200 * time.Millisecond)
	p.sees("Thinking… 0:01")
	p.choose("Cancel")
	p.time.HoldWork(false)
	p.settle()
	if p.scene.Pointing.Move.Count > 0 || p.game().Facts.UsedHints {
		t.Error("the cancelled hint came all the same")
	}
}

func TestTheLastGamesReviewStaysInTheMenuWhileTheNextIsPlayed(t *testing.T) {
	p := sit(t)
	p.dragLine("d")
	last := p.game().Deal()
	p.Play.Input.Do(play.NewDeal)
	p.Play.Input.Do(play.Confirm)
	p.settle()
	p.dragLine("d d")
	p.choose("Menu", "Review")
	p.sees("Review this game")
	p.choose("Review the last game")
	if p.scene.Review == nil || p.scene.Game.Deal() != last || p.game().Facts.Practice {
		t.Errorf("deal %v is shown, and the game in progress is %+v", p.scene.Game.Deal(), p.game().Facts)
	}
}
