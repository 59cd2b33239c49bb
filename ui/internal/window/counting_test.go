package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/internal/engine/solver"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/play/books"
)

func (p *player) hasCounted(games, wins int, bank store.Kronor) {
	p.tb.Helper()
	past := p.statistics()
	if s, kronor := past.Counted(), store.Kronor(past.Bank().Total); s.Games != games || s.Wins != wins || kronor != bank {
		p.tb.Fatalf("%d games, %d wins and %d kr are counted, want %d, %d and %d", s.Games, s.Wins, kronor, games, wins, bank)
	}
}

func TestClockRunsOnlyWhileTheGameIsPlayed(t *testing.T) {
	p := sitAtTops(t)
	p.time.Advance(time.Minute) // before the first move
	p.key(fyne.KeyD)
	p.time.Advance(3 * time.Second)
	p.Play.Input.SetAway(true)
	p.time.Advance(time.Hour)
	p.Play.Input.SetAway(false)
	p.do("action.how_to")
	p.time.Advance(time.Hour)
	p.key(fyne.KeyEscape, fyne.KeyU)
	p.time.Advance(2 * time.Second)
	clockIsRight := func(p *player) {
		p.sees("Time, 0 minutes") // as a screen reader has it
		if shown := p.scene.Game.Facts.Played.Truncate(time.Second); shown != 5*time.Second {
			t.Errorf("the clock shows %v, want 5s", shown)
		}
	}
	clockIsRight(p)
	clockIsRight(p.returns())
}

func TestIdleTableAsksForNoFrames(t *testing.T) {
	p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Phone = true })
	p.key(fyne.KeyD)
	p.time.Advance(time.Second)
	before := p.words()
	p.time.Advance(10 * time.Second)
	if p.time.Animating() || strings.Replace(p.words(), "0:11", "0:01", 1) != before {
		t.Errorf("more than the clock changed:\n%s", p.words())
	}
	p.Play.Input.SetAway(true)
	if !p.time.Idle() {
		t.Error("something is still waiting to run in the background")
	}
}

func TestNextStartContinuesTheGame(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("1f 45 d")
	p.key(fyne.KeyU)
	p = p.returns()
	if p.sheets.Top() != nil {
		t.Error("the window opened on a dialog")
	}
	p.key(fyne.KeyY)
	p.hasPlayed("1f 45 d")
	p.screenEqualsGame()
	p.hasCounted(0, 0, 0)
}

func TestLeavingAsksAndBooksOnce(t *testing.T) {
	p := sitAtTops(t)
	p.do("action.new") // an untouched deal costs nothing
	p.hasCounted(0, 0, 0)

	p = sitAtTops(t)
	p.dragLine("1f")
	p.do("action.restart")
	p.sees("Leave this game?", "–47 kr")
	p.choose("Keep playing")
	p.hasPlayed("1f")
	p.choose("Menu", "Restart", "Restart")
	p.sees("practice", "Bank, –47 kr")
	p.dragLine("1f 2f")
	p.choose("New deal", "New deal")
	p.returns().hasCounted(1, 0, -47)
}

func TestFinishWinsWithTheTimeBonus(t *testing.T) {
	p := sit(t)
	moves := p.winnable(game.Rules{Draw: game.DrawThree, Scoring: game.Standard})
	for ; shortcuts.Finish(p.game().Position()) == nil; moves = moves[1:] {
		p.doesNotSee("Finish")
		p.drag(moves[0])
	}
	p.time.Advance(100 * time.Second)
	p.key(fyne.KeyTab, fyne.KeySpace)
	p.hasCounted(1, 1, 0) // before the cascade has even begun
	p.time.Advance(4 * time.Second)
	p.doesNotSee("You won!")
	p.tap(p.at(game.Stock, 0))
	p.sees("You won!", "Time bonus, +7,000", "Time, 1:40")
	p.key(fyne.KeyEscape, fyne.KeyU)
	p.screenEqualsGame()
	p = p.returns()
	if p.game().MoveCount() != 0 {
		t.Error("the next start opened on the won game")
	}
	p.hasCounted(1, 1, 0)
}

func TestCascadeEndsByItself(t *testing.T) {
	p := sit(t)
	p.dragAll(p.winnable(drawOne))
	p.settle()
	p.sees("You won!", "Bank, +208 kr")
	p.screenEqualsGame()
}

func TestChangedRulesNeverSpoilTheGame(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("d")
	p.choose("Menu", "Settings", "Draw 1", "Done")
	p.sees("without a win, at –52 kr", "Vegas · Draw 1 · 3 passes")
	p.choose("Keep playing")
	p.hasPlayed("d")
	if p.game().Rules() != game.DefaultRules() {
		t.Fatal("the game in progress changed its rules")
	}
	p.choose("Menu", "Settings", "Standard", "Done", "New deal now")
	p.hasCounted(1, 0, -52)
	p.choose("Menu", "Settings", "Draw 3", "Done") // nothing is played, so nothing is asked
	if want := (game.Rules{Draw: game.DrawThree, Scoring: game.Standard}); p.game().Rules() != want || p.sheets.Top() != nil {
		t.Errorf("the rules are %+v", p.game().Rules())
	}
}

