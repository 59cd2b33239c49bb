package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/text"
)

func TestLearnLeadsToTheGuidedGame(t *testing.T) {
	p := sit(t)
	p.key(fyne.KeyM)
	p.choose("Learn", "Teach me")
	if p.covered() || !p.scene.Aside {
		t.Error("the guided game is not on the table")
	}
}

func TestAPuzzlesDealIsNeitherNamedNorCopiedNorSaved(t *testing.T) {
	p := sit(t)
	p.key(fyne.KeyM)
	p.choose("Learn", "Practise")
	p.settle()
	number := text.DealNumber(p.scene.Game.Deal().Number())
	for _, action := range []text.ID{"action.copy_deal", "action.copy_game", "action.save"} {
		p.do(action)
		p.sees("cannot be copied or saved")
	}
	if copied := p.setup.App.Clipboard().Content(); copied != "" || p.covered() {
		t.Errorf("%q was copied, or a file is asked for", copied)
	}
	for _, menu := range []text.ID{"action.menu", "action.share"} {
		p.do(menu)
		p.sees("Puzzle, level 1")
		p.doesNotSee(strings.ReplaceAll(number, "\u00a0", " "))
		p.sheets.CloseAll()
	}
}
