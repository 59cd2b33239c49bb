package app

import (
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/player/progress"
	"harpan/ui/internal/play"
)

func TestPractiseServesOwnMistakesAndBringsBackTheMissed(t *testing.T) {
	p, played := buryAces(t)
	refusals := 0
	practise := func() *player {
		p.Practice.Start(func() { refusals++ })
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
	p.ledger().Keep(played, judgement)
	waiting := p.line("d").Game().Facts.ID

	practise().sees("1 of 2", "Find a better move").attempts("wf").sees("Yes").do(play.Onward).sees("2 of 2")
	missed := p.drawn.Game.Position()
	p.press("retry.show").press("button.stop").sees("You found 1 of 2", "will come back")
	p = p.returns()
	if practise().drawn.Game.Position() != missed {
		t.Fatal("the missed position does not come back after a new start")
	}
	better := judgement.Mistakes[slices.IndexFunc(judgement.Mistakes, func(m coach.Mistake) bool { return m.At == p.drawn.Game.MoveCount()+1 })].Better
	p.attempts(game.FormatMoves(better)).press("button.stop").sees("You found 1 of 1").doesNotSee("come back")
	p.press("practise.more")
	if !p.drawn.Aside || p.drawn.Game.Position() == missed {
		t.Error("a position that has just been found comes before a new one")
	}
	p.Back()
	if p.drawn.Aside || p.Game().Facts.ID != waiting || p.Game().MoveCount() != 1 || len(p.past()) != 1 {
		t.Error("practising has touched the game in progress or the history")
	}
}