func TestChosenDealCountsUnlessPlayedBefore(t *testing.T) {
	p := sit(t)
	for _, practice := range []bool{false, true} {
		p.do("action.by_number")
		p.key(fyne.KeyReturn)
		p.sees("Type a number.")
		for _, digit := range "4 711" {
			p.native.Canvas().Focused().TypedRune(digit)
		}
		p.key(fyne.KeyReturn)
		p.settle()
		if p.game().Deal().Number() != 4711 || p.game().Facts.Practice != practice {
			t.Fatalf("deal %d, practice %v", p.game().Deal().Number(), p.game().Facts.Practice)
		}
		p.key(fyne.KeyD, fyne.KeyF2, fyne.KeyReturn, fyne.KeyEscape)
	}
	p.hasCounted(1, 0, -52)
}

func TestWinnableAndDailyDeals(t *testing.T) {
	p := sit(t)
	p.choose("Menu", "Settings", "Deals", "Any winnable", "Done")
	for range 3 {
		p.settle()
		if p.game().Facts.Origin != game.WinnableDeal || solver.Decide(t.Context(), p.game().Start(), solver.Limits{}) != solver.Win {
			t.Fatalf("deal %v cannot be won", p.game().Deal())
		}
		before := p.game().Deal()
		p.key(fyne.KeyF2)
		if p.game().Deal() == before {
			t.Fatal("the next winnable deal was not ready")
		}
	}
	p.choose("Difficulty and deal", "Easy")
	p.settle()
	p.sees("Easy deals")
	p.choose("Today’s deal is waiting")
	p.doesNotSee("2026, won")
	p.choose("Today’s easy deal")
	p.sees("· Easy daily 6 June")
	p.dragAll(solver.Solve(t.Context(), p.game().Start(), solver.Limits{}).Moves)
	p.key(fyne.KeySpace)
	p.settle()
	p.sees("The first day of a streak", "1 of 20 days")
	p.key(fyne.KeyEscape)
	p.doesNotSee("is waiting")
	p.do("action.daily")
	p.sees("6 June 2026, won")
	p.key(fyne.KeyEscape)
	p.do("action.statistics")
	p.choose("Easy dailies")
	p.sees("Unaided wins, 1")
}

func TestSharedGamesNeverDiscardTheOneInProgress(t *testing.T) {
	sender := sitAtTops(t)
	sender.dragLine("1f 45")
	sender.do("action.copy_game")
	shared := sender.setup.App.Clipboard().Content()

	p := sit(t)
	p.key(fyne.KeyD)
	for pasted, want := range map[string]string{
		"hello": "There is no deal or game", "4711 : d 11": "Move 2, 11, breaks the rules.",
		shared[:len(shared)-6]: "The end is missing", shared: "Leave this game?",
	} {
		p.setup.App.Clipboard().SetContent(pasted)
		p.do("action.paste")
		p.sees(want)
		p.key(fyne.KeyEscape)
		p.hasPlayed("d")
	}
	p.setup.App.Clipboard().SetContent(shared)
	p.do("action.paste")
	p.key(fyne.KeyReturn)
	p.hasPlayed("1f 45")
	p.sees("practice")

	p.setup.App.Clipboard().SetContent("4711 : d d")
	p.do("action.paste")
	p.hasPlayed("d d")

	p.setup.App.Clipboard().SetContent(record.Invitation(game.DealNumber(77).Deal(), drawOne))
	p.do("action.paste")
	p.settle()
	if g := p.game(); g.Deal().Number() != 77 || g.Rules() != drawOne || g.Facts.Practice {
		t.Errorf("the invitation gave %v, %+v, %+v", g.Deal(), g.Rules(), g.Facts)
	}
	p.hasCounted(1, 0, -52)
}

func TestHistoryAndReset(t *testing.T) {
	p := sitAtTops(t)
	p.do("action.statistics")
	p.sees("No games yet")
	p.key(fyne.KeyEscape)
	p.dragLine("1f 2f")
	p.choose("New deal", "New deal")
	p.do("action.history")
	p.choose("2 cards up", "Play again")
	p.settle()
	p.sees("The ace of hearts, column 1", "practice")

	p.do("action.statistics")
	p.sees("–42 kr", "0 of 1 won")
	p.choose("Your data", "Reset the bank", "Cancel")
	p.hasCounted(1, 0, -42)
	p.choose("Reset the bank", "Reset")
	p.choose("Details")
	p.sees("The backup is at")
	p.hasCounted(1, 0, 0)
}

func TestDamagedFileIsToldWithoutADialog(t *testing.T) {
	p := sit(t)
	folders := p.setup.Folders
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folders.State, "game.harpan"), []byte("Harpan game, format 1\nid: \x00\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	p = sitAt(t, folders)
	p.sees("The saved game was damaged", "Stock, 24 cards")
	p.choose("OK")
	p.doesNotSee("The saved game was damaged")
	p.returns().doesNotSee("The saved game was damaged")
}
