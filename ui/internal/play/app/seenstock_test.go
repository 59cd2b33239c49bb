package app

import (
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
	"harpan/internal/player/practice"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/seenstock"
)

func (p *player) setSeenStock(on bool) {
	p.Settings.Change(func(to *store.Preferences) { to.SeenStock = on })
}

func TestTheSeenStockIsASettingThatCountsAsAHint(t *testing.T) {
	p := sitAtTops(t).line("d")
	if p.drawn.Stock != nil || p.Game().Facts.UsedHints {
		t.Fatal("it is on from the start")
	}
	done := p.Settings.Open()
	p.setSeenStock(true)
	if p.drawn.Stock != nil && !p.Game().Facts.UsedHints {
		t.Error("it can be read behind the settings without counting")
	}
	done()
	if p.drawn.Stock == nil || !p.Game().Facts.UsedHints {
		t.Error("it does not show, or does not count")
	}
	p.do(play.NewDeal, play.Confirm).settle()
	if p.drawn.Stock == nil || p.Game().Facts.UsedHints {
		t.Error("a row of backs is missing before the first move, or counts as a hint")
	}
	if p.line("d").drawn.Stock == nil || !p.Game().Facts.UsedHints {
		t.Error("the next game does not show it, or does not count it")
	}
}

func TestAHintAboutACardInTheStockBringsTheStrip(t *testing.T) {
	p := sitAtTops(t).line("d d")
	position := p.Game().Position()
	for card, want := range map[game.Card]bool{position.Card(game.Waste, 2): true, position.Top(game.Column(0)): false, position.Top(game.Stock): false} {
		p.Deals.seat.ShowHint(adviser.Hint{Found: true, Move: game.StockClick(), Reason: adviser.Reason{Kind: adviser.DrawTo, Card: card}})
		p.Screen.Redraw()
		if got := p.drawn.Stock != nil; got != want {
			t.Errorf("a hint about %v shows the strip: %v", card, got)
		}
	}
}

func TestTryingAgainNeverTellsWhereAnUnseenCardLies(t *testing.T) {
	p := sit(t).deal(game.DealNumber(804058381).Deal(), game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.ThreePasses}).line("d 3f 14")
	played, nine := p.Game().Record(), game.NewCard(9, game.Clubs)
	mistake := coach.Mistake{
		At: 3, Move: played.Moves[2], Better: []game.Move{game.StockClick()}, Cost: 100, Reason: coach.Reason{Sentence: coach.OtherKing, Other: nine},
	}
	modes.Practise(p.stage, modes.Serving{Task: practice.Task{Exercise: &practice.Exercise{Record: played, Mistake: mistake}}, Attempted: func(bool) {}})
	p.Screen.Redraw()
	p.doesNotSee("nine of clubs").press("retry.show")
	if slices.ContainsFunc(p.drawn.Stock.Cards, func(c seenstock.Card) bool { return c.Named || c.Face == nine }) {
		t.Error("the strip shows the nine of clubs")
	}
}
