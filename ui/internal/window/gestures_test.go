package window

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/sound"
)

var (
	second, third, fourth = game.Column(1), game.Column(2), game.Column(3)
	drawOne               = game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.ThreePasses}
)

// sitAtTops deals an ace and a two that can go up, a black ace for the two, and a five for the six.
func sitAtTops(t *testing.T) *player {
	return sit(t).deal(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H TD"), game.DefaultRules())
}

func (p *player) widget(name string) fyne.CanvasObject {
	all := p.showing()
	return all[slices.IndexFunc(all, func(o fyne.CanvasObject) bool { return strings.HasPrefix(label(o), name) })]
}

// card returns a card as it is drawn. A screen reader's node does not move with it.
func (p *player) card(name string) fyne.CanvasObject {
	all := p.table.Box.Objects
	return all[slices.IndexFunc(all, func(o fyne.CanvasObject) bool {
		card, ok := o.(fmt.Stringer)
		return ok && strings.HasPrefix(card.String(), name)
	})]
}

func TestTapToSelectAndPlace(t *testing.T) {
	p := sitAtTops(t)
	p.tapSlowly(game.Column(5), 1)
	p.sees("The nine of hearts, column 6, selected")
	p.tapSlowly(fourth, 1)
	p.sees("The five of diamonds, column 4, selected")
	p.doesNotSee("column 6, selected")
	p.tapSlowly(game.Column(4), 1)
	p.hasPlayed("45")
	p.tapSlowly(game.Column(4), 2)
	p.tapSlowly(game.Column(4), 2)
	p.doesNotSee("selected")
	p.screenEqualsGame()
}

func TestDoubleTapAlwaysMeansTheFoundation(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("1f d")
	p.key(fyne.KeyU)
	p.game().Facts.UsedUndo = false
	p.tapSlowly(third, 1)
	two := p.at(second, 1)
	p.tap(two)
	p.hasPlayed("1f 32") // a single tap is never delayed
	p.time.Advance(100 * time.Millisecond)
	p.tap(two)
	p.hasPlayed("1f 2f")
	if p.game().Facts.UsedUndo {
		t.Error("taking the first tap back counted as an undo")
	}
	p.screenEqualsGame()
}

func TestTenQuickTapsAreTenClicksOnTheStock(t *testing.T) {
	p := sitAtTops(t)
	for range 10 {
		p.tap(p.at(game.Stock, 0))
		p.time.Advance(40 * time.Millisecond)
	}
	p.hasPlayed("d d d d d d d d d d")
}

func TestDraggedCardStaysWhereItWasGrabbed(t *testing.T) {
	p := sitAtTops(t)
	card, by := p.card("The five of diamonds"), layout.Point{X: -70, Y: 150}
	home := middle(card)
	p.press(p.at(fourth, 1).Add(layout.Point{X: 15, Y: 30}))
	if middle(card) == home {
		t.Error("the press got no answer before the next frame")
	}
	p.slide(by)
	if off := middle(card).Sub(home.Add(by)).Length(); off > 2 {
		t.Errorf("the card jumped %v units under the finger", off)
	}
}

func TestIllegalDropGlidesBackAndSaysWhy(t *testing.T) {
	p := sitAtTops(t)
	card := p.card("The nine of hearts")
	home := middle(card)
	p.dragLine("67")
	p.hasPlayed("")
	p.sees("Red goes on black")
	if middle(card).Sub(home).Length() < 20 || p.sheets.Top() != nil || !slices.Contains(p.sounds.played, sound.Refuse) {
		t.Error("the card should start back from where it was dropped, with a sound and no dialog")
	}
	p.screenEqualsGame()
	p.time.Advance(5 * time.Second)
	p.doesNotSee("Red goes on black")
}

func TestShuttlingAFoundationCardEarnsNothing(t *testing.T) {
	p := sit(t).deal(testdeals.WithTops(t, "AH 2C KD KH KS KC QD"), game.DefaultRules())
	p.dragLine("1f H2 2f H2 2f")
	p.key(fyne.KeyU, fyne.KeyU, fyne.KeyU, fyne.KeyY)
	p.hasPlayed("1f H2 2f")
	p.sees("Result, –47 kr")
}

func TestStockShowsItsPassesAndLooksSpent(t *testing.T) {
	p := sitAtTops(t)
	for _, step := range []struct {
		clicks int
		want   string
	}{{0, "24 cards, 2 more passes"}, {9, "24 cards, 1 more pass"}, {10, "21 cards, last pass"}, {7, "0 cards, no passes left"}} {
		p.key(slices.Repeat([]fyne.KeyName{fyne.KeyD}, step.clicks)...)
		p.sees("Stock, " + step.want)
	}
	moves := p.game().MoveCount()
	p.key(fyne.KeyD)
	p.sees("No passes are left.")
	if p.game().MoveCount() != moves {
		t.Error("a click on a spent stock counted as a move")
	}
}

func TestTrueTopOfAShortWasteIsShownAndPlayable(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation = store.AnimationOff })
	checked := map[int]bool{}
	for _, s := range testdeals.Sample(t) {
		if s.Draw != game.DrawThree {
			continue
		}
		p.deal(s.Deal, s.Rules(game.Vegas))
		for i, m := range s.Moves[:len(s.Moves)-1] {
			p.drag(m)
			position := p.game().Position()
			if left := position.Len(game.Stock) + position.Len(game.Waste); left >= 1 && left <= 4 {
				checked[left] = true
				p.screenEqualsGame()
				p.key(fyne.KeyU)
				p.screenEqualsGame()
				p.drag(m)
			}
			p.hasPlayed(game.FormatMoves(s.Moves[:i+1]))
		}
	}
	if len(checked) != 4 {
		t.Errorf("only %v cards left were met", checked)
	}
}

