package play

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
)

var costlyCommands = []Command{NewDeal, Restart, CanWin, Watch, Review}

func TestWhateverEndsALiveGameAsksEveryTime(t *testing.T) {
	p := sit(t)
	p.Change(func(p *store.Preferences) { p.PeekExplained = true }) // as an earlier Harpan left it
	for i, command := range append(costlyCommands, costlyCommands...) {
		p.deal(game.DealNumber(i+1).Deal(), game.DefaultRules()).line("d")
		p.do(command).sees("counts as lost", "52 kr is taken from your bank").decline().practises(false)
		p.hasCounted(i, 0, store.Kronor(-52*i))
		p.do(command, Confirm).hasCounted(i+1, 0, store.Kronor(-52*(i+1)))
	}
}

func TestCostWithoutMoneyIsALoss(t *testing.T) {
	p := sit(t).deal(game.DealNumber(1).Deal(), game.Rules{Draw: game.DrawOne, Scoring: game.Standard})
	p.line("d").do(CanWin).sees("The game counts as lost.").doesNotSee("kr")
}

func TestNothingAsksWhereNothingIsAtStake(t *testing.T) {
	for _, command := range costlyCommands {
		p := sitAtTops(t)
		if p.drawn.Can(command) { // before the first move
			p.do(command).isNotAsked()
		}
		p.getStuck()
		p.do(command).isNotAsked()
		p.PlayAgain(game.New(game.DealNumber(5).Deal(), onePass).Record())
		p.time.Advance(0)
		p.do(CanWin).line("d").practises(true).do(command).isNotAsked()
	}
}

func TestHelpAsksBeforeItSpoilsAnUnplayedDaily(t *testing.T) {
	p := sit(t)
	p.OpenDaily(p.today())
	p.settle().do(CanWin).sees("daily deal").decline().practises(false)
	p.do(CanWin, Confirm, NewDeal).OpenDaily(p.today())
	p.settle().practises(true).hasCounted(0, 0, 0)
}

func TestRestartSaysThatTheReplayIsPractice(t *testing.T) {
	sitAtTops(t).line("1f").do(Restart).sees("47 kr", "is practice").do(Confirm).practises(true)
}

func TestGameThatOnlyNeedsFinishingIsWonHoweverItIsLeft(t *testing.T) {
	ways := map[string]func(*player){
		"new deal":   func(p *player) { p.do(NewDeal) },
		"restart":    func(p *player) { p.do(Restart) },
		"review":     func(p *player) { p.do(Review) },
		"watch":      func(p *player) { p.do(Watch).Interrupt() },
		"can win":    func(p *player) { p.do(CanWin).sees("can still be won").do(NewDeal) },
		"by number":  func(p *player) { p.OpenDeal(7) },
		"daily":      func(p *player) { p.OpenDaily(p.today()) },
		"play again": func(p *player) { p.PlayAgain(p.input("won-deal-21.txt")) },
		"paste":      func(p *player) { r := p.input("won-deal-21.txt"); r.Cursor = 3; _ = p.OpenGame(r) },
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
	p.do(Undo).doesNotSee("dead end")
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
	if err := p.OpenGame(p.input("won-deal-21.txt")); err != nil || p.drawn.Review == nil {
		t.Fatalf("no review: %v", err)
	}
	p = p.do(CloseReview).returns()
	p.OpenDeal(21)
	p.settle().practises(true)
	p.OpenDeal(22)
	p.settle().practises(false)
}

func TestDailyThatWasSeenInAnothersGameIsPractice(t *testing.T) {
	friend := sit(t)
	friend.OpenDaily(friend.today())
	theirs := friend.settle().line("d d").Game().Record()
	for _, look := range []func(*player){func(p *player) { p.ReviewGame(theirs) }, func(p *player) { _ = p.OpenGame(theirs) }} {
		p := sit(t)
		look(p)
		p.do(Confirm, NewDeal).OpenDaily(p.today())
		p.settle().practises(true)
	}
}

func TestTwoWindowsCountADealOnce(t *testing.T) {
	first := sit(t)
	second := sitAt(t, first.setup.Folders)
	for _, p := range []*player{first, second} {
		p.OpenDeal(4711)
		p.settle().line("d").practises(false)
	}
	first.do(NewDeal, Confirm)
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	second.time.Advance(3 * time.Second)
	second.practises(true).sees("another window")
	second.do(NewDeal).isNotAsked().hasCounted(1, 0, -52)
	if second.drawn.Bank != -52 {
		t.Errorf("the second window shows %d kr", second.drawn.Bank)
	}
}

func TestGameEndedByHelpIsListedOnceAcrossARestart(t *testing.T) {
	p := sitAtTops(t).line("d").do(CanWin, Confirm).returns().do(NewDeal)
	if games := p.past(); len(games) != 1 {
		t.Errorf("the history has %d games", len(games))
	}
}

func TestBankIncludesACountedGameThatHasBegun(t *testing.T) {
	p := sitAtTops(t)
	for _, step := range []struct {
		act  func()
		want store.Kronor
	}{{func() {}, 0}, {func() { p.line("1f") }, -47}, {func() { p.do(Restart, Confirm) }, -47}, {func() { p.line("1f 2f") }, -47}} {
		step.act()
		if p.drawn.Bank != step.want {
			t.Fatalf("the bank shows %d kr, want %d", p.drawn.Bank, step.want)
		}
	}
}
