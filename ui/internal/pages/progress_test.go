package pages

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

var standard = game.Rules{Draw: game.DrawOne, Scoring: game.Standard}

// improve books judged games with an accuracy of 70, and then 95. Every third has had an undo, and no mistake.
func (v *veteran) improve(rules game.Rules) {
	click := []game.Move{game.StockClick()}
	for i := range 18 {
		r := game.Record{Deal: game.DealNumber(500 + 100*int(rules.Draw) + i).Deal(), Rules: rules, Moves: click, Cursor: 1}
		r.ID, r.Started, r.UsedUndo = game.NewID(), v.time.Now().AddDate(0, 0, i-20), i%3 == 0
		r.Ended = r.Started
		v.store.Finish(r, v.app.Game().Record())
		j := coach.Judgement{Accuracy: coach.Accuracy{Choices: 10, Marks: 1000}}
		if !r.UsedUndo {
			j.Accuracy.Marks = int32(700 + 250*(i/9))
			j.Mistakes = []coach.Mistake{{At: 1, Better: click, Cost: 25 * coach.One, Reason: coach.Reason{Sentence: coach.CouldWait}}}
		}
		v.ledger.Keep(r, j)
	}
}

func TestProgressKeepsHelpApartAndNamesTheHabit(t *testing.T) {
	v := newVeteran(t)
	v.Statistics(DataActions{})
	v.tap("Random deals")
	v.tap("Am I getting better?").sees("First, a look at your games")
	if len(v.buttons("Practise")) > 0 {
		t.Error("there is something to practise before any judgement")
	}
	v.improve(game.DefaultRules())
	v.Progress(game.DefaultRules())
	v.sees("Yes, you are", "Random deals", "last 6 games without help, your accuracy was 95.0%. In the 6 before them it was 70.0%",
		"12 games", "82.5%", "–52 kr", "With undo", "6 games", "100.0%", "Spoiling the order", "Lesson: Count the stock", "12 times in your last 18 games")
	v.tap("Practise").time.Advance(0)
	if !v.Scenes.Scene().Aside {
		t.Error("no exercise is on the table")
	}
}

func TestOlderGamesAreJudgedOnRequestUntilStopped(t *testing.T) {
	v := newVeteran(t)
	for n := range game.DealNumber(3) {
		r := game.Record{Deal: (n + 1).Deal(), Rules: standard, Moves: []game.Move{game.StockClick()}, Cursor: 1}
		r.ID, r.Started, r.Ended = game.NewID(), v.time.Now(), v.time.Now()
		v.store.Finish(r, v.app.Game().Record())
	}
	v.Progress(standard)
	v.sees("First, a look at your games", "3 games have not been judged").time.HoldWork(true)
	if len(v.named("It takes")) > 0 {
		t.Error("more games are asked for before those that have been played are judged")
	}
	v.tap("Judge them").sees("Judging 1 of 3").time.FinishWork(0)
	v.sees("Judging 2 of 3").tap("Stop").time.HoldWork(false)
	v.sees("2 games have not been judged").tap("Judge them").sees("Too early to tell", "more judged games", "Practise")
	if len(v.named("Judg")) > 0 {
		t.Error("there is more to judge")
	}
}

func TestProgressFitsEveryScreen(t *testing.T) {
	v := newVeteran(t)
	v.improve(game.DefaultRules())
	v.improve(standard)
	fyne.CurrentApp().Settings().SetTheme(look.Theme{Scale: look.Largest})
	for _, language := range []text.Language{"en", "sv"} {
		v.Say = text.Load(language)
		for _, kind := range coach.Kinds() {
			if habit := "habit." + text.ID(kind); kind != coach.Other && strings.Contains(v.Say.Get(habit)+v.Say.Get(habit+whySuffix), "¿") {
				t.Errorf("%s has no name or tip in %s", kind, language)
			}
		}
		for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 844, Height: 390}} {
			for _, rules := range []game.Rules{game.DefaultRules(), standard} {
				v.window.Resize(size)
				v.Progress(rules)
				v.sees(v.Say.Get("progress.better"))
				for _, fault := range kittest.Faults(v.window.Canvas(), look.Largest) {
					t.Errorf("%s at %v: %s", language, size, fault)
				}
				v.Sheets.CloseAll()
			}
		}
	}
}
