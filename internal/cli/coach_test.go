package cli

import (
	"math"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

// buriedAce is a game line whose second move buries an ace, and which then gives up.
func buriedAce(t *testing.T) string {
	t.Helper()
	return lineOf(testdeals.WithTops(t, "9D 2H 9H 3H 5D 5H 4H AH KC"), []game.Move{game.StockClick(), game.StockClick()})
}

func TestCoachListsMistakesAndItsFiguresAddUp(t *testing.T) {
	got := objects(t, run(buriedAce(t), append(casino, "coach", "--json")...))[0]
	wantFields(t, got, object{"unit": "kr", "result": -52.0})
	if sum := got["expected"].(float64) - got["cost"].(float64) + got["luck"].(float64); math.Abs(sum+52) > 1e-9 {
		t.Errorf("%v adds up to %v", got, sum)
	}
	if prospects := got["prospects"].([]any); len(prospects) != 3 || prospects[0] != got["expected"] || got["accuracy"] != 0.0 {
		t.Error(got)
	}
	mistakes := got["mistakes"].([]any)
	if len(mistakes) != 2 {
		t.Fatal(got)
	}
	wantFields(t, mistakes[0].(map[string]any), object{"at": 2.0, "move": "d", "better": "wf", "kind": "missed_card"})
	wantFields(t, mistakes[1].(map[string]any), object{"at": 3.0, "move": "", "kind": "gave_up"})
}

func TestAGameWithNoChoiceHasNoAccuracy(t *testing.T) {
	if r := run("7", append(casino, "coach", "--json")...); !strings.Contains(r.out, `"accuracy":null`) {
		t.Error(r.out)
	}
}

func TestCoachFindsNoFaultWithTheHints(t *testing.T) {
	played := objects(t, run("7\n", "autoplay", "--json", "--draw=1", "--scoring=standard"))[0]
	r := run("7 : "+played["moves"].(string), "coach", "--json", "--draw=1", "--scoring=standard")
	wantFields(t, objects(t, r)[0], object{"unit": "percent", "cost": 0.0, "result": map[any]float64{true: 100}[played["won"]]})
	if !strings.Contains(r.out, `"mistakes":[]`) {
		t.Error(r.out)
	}
}

func TestCoachSpeaksToPeople(t *testing.T) {
	r := run(buriedAce(t), append(casino, "coach")...)
	for _, want := range []string{"result -52 kr; 2 mistakes, accuracy 0\n", "move 2 (d) cost ", "the ace of hearts", "Better: wf, then 2f", "stopping cost "} {
		if !strings.Contains(r.out, want) {
			t.Errorf("no %q in\n%s", want, r.out)
		}
	}
}
