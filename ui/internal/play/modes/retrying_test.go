package modes

import (
	"testing"

	"harpan/game"
	"harpan/ui/internal/text"
)

func TestAnExerciseRecallsOnlyACardThatIsOutOfSight(t *testing.T) {
	say := text.Load(text.English)
	position, _ := game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules()).Apply(game.StockClick())
	for card, want := range map[game.Card]string{
		position.Top(game.Stock):      " You know that " + say.Card(position.Top(game.Stock)) + " is in the stock.",
		position.Cards(game.Waste)[0]: " You know that " + say.Card(position.Cards(game.Waste)[0]) + " is in the waste.",
		position.Top(game.Waste):      "", position.Top(game.Column(3)): "", game.NoCard: "",
	} {
		if got := reminder(say, position, card); got != want {
			t.Errorf("%v: got %q, want %q", card, got, want)
		}
	}
}
