package pages

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// practise solves nine easy puzzles on splitting a run, and one of three on the king.
func (v *veteran) practise() {
	for i := range 12 {
		theme := puzzle.SplitRun
		if i >= 9 {
			theme = puzzle.ChooseKing
		}
		subject := fmt.Sprintf("puzzle %s level 1 draw 3 passes 3 runs any deal %d :", theme, i+1)
		v.store.AddTries(store.Try{At: v.time.Now().Add(time.Duration(i-12) * 24 * time.Hour), Subject: subject, Found: i < 10})
	}
}

func TestLearnShowsTheRatingItsTrendAndTheWeakestTheme(t *testing.T) {
	v := newVeteran(t)
	v.Learn(nil)
	v.sees("1000", "Each new puzzle moves your rating", "Am I getting better?", "Teach me", "Count the stock")
	v.practise()
	v.Learn(nil)
	v.sees("1102", "Last 10 puzzles", "+63", "Your weakest theme", "1 of 3 solved", "9 of 9 solved")
	if len(v.buttons("Choose the king")) != 2 {
		t.Error("the king is not the weakest theme")
	}
	v.tap("Choose the king")
	if tip, offered := v.Scenes.Scene().Dialog.(*play.Question); !offered || !strings.Contains(tip.Words[1], "about 2") {
		t.Errorf("the lesson begins with %+v", tip)
	}
}

func TestLearnLeavesOutLessonsThatTheRulesForbid(t *testing.T) {
	v := newVeteran(t)
	v.Choices.Change(func(p *store.Preferences) { p.Draw, p.WholeRuns = game.DrawOne, true })
	v.Learn(nil)
	v.sees("Take a card back down")
	if len(v.named("Split"))+len(v.named("Count the")) > 0 {
		t.Error("there is a lesson on splitting or counting")
	}
}

func TestLearnFitsEveryScreenAndHasWordsForEveryTheme(t *testing.T) {
	v := newVeteran(t)
	v.practise()
	fyne.CurrentApp().Settings().SetTheme(look.Theme{Scale: look.Largest})
	for _, language := range text.Languages() {
		v.Say = text.Load(language)
		for _, theme := range puzzle.Themes(game.DefaultRules()) {
			ace := game.NewCard(game.Ace, game.Spades)
			if strings.Contains(fmt.Sprint(v.Say.Theme(theme), v.Say.Tip(theme, standard), v.Say.Point(puzzle.Point{Theme: theme, Card: ace, Other: ace})), "¿") {
				t.Errorf("%s lacks words in %s", theme, language)
			}
		}
		for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 844, Height: 390}} {
			v.window.Resize(size)
			v.Learn(nil)
			v.sees(v.Say.Get("learn.weakest"))
			for _, fault := range kittest.Faults(v.window.Canvas(), look.Largest) {
				t.Errorf("%s at %v: %s", language, size, fault)
			}
			v.Sheets.CloseAll()
		}
	}
}
