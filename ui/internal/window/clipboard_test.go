package window

import (
	"testing"

	"harpan/game"
)

// deafClipboard takes nothing and says nothing of it, as Fyne's does on Android 5 to 8.
type deafClipboard struct{}

func (deafClipboard) Content() string   { return "" }
func (deafClipboard) SetContent(string) {}

func TestCopiedIsSaidOnlyWhereCopyingWorks(t *testing.T) {
	p := sit(t)
	p.do("action.copy_deal")
	p.sees("The deal is copied.")

	p.Exchange.Clipboard = deafClipboard{}
	p.do("action.copy_game")
	p.sees("Not copied")
	p.choose("OK")
	p.doesNotSee("The game is copied.")

	p.dragAll(p.winnable(game.DefaultRules()))
	p.Play.Input.Interrupt()
	p.settle()
	p.choose("Copy result")
	p.sees("Not copied")
	p.choose("OK")
	p.doesNotSee("Copied")
}
