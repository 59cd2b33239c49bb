package app

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

func arrive(t *testing.T, setup books.Setup) *player {
	p := open(t, setup)
	p.Arrival.Greet()
	return p.start()
}

func (p *player) isWelcomed() bool {
	_, welcomed := p.drawn.Dialog.(*play.Welcome)
	return welcomed
}

func TestOnlyAFirstStartIsWelcomed(t *testing.T) {
	setup := books.Setup{Folders: newFolders(t)}
	p := arrive(t, setup)
	if !p.isWelcomed() {
		t.Fatal("a new player was not welcomed")
	}
	p.Settings.Change(func(p *store.Preferences) { p.Draw = game.DrawOne })
	p.decline().isNotAsked()
	if p.Game().Rules().Draw != game.DrawOne {
		t.Error("the chosen draw was not dealt")
	}
	if err := p.Close(); err != nil || arrive(t, setup).isWelcomed() {
		t.Errorf("the second start was welcomed too, or %v", err)
	}
}

func TestOnlyANewPlayerOnAPhoneGetsTheStockAtTheBottom(t *testing.T) {
	before := sit(t)
	if err := before.Close(); err != nil || before.Settings.Preferences().StockAtBottom {
		t.Fatalf("a desktop has the stock at the bottom, or %v", err)
	}
	if arrive(t, books.Setup{Folders: before.setup.Folders, Phone: true}).Settings.Preferences().StockAtBottom {
		t.Error("a stored choice was changed")
	}
	if !arrive(t, books.Setup{Folders: newFolders(t), Phone: true}).returns().Settings.Preferences().StockAtBottom {
		t.Error("a new player's stock is at the top")
	}
}

// takeLessons follows the guide to its free play, and returns what it lit and had the player play.
func (p *player) takeLessons() (lit layout.Areas, kinds map[string]bool) {
	kinds = map[string]bool{}
	for !strings.Contains(p.words(), "[Finish]") {
		p.time.Advance(3 * time.Second)
		lit |= p.drawn.Pointing.Areas
		m, position := p.drawn.Pointing.Move, p.drawn.Game.Position()
		if m.Count == 0 {
			p.press("button.next")
			continue
		}
		if err := position.Check(m); err != nil {
			p.t.Fatalf("the guide asks for %v: %v", m, err)
		}
		for kind, is := range map[string]bool{
			"draw": m.From == game.Stock && position.Len(game.Stock) > 0, "turn over": m.From == game.Stock && position.Len(game.Stock) == 0,
			"waste": m.From == game.Waste, "card": m.From.IsColumn() && m.To.IsColumn() && m.Count == 1, "run": m.Count > 1,
			"up": m.To == game.OwnFoundation, "down": m.From.IsFoundation(), "king": m.To.IsColumn() && position.Len(m.To) == 0,
		} {
			if is {
				kinds[kind] = true
			}
		}
		p.Try(m)
	}
	return lit, kinds
}

func TestGuideNamesEveryPartTeachesEveryMoveAndIsWon(t *testing.T) {
	p := arrive(t, books.Setup{Folders: newFolders(t)}).do(play.Teach)
	if lit, kinds := p.takeLessons(); lit != layout.StockArea|layout.WasteArea|layout.ColumnsArea|layout.FoundationsArea || len(kinds) != 8 {
		t.Errorf("it lit %b and taught %v", lit, kinds)
	}
	p.line("d d d 5f").press("button.finish")
	if !p.drawn.Celebrating || !p.drawn.Game.Position().Won() {
		t.Fatal("the guided game was not won")
	}
	p.Interrupt()
	p.sees("You know the game!", "only three times").do(play.Confirm)
	if p.Game().Rules().Draw != game.DrawOne || len(p.past()) > 0 {
		t.Errorf("the next game is %+v, after %d in the history", p.Game().Rules(), len(p.past()))
	}
}

func TestGuideHoldsToItsMoveAndLeavesTheGameInProgressAlone(t *testing.T) {
	p := sitAtTops(t).line("1f d")
	before := p.Game().Record()
	p.Arrival.Guide()
	p.do(play.Onward, play.Onward).line("1f").sees("follow the arrow", "[Stop]").line("67").time.Advance(time.Minute)
	if p.drawn.Game.MoveCount() != 0 {
		t.Error("the guide took another move")
	}
	p.press("button.stop")
	if p.drawn.Aside || !reflect.DeepEqual(p.Game().Record(), before) {
		t.Errorf("the game came back as %+v", p.Game().Record())
	}
}

func TestChangedRulesWaitForTheGuideToEnd(t *testing.T) {
	p := arrive(t, books.Setup{Folders: newFolders(t)}).do(play.Teach)
	done := p.Settings.Open()
	p.Settings.Change(func(p *store.Preferences) { p.Draw = game.DrawOne })
	done()
	p.sees("foundations").press("button.stop")
	if p.Game().Rules().Draw != game.DrawOne {
		t.Error("the untouched deal kept the old rules")
	}
}
