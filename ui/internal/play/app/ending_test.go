package app

import (
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/grade"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

const (
	deadEndDeal  game.DealNumber = 471694262
	deadEndMoves                 = "d 67 51 51 45 w6 d w5 75x2 73 13x3 71 w7 d d w2 d w3 23x2 2f 32x8 d d w3 w4 w2 w2 42x2 45 4f 6f d d d d d d d d d d d d d"
)

func sitAtADeadEnd(t *testing.T) *player {
	return sit(t).deal(deadEndDeal.Deal(), game.DefaultRules()).line(deadEndMoves).settle()
}

// giveUpOnTheStock uses up the passes, and then follows the hints to the ending.
func (p *player) giveUpOnTheStock() *player {
	for p.Game().Position().Check(game.StockClick()) == nil {
		p.line("d")
	}
	for p.settle().drawn.Prompt.Title == "" {
		p.do(play.Hint)
	}
	return p
}

func TestADeadEndIsAnEndingWithNewDealOneTapAway(t *testing.T) {
	p := sitAtADeadEnd(t).sees("This is a dead end", "3 cards went up. The game cost you 37 kr.").isNotAsked()
	if buttons := p.drawn.Prompt.Buttons; buttons[len(buttons)-1].Label != "action.new" {
		t.Errorf("the main button is %s", buttons[len(buttons)-1].Label)
	}
	p.press("action.sitting").sees("1 game, 0 won", "dead end")
	p.press("ending.why").sees("frees no new card").press("button.ok").sees("dead end")
	p.press("action.new").isNotAsked().settle().hasCounted(1, 0, -37)
	if words := strings.TrimSpace(p.words()); words != "" {
		t.Errorf("over the next deal lies %q", words)
	}
	if p.do(play.ReviewLast).drawn.Review.Record().Deal != deadEndDeal.Deal() {
		t.Error("the menu does not review the last game")
	}
}

func TestUndoLeavesAnEnding(t *testing.T) {
	p := sitAtADeadEnd(t)
	for p.drawn.Can(play.Undo) {
		p.do(play.Undo)
	}
	p.settle().doesNotSee("dead end").practises(false)
}

func TestAnEndingSaysWhetherTheGameCouldHaveBeenWon(t *testing.T) {
	p := sit(t)
	p.winnable()
	moves := p.giveUpOnTheStock().Game().MoveCount()
	p.press("ending.could_win").isNotAsked().sees("moves ago the game could still be won")
	if p.Game().MoveCount() != moves {
		t.Fatal("the answer moved the cards")
	}
	p.press("button.close").settle().sees("went up").doesNotSee("not for the bank").press("friend.copy")
	if !strings.Contains(p.clipboard, "Can you do better?") || strings.Contains(p.clipboard, "practice") {
		t.Errorf("the copied result is %q", p.clipboard)
	}
	p.press("ending.could_win").press("ending.go_back").sees("From here the game can be won", "[Show the way]").practises(true)
}

func TestAnEndingOffersAnEasierDealUntilTheyAreEasy(t *testing.T) {
	p := sitAtADeadEnd(t).press("ending.easier").settle().sees("easy deals").hasCounted(1, 0, -37)
	if grade.Picked.Of(p.Game().Facts) != grade.Easy || p.Settings.Preferences().Deals != store.DealsEasy {
		t.Errorf("the deal is %+v", p.Game().Facts)
	}
	p.getStuck()
	p.sees("dead end").doesNotSee("Easier")
}

func TestTheEndingOfADailyDealOffersAnotherTry(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(daily.Deal{Date: daily.DateHere(p.time.Now())})
	p.settle()
	deal := p.Game().Deal()
	p.giveUpOnTheStock().sees("The day can still be won.").doesNotSee("[Restart]").press("ending.retry_day").settle()
	if p.Game().Deal() != deal || p.Game().MoveCount() != 0 {
		t.Errorf("deal %v is on the table, after %d moves", p.Game().Deal(), p.Game().MoveCount())
	}
}

func TestAGameThatMadeMoneyIsNeverCalledLost(t *testing.T) {
	p := sit(t)
	way := p.winnable()
	for ; p.Game().Position().Score() <= 0; way = way[1:] {
		p.Try(way[0])
	}
	p.settle().do(play.NewDeal).sees("3 kr goes to your bank").doesNotSee("lost").decline()
	done := p.Settings.Open()
	p.Settings.Change(func(p *store.Preferences) { p.Draw = game.DrawOne })
	done()
	p.sees("+3 kr").doesNotSee("lost")
	if words := p.Settings.Say().Outcome(p.Game().Position(), false); !strings.HasPrefix(words, "11 cards went up. You made 3") {
		t.Errorf("its ending says %q", words)
	}
}

func TestAnEndingTellsHowItWentAgainstAFriend(t *testing.T) {
	p, result := sit(t), game.Record{Deal: deadEndDeal.Deal(), Rules: game.DefaultRules()}
	record.SetRival(&result.Facts, record.Result{Cards: 1, Score: -47, Moves: 30})
	if err := p.Opener.Open(result); err != nil {
		t.Fatal(err)
	}
	p.settle().line(deadEndMoves).settle().sees("You beat your friend!").press("ending.compare")
	if _, compares := p.drawn.Dialog.(*play.Comparison); !compares {
		t.Fatal("the results are not side by side")
	}
	p.decline().press("action.new").isNotAsked()
}

func TestAGuideThatWasCutShortIsOfferedAgainOnce(t *testing.T) {
	p := arrive(t, books.Setup{Folders: newFolders(t)}).do(play.Teach, play.Onward).returns()
	p = p.sees("did not get to the end").press("action.teach").doesNotSee("did not get").sees("(1/").returns()
	p.sees("did not get to the end").press("action.teach").press("button.stop").returns().doesNotSee("did not get")
}

func TestTheGuideSpeaksOfAnArrowOnlyWhenThereIsOne(t *testing.T) {
	p := arrive(t, books.Setup{Folders: newFolders(t)}).do(play.Teach, play.Onward).sees("jack, queen and king").do(play.Onward)
	p.line("1f").sees("follow the arrow").line("23")
	if !slices.Contains(p.drawn.Game.Position().LegalMoves(), p.drawn.Pointing.Move) || p.drawn.Pointing.Move.From != game.Stock {
		t.Fatalf("the guide asks for %v", p.drawn.Pointing.Move)
	}
	p.line("1f").sees("use the stock").doesNotSee("arrow")
}
