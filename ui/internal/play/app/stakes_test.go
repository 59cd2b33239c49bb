package app

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
)

var costlyCommands = []play.Command{play.NewDeal, play.Restart, play.CanWin, play.Watch, play.Review}

func TestWhateverEndsALiveGameAsksEveryTime(t *testing.T) {
	p := sit(t)
	p.Settings.Change(func(p *store.Preferences) { p.PeekExplained = true }) // as an earlier Harpan left it
	for i, command := range append(costlyCommands, costlyCommands...) {
		p.deal(game.DealNumber(i+1).Deal(), game.DefaultRules()).line("d")
		p.do(command).sees("without a win", "52 kr is taken from your bank").decline().practises(false)
		p.hasCounted(i, 0, store.Kronor(-52*i))
		p.do(command, play.Confirm).hasCounted(i+1, 0, store.Kronor(-52*(i+1)))
	}
}

func TestCostWithoutMoneyIsALoss(t *testing.T) {
	p := sit(t).deal(game.DealNumber(1).Deal(), game.Rules{Draw: game.DrawOne, Scoring: game.Standard})
	p.line("d").do(play.CanWin).sees("The game counts as lost.").doesNotSee("kr")
}

func TestNothingAsksWhereNothingIsAtStake(t *testing.T) {
	for _, command := range costlyCommands {
		p := sitAtTops(t)
		if p.drawn.Can(command) { // before the first move
			p.do(command).isNotAsked()
		}
		p.getStuck()
		p.do(command).isNotAsked()
		p.Deals.PlayAgain(game.New(game.DealNumber(5).Deal(), onePass).Record())
		p.time.Advance(0)
		p.do(play.CanWin).line("d").practises(true).do(command).isNotAsked()
	}
}

func TestHelpAsksBeforeItSpoilsAnUnplayedDaily(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(p.today())
	p.settle().do(play.CanWin).sees("daily deal").decline().practises(false)
	p.do(play.CanWin, play.Confirm, play.NewDeal).Deals.OpenDaily(p.today())
	p.settle().practises(true).hasCounted(0, 0, 0)
}

func TestRestartSaysThatTheReplayIsPractice(t *testing.T) {
	sitAtTops(t).line("1f").do(play.Restart).sees("47 kr", "is practice").do(play.Confirm).practises(true)
}

func TestGameThatOnlyNeedsFinishingIsWonHoweverItIsLeft(t *testing.T) {
	ways := map[string]func(*player){
		"new deal":   func(p *player) { p.do(play.NewDeal) },
		"restart":    func(p *player) { p.do(play.Restart) },
		"review":     func(p *player) { p.do(play.Review) },
		"watch":      func(p *player) { p.do(play.Watch).Interrupt() },
		"can win":    func(p *player) { p.do(play.CanWin).sees("can still be won").do(play.NewDeal) },
		"by number":  func(p *player) { p.Deals.OpenDeal(7) },
		"daily":      func(p *player) { p.Deals.OpenDaily(p.today()) },
		"play again": func(p *player) { p.Deals.PlayAgain(p.input("won-deal-21.txt")) },
		"paste":      func(p *player) { r := p.input("won-deal-21.txt"); r.Cursor = 3; _ = p.Opener.Open(r) },
	}
	for name, leave := range ways {
		t.Run(name, func(t *testing.T) {
			p := sit(t)
			r := p.input("only-needs-finishing.txt")
			leave(p.deal(r.Deal, r.Rules).moves(r.Moves)) // before any analysis has run
			p.settle().hasCounted(1, 1, 208)
			p.returns().doesNotSee("last game")
		})
	}
}

func TestClockStandsStillAtADeadEnd(t *testing.T) {
	p := sit(t)
	p.getStuck()
	p.sees("dead end", "[Restart]", "[New deal]")
	before := p.Game().Facts.Played
	p.time.Advance(time.Minute)
	if p.Game().Facts.Played != before {
		t.Errorf("the clock went from %v to %v", before, p.Game().Facts.Played)
	}
	p.do(play.Undo).doesNotSee("dead end")
}

func TestWinBookedJustBeforeTheEndIsMentionedOnce(t *testing.T) {
	p := sit(t)
	p.moves(p.winnable())
	if !p.drawn.Celebrating {
		t.Fatal("there is no cascade")
	}
	p = p.returns().sees("You won your last game. It paid 208 kr.").hasCounted(1, 1, 208)
	p.returns().doesNotSee("last game")
}

func TestDealThatWasSeenThroughIsPractice(t *testing.T) {
	p := sit(t)
	if err := p.Opener.Open(p.input("won-deal-21.txt")); err != nil || p.drawn.Review == nil {
		t.Fatalf("no review: %v", err)
	}
	p = p.do(play.CloseReview).returns()
	p.Deals.OpenDeal(21)
	p.settle().practises(true)
	p.Deals.OpenDeal(22)
	p.settle().practises(false)
}

func TestDailyThatWasSeenInAnothersGameIsPractice(t *testing.T) {
	friend := sit(t)
	friend.Deals.OpenDaily(friend.today())
	theirs := friend.settle().line("d d").Game().Record()
	for _, look := range []func(*player){func(p *player) { p.Reviews.Open(theirs) }, func(p *player) { _ = p.Opener.Open(theirs) }} {
		p := sit(t)
		look(p)
		p.settle().do(play.Confirm, play.NewDeal).Deals.OpenDaily(p.today())
		p.settle().practises(true)
	}
}

func TestTwoWindowsCountADealOnce(t *testing.T) {
	first := sit(t)
	second := sitAt(t, first.setup.Folders)
	for _, p := range []*player{first, second} {
		p.Deals.OpenDeal(4711)
		p.settle().line("d").practises(false)
	}
	first.do(play.NewDeal, play.Confirm)
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	second.time.Advance(3 * time.Second)
	second.practises(true).sees("another window")
	second.do(play.NewDeal).isNotAsked().hasCounted(1, 0, -52)
	if second.drawn.Bank != -52 {
		t.Errorf("the second window shows %d kr", second.drawn.Bank)
	}
}

func TestGameEndedByHelpIsListedOnceAcrossARestart(t *testing.T) {
	p := sitAtTops(t).line("d").do(play.CanWin, play.Confirm).returns().do(play.NewDeal)
	if games := p.past(); len(games) != 1 {
		t.Errorf("the history has %d games", len(games))
	}
}

func TestBankIncludesACountedGameThatHasBegun(t *testing.T) {
	p := sitAtTops(t)
	for _, step := range []struct {
		act  func()
		want store.Kronor
	}{{func() {}, 0}, {func() { p.line("1f") }, -47}, {func() { p.do(play.Restart, play.Confirm) }, -47}, {func() { p.line("1f 2f") }, -47}} {
		step.act()
		if p.drawn.Bank != step.want {
			t.Fatalf("the bank shows %d kr, want %d", p.drawn.Bank, step.want)
		}
	}
}
