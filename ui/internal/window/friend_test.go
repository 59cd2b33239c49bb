package window

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/look"
)

func (p *player) paste(words string) {
	p.setup.App.Clipboard().SetContent(words)
	p.do("action.paste")
	p.settle()
}

func TestAWinGoesToAFriendWhoBeatsIt(t *testing.T) {
	sender := sit(t)
	moves := sender.winnable(game.DefaultRules())
	sender.drag(moves[0])
	sender.time.Advance(time.Minute)
	sender.dragAll(moves[1:])
	sender.time.Advance(time.Minute)
	sender.choose("Copy result")
	sender.sees("Copied")
	result := sender.setup.App.Clipboard().Content()

	p := sit(t)
	p.paste(result)
	p.sees("Your friend won this deal in 1:", "to beat")
	p.dragAll(moves)
	p.time.Advance(time.Minute)
	p.sees("You beat your friend!", "No help")
	p.choose("New deal")

	p.do("action.history")
	p.settle()
	p.choose("Won in")
	p.sees("You beat your friend!")
	p.choose("Copy result")
	p.settle()
	if copied := p.setup.App.Clipboard().Content(); !strings.Contains(copied, "52 of 52 cards, +208 kr, time 0:") {
		t.Errorf("the history copied:\n%s", copied)
	}
}

func TestTheTwoResultsFitEveryScreen(t *testing.T) {
	rules := game.Rules{Draw: game.DrawOne, Scoring: game.Standard}
	theirs := record.Result{Cards: 52, Score: 23456, Time: 2 * time.Hour, Moves: 1234, Help: record.Undo | record.Hints | record.Checks}
	for _, language := range []store.Language{store.English, store.Swedish} {
		p := sit(t).set(func(p *store.Preferences) { p.TextSize, p.Language = store.TextLargest, language })
		result := record.ResultText("Hi!", theirs, game.DealNumber(4711).Deal(), rules, record.WordingFor("en"))
		p.paste(result)
		p.key(fyne.KeyD, fyne.KeyF2, fyne.KeyReturn)
		p.paste(result)
		p.settle()
		p.sees(p.say.Get("friend.behind"))
		for _, size := range []fyne.Size{portraitSize, landscapeSize} {
			p.native.Resize(size)
			p.fits("the two results", look.Largest)
		}
	}
}

func TestABadBoardGetsOneMessageInThePlayersLanguage(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Language = store.Swedish })
	p.paste("Kolumn 1: K♥\nKolumn 2: D♦ D♦")
	p.sees("två gånger: ruter dam", "Talong:")
}
