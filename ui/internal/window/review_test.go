package window

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
)

// buryAce plays twelve draws, of which the second buries an ace for good, and opens the review.
func (p *player) buryAce() {
	p.deal(testdeals.WithTops(p.tb, "9D 2H 9H 3H 5D 5H 4H AH KC"), game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.OnePass})
	for range 12 {
		p.key(fyne.KeyD)
	}
	p.do("action.review")
	p.Play.Input.Do(play.Confirm)
	p.settle()
}

func TestAPressNearAMarkLeadsToBeforeItsMove(t *testing.T) {
	p := sit(t)
	p.buryAce()
	p.key(fyne.KeyEnd)
	graph := p.widget("Timeline")
	graph.(desktop.Mouseable).MouseDown(button(layout.Point{X: graph.Size().Width / 4, Y: graph.Size().Height / 3}, desktop.MouseButtonPrimary))
	p.sees("ace of hearts", "Better, the ace of hearts goes up", "Played, draw")
	p.screenEqualsGame()
	if p.scene.Game.MoveCount() != 1 {
		t.Errorf("it shows the game after %d moves", p.scene.Game.MoveCount())
	}
}

func TestACardThatALineTurnsUpStaysUnknown(t *testing.T) {
	p := sit(t)
	p.buryAce()
	p.key(fyne.KeyEnd)
	p.choose("1 Move 2")
	p.drag(game.StockClick())
	p.settle()
	p.sees("That gives away about", "Waste, 2 cards, a face-down card on top")
	p.doesNotSee("king of clubs")
	p.screenEqualsGame()
	p.key(fyne.KeyEscape, fyne.KeyRight)
	p.sees("Waste, 2 cards, the king of clubs on top")
	p.screenEqualsGame()
}

func TestAMistakeCanBeTriedAgainByKeys(t *testing.T) {
	p := sit(t)
	p.buryAce()
	p.key(fyne.KeyReturn)
	p.sees("Find a better move")
	p.key(fyne.KeyW, fyne.KeyF)
	p.settle()
	p.sees("Yes!")
	p.key(fyne.KeyReturn, fyne.KeyEscape)
	p.screenEqualsGame()
	if p.game().MoveCount() != 12 {
		t.Error("the game that waits has changed")
	}
}

func TestCardsStayLargeInAReview(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 800, Height: 600}, {Width: 1280, Height: 800}, {Width: 390, Height: 844}} {
		p := sit(t)
		p.native.Resize(size)
		inPlay := p.screen.Table.Card.W
		p.buryAce()
		if p.screen.Table.Card.W < inPlay*0.85 {
			t.Errorf("at %v cards shrink from %v to %v", size, inPlay, p.screen.Table.Card.W)
		}
	}
}

func TestAWonGameGivenAtTheStartOpensInItsReview(t *testing.T) {
	p := sit(t)
	moves := p.winnable(drawOne)
	won := game.Record{Deal: p.game().Deal(), Rules: drawOne, Moves: moves, Cursor: len(moves)}
	setup := p.setup
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	setup.App = test.NewTempApp(t)
	p.time.HoldWork(true)
	p.Window = Open(setup)
	p.Exchange.OpenGame(won)
	p.Start().Resize(portraitSize)
	p.sees("Going through the game", "All cards")
}

func TestTheSeenStockHidesNoCardInPlay(t *testing.T) {
	for _, size := range []fyne.Size{portraitSize, landscapeSize} {
		p := sit(t).deal(game.DealNumber(31002).Deal(), game.DefaultRules())
		p.native.Resize(size)
		p.set(func(p *store.Preferences) { p.SeenStock, p.TextSize = true, store.TextLargest }).settle()
		p.dragLine("7f d w6 d d w5 25 w5 w2 25x2 d wf d d d w6 46 d d d w3 63x4 61")
		p.settle()
		p.sees("Take the king, and")
		p.fits("the seen stock", look.Largest)
		p.do("action.hint")
		p.settle()
		p.fits("a hint over the seen stock", look.Largest)
	}
}
