package app

import (
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
)

func friendsResult(deal game.Deal, cards int) string {
	r := record.Result{Cards: cards, Score: game.VegasResult(cards), Time: 252 * time.Second, Moves: 90}
	return record.ResultText("Hej!", r, deal, game.DefaultRules(), record.WordingFor("sv"))
}

func (p *player) paste(words string) *player {
	p.t.Helper()
	r, err := importer.Parse(words, p.Settings.Rules())
	if err == nil {
		err = p.Opener.Open(r)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	p.time.Advance(0)
	return p
}

func (p *player) comparesCards(mine, theirs int) *player {
	p.t.Helper()
	if c, is := p.drawn.Dialog.(*play.Comparison); !is || c.Mine.Position().OnFoundations() != mine || c.Theirs.Cards != theirs {
		p.t.Fatalf("the dialog is %+v, want %d cards beside %d", p.drawn.Dialog, mine, theirs)
	}
	return p
}

func (p *player) hasToBeat(words string) *player {
	p.t.Helper()
	if got := strings.ReplaceAll(p.drawn.ToBeat, "\u00a0", " "); got != words {
		p.t.Fatalf("the mark is %q, want %q", got, words)
	}
	return p
}

var (
	shared = game.DealNumber(4711).Deal()
	oneUp  = "53 d d d w2 w6 wf" // puts one card of it on a foundation
)

func TestALostGameIsCopiedForAFriend(t *testing.T) {
	p := sit(t).deal(shared, game.DefaultRules()).line(oneUp + " d").do(play.Undo)
	p.time.Advance(3 * time.Second)
	p.Results.CopyResult(p.Opener.Shown())
	want := "Harpan: This deal did not come out for me. Can you do better?\n" +
		"My result: 1 of 52 cards, -47 kr, time 0:03, 7 moves, with undo.\n" +
		"Harpan deal 4711 (draw 3, scoring vegas, passes 3, runs any)"
	if p.clipboard != want {
		t.Errorf("copied:\n%s", p.clipboard)
	}
	sit(t).paste(p.clipboard).sees("Your friend reached", "47 kr")
}

func TestADailyResultNamesItsDayAndCountsAsIt(t *testing.T) {
	p := sit(t)
	p.Settings.Change(func(to *store.Preferences) { to.Language = store.Swedish })
	p.paste(record.Invitation(p.today().Number(p.Settings.Rules()).Deal(), p.Settings.Rules())).line("d")
	p.Results.CopyResult(p.Opener.Shown())
	if !strings.Contains(p.clipboard, "6 december 2026") || !strings.Contains(p.clipboard, "Mitt resultat") {
		t.Errorf("copied:\n%s", p.clipboard)
	}
	if friend := sit(t).paste(p.clipboard).hasToBeat("to beat: –52 kr"); friend.Game().Facts.Day != "2026-12-06" {
		t.Errorf("the friend plays %+v", friend.Game().Facts)
	}
}

func TestTheMarkLastsUntilTheGameIsLeft(t *testing.T) {
	p := sit(t).paste(friendsResult(shared, 11)).practises(false).returns().sees("Your friend reached +3 kr")
	p = p.line(oneUp).doesNotSee("Your friend").returns().hasToBeat("to beat: +3 kr")
	p.do(play.NewDeal).sees("Your friend takes this one.").do(play.Confirm).hasCounted(1, 0, -47).isNotAsked().hasToBeat("")
}

func TestOneWhoHasPlayedTheDealSeesBothAtOnce(t *testing.T) {
	cards := shared.Cards()
	unnumbered, _ := game.DealOf(cards[:])
	for _, deals := range [][2]game.Deal{{shared, shared}, {shared, unnumbered}, {unnumbered, shared}} {
		p := sit(t).deal(deals[0], game.DefaultRules()).line(oneUp).do(play.Restart, play.Confirm).line("d").do(play.NewDeal).line("d")
		inProgress := p.Game()
		p.paste(friendsResult(deals[1], 52)).comparesCards(1, 52).decline()
		if p.Game() != inProgress {
			t.Error("looking at the results ended the game in progress")
		}
		p.paste(friendsResult(deals[1], 52)).do(play.Retry, play.Confirm).practises(true).hasToBeat("to beat: a win in 4:12")
	}
}

func TestAResultUnderOtherRulesIsNotCompared(t *testing.T) {
	sit(t).deal(shared, onePass).line("d").do(play.NewDeal, play.Confirm).paste(friendsResult(shared, 11)).isNotAsked().practises(true).hasToBeat("to beat: +3 kr")
}

func TestAResultForTheGameInProgressBecomesItsMark(t *testing.T) {
	p := sit(t).deal(shared, game.DefaultRules()).line(oneUp).paste(friendsResult(shared, 11)).isNotAsked().sees("Your friend")
	if p.returns().practises(false).hasToBeat("to beat: +3 kr").Game().MoveCount() != 7 {
		t.Error("the game did not go on")
	}
}

func TestABoardIsAnnounced(t *testing.T) {
	cards := shared.Cards()
	var piles []string
	for i := range game.Columns {
		piles = append(piles, game.FormatCards(cards[i*(i+1)/2:][:i+1]))
	}
	board := strings.Join(append(piles, game.FormatCards(cards[28:])), "\n")
	p := sit(t).line("d").paste(board).doesNotSee("board").do(play.Confirm).sees("read a board").line("d").doesNotSee("board")
	p.paste(board).sees("That board")
	sit(t).paste(game.FormatCards(cards[:])).doesNotSee("board")
}

func TestTheMarkOutlastsARestartAndNewRules(t *testing.T) {
	p := sit(t).paste(friendsResult(shared, 11))
	done := p.Settings.Open()
	p.Settings.Change(func(to *store.Preferences) { to.Draw = game.DrawOne })
	done()
	if p.settle().Game().Rules() != game.DefaultRules() {
		t.Errorf("the friend's deal is played under %+v", p.Game().Rules())
	}
	p.sees("from the next deal").hasToBeat("to beat: +3 kr").practises(false)
	p.line(oneUp).do(play.Restart, play.Confirm).practises(true).hasToBeat("to beat: +3 kr")
}

func TestAnEndingIsCopiedAsItWasCountedEvenAfterItsReview(t *testing.T) {
	p := sitAtADeadEnd(t).do(play.Review, play.CloseReview).hasCounted(1, 0, -37).press("friend.copy").sees("Copied")
	if !strings.Contains(p.clipboard, "-37 kr") || strings.Contains(p.clipboard, "practice") {
		t.Errorf("copied:\n%s", p.clipboard)
	}
	p.do(play.Restart).line(deadEndMoves).settle().sees("not for the bank").press("friend.copy")
	if !strings.Contains(p.clipboard, "practice") {
		t.Errorf("after playing again, copied:\n%s", p.clipboard)
	}
}