func TestInputInMidAnimationIsNeverLost(t *testing.T) {
	p := sit(t)
	moves := p.winnable(game.DefaultRules())[:50]
	p.do("action.new")
	p.open(game.Record{Deal: game.DealNumber(1).Deal(), Rules: drawOne})
	p.key(fyne.KeyD) // while the cards are being dealt
	p.hasPlayed("d")
	p.screenEqualsGame()

	p.winnable(game.DefaultRules())
	for _, m := range moves {
		p.drag(m)
		p.time.Advance(20 * time.Millisecond)
		p.key(fyne.KeyU, fyne.KeyU)
		p.time.Advance(20 * time.Millisecond)
		p.key(fyne.KeyY, fyne.KeyY)
	}
	p.hasPlayed(game.FormatMoves(moves))
	p.screenEqualsGame()
}

func TestOneTapAndSafeCards(t *testing.T) {
	p := sitAtTops(t).set(func(p *store.Preferences) { p.OneTap, p.AutoSafe = true, true })
	p.tapSlowly(fourth, 1)
	p.hasPlayed("45 1f 3f 2f")
	p.key(fyne.KeyU)
	p.hasPlayed("")
	p.screenEqualsGame()
}

func TestRightClickSendsUpAllThatCanGo(t *testing.T) {
	p := sitAtTops(t)
	p.surface.MouseDown(button(layout.Point{X: 100, Y: 400}, desktop.MouseButtonSecondary))
	p.hasPlayed("1f 3f 2f")
	p.screenEqualsGame()
}

// steerTo moves the cursor to a spot by arrows alone.
func (p *player) steerTo(goal layout.Spot) {
	for step := 0; p.hand.Grip().Cursor.Pile != goal.Pile || !p.hand.Grip().CursorShown; step++ {
		a := p.table.Arrangement()
		way := a.Slot(goal.Pile).Origin().Sub(a.Slot(p.hand.Grip().Cursor.Pile).Origin())
		switch {
		case step > 50:
			p.tb.Fatalf("the cursor never reached %v", goal)
		case way.Y < 0:
			p.key(fyne.KeyUp)
		case way.Y > 0:
			p.key(fyne.KeyDown)
		case way.X < 0:
			p.key(fyne.KeyLeft)
		default:
			p.key(fyne.KeyRight)
		}
	}
	for p.hand.Grip().Cursor.Count < goal.Count {
		p.key(fyne.KeyUp)
	}
}

func TestWholeGameByArrowsAndSpace(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation = store.AnimationOff })
	for _, m := range p.winnable(game.DefaultRules()) {
		to := p.table.Arrangement().Destination(m)
		if m.From == game.Stock {
			m.Count = 0
		}
		p.steerTo(layout.Spot{Pile: m.From, Count: int(m.Count)})
		p.key(fyne.KeySpace)
		if m.From != game.Stock {
			p.steerTo(layout.Spot{Pile: to})
			p.key(fyne.KeyReturn)
		}
	}
	p.sees("You won!", "+208 kr")
	p.key(fyne.KeyReturn)
	p.sees("Bank, +208 kr", "Moves, 0")
}

func TestTwoKeysMakeAnyMoveBetweenColumns(t *testing.T) {
	p := sit(t).deal(testdeals.WithTops(t, "AH 7H KC 5D 6S 9H TD"), game.DefaultRules())
	p.key(fyne.Key4, fyne.Key5, fyne.Key5, fyne.Key2, fyne.Key1, fyne.KeyF)
	p.hasPlayed("45 52x2 1f")
	p.key(fyne.Key6, fyne.Key7)
	p.sees("Red goes on black")
}

func TestEveryCardPileAndButtonHasANameInBothLanguages(t *testing.T) {
	p := sitAtTops(t)
	p.sees("The ace of hearts, column 1", "A face-down card, column 7", "Column 7, 7 cards, the ten of diamonds on top",
		"Foundation of spades, 0 cards", "Waste, 0 cards", "Undo", "Menu")
	english := strings.Split(p.words(), "\n")
	p.set(func(p *store.Preferences) { p.Language = store.Swedish })
	p.sees("Hjärter ess, kolumn 1", "Talong, 24 kort, 2 omgångar till", "Ångra")
	for i, name := range strings.Split(p.words(), "\n") {
		if name == "" || name == english[i] && !strings.HasPrefix(name, "Bank") {
			t.Errorf("%q is %q in Swedish", english[i], name)
		}
	}
}
