package app

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/player/progress"
	"harpan/internal/testdeals"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// sitCoached is sitAtTops with the coach at work.
func sitCoached(t testing.TB) *player {
	p := open(t, books.Setup{Folders: newFolders(t), Judge: progress.Judge}).start()
	return p.deal(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H TD"), game.DefaultRules())
}

func (p *player) overview() progress.Overview {
	p.t.Helper()
	games, err := p.ledger().Games(game.DefaultRules())
	if err != nil {
		p.t.Fatal(err)
	}
	return games.Overview()
}

func TestGamesAreJudgedAsTheyEndHoweverQuicklyTheyFollow(t *testing.T) {
	p := sitCoached(t)
	p.time.HoldWork(true)
	for n := range game.DealNumber(3) {
		p.line("d").deal((n + 1).Deal(), game.DefaultRules())
	}
	if o := p.overview(); o.Unjudged != 3 {
		t.Fatalf("play has waited for the coach: %+v", o)
	}
	p.time.HoldWork(false)
	p.time.Advance(time.Second)
	if o := p.returns().overview(); o.Unjudged != 0 || o.Judged != 3 {
		t.Errorf("got %+v", o)
	}
}

func TestAskingForHelpIsNotGivingUp(t *testing.T) {
	left := sitCoached(t).line("1f").settle().do(play.NewDeal, play.Confirm).settle().overview()
	p := sitCoached(t).line("1f").settle().do(play.Watch, play.Confirm)
	p.Interrupt()
	helped := p.settle().overview()
	if len(helped.Helped.Games) != 1 || helped.Helped.Mistakes != 0 || left.Own.Mistakes != 1 {
		t.Errorf("help costs %+v, and leaving %+v", helped, left)
	}
	if record.EndedByHelp.Of(p.Game().Facts) {
		t.Error("the game that goes on is marked as ended")
	}
}
