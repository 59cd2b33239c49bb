package app

import (
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

const oneTapWords = "Shall one tap play a card?"

func onAPhone(t *testing.T, folders store.Folders) *player {
	return open(t, books.Setup{Folders: folders, Phone: true}).start()
}

func (p *player) draws(times int) *player {
	return p.moves(slices.Repeat([]game.Move{game.StockClick()}, times)).settle()
}

func TestOneTapIsOfferedOnceOnAPhone(t *testing.T) {
	for name, c := range map[string]struct {
		answer func(*player)
		on     bool
	}{
		"yes":         {func(p *player) { p.press("one_tap.yes") }, true},
		"no":          {func(p *player) { p.press("one_tap.no") }, false},
		"playing on":  {func(p *player) { p.draws(offerForMoves) }, false},
		"another one": {func(p *player) { p.do(play.NewDeal, play.Confirm) }, false},
	} {
		p := onAPhone(t, newFolders(t))
		c.answer(p.draws(offerAtMove - 1).doesNotSee(oneTapWords).draws(1).sees(oneTapWords))
		p.settle().doesNotSee(oneTapWords)
		if err := p.Close(); err != nil {
			t.Fatal(err)
		}
		p = onAPhone(t, p.setup.Folders).deal(game.DealNumber(10).Deal(), game.DefaultRules())
		if p.draws(offerAtMove).doesNotSee(oneTapWords).Settings.Preferences().OneTap != c.on {
			t.Errorf("after %q, one tap is on: %v", name, !c.on)
		}
	}
	sit(t).draws(offerAtMove).doesNotSee(oneTapWords)
}
