package play

import (
	"testing"

	"harpan/game"
	"harpan/internal/player/progress"
)

func TestPractiseServesOwnMistakesAndBringsBackTheMissed(t *testing.T) {
	p, played := buryAces(t)
	refusals := 0
	practise := func() *player {
		p.Practise(func() { refusals++ })
		return p.settle()
	}
	practise()
	if refusals != 1 || p.drawn.Aside {
		t.Fatal("there are exercises before any game has been judged")
	}
	judgement, err := progress.Judge(t.Context(), played)
	if err != nil {
		t.Fatal(err)
	}
	p.Ledger().Keep(played, judgement)
	waiting := p.line("d").Game().Facts.ID

	practise().sees("1 of 2", "Find a better move").attempts("wf").sees("Yes").do(Onward).sees("2 of 2")
	missed := p.drawn.Game.Position()
	p.press("retry.show").press("button.stop").sees("You found 1 of 2", "will come back")
	p = p.returns()
	if practise().drawn.Game.Position() != missed {
		t.Fatal("the missed position does not come back after a new start")
	}
	p.attempts("wf").press("button.stop").sees("You found 1 of 1").doesNotSee("come back")
	p.press("practise.more")
	if !p.drawn.Aside || p.drawn.Game.Position() == missed {
		t.Error("a position that has just been found comes before a new one")
	}
	p.Back()
	if p.drawn.Aside || p.Game().Facts.ID != waiting || p.Game().MoveCount() != 1 || len(p.past()) != 1 {
		t.Error("practising has touched the game in progress or the history")
	}
}

func TestAnExerciseRecallsOnlyACardThatIsOutOfSight(t *testing.T) {
	p := sit(t).line("d")
	position := p.Game().Position()
	for card, want := range map[game.Card]string{
		position.Top(game.Stock):      " You know that " + p.say.Card(position.Top(game.Stock)) + " is in the stock.",
		position.Cards(game.Waste)[0]: " You know that " + p.say.Card(position.Cards(game.Waste)[0]) + " is in the waste.",
		position.Top(game.Waste):      "", position.Top(game.Column(3)): "", game.NoCard: "",
	} {
		if got := reminder(p.say, position, card); got != want {
			t.Errorf("%v: got %q, want %q", card, got, want)
		}
	}
}
