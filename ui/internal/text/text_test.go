package text

import (
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
)

func TestEveryRefusalAndReasonHasWords(t *testing.T) {
	say := Load(Swedish)
	for r := game.NoSuchMove; r.Error() != ""; r++ {
		if strings.Contains(say.Refusal(r), missingMark) {
			t.Errorf("no words for: %v", r)
		}
	}
	for _, kind := range adviser.Kinds() {
		if strings.Contains(say.Get("hint."+ID(kind.ID())), missingMark) {
			t.Errorf("no words for the hint %s", kind.ID())
		}
	}
}

func TestWording(t *testing.T) {
	english, swedish, ace := Load(English), Load(Swedish), game.NewCard(game.Ace, game.Spades)
	for _, test := range [][2]string{
		{english.Card(ace), "the ace of spades"},
		{swedish.Card(ace), "spader ess"},
		{english.Money(-1052), "–1,052 kr"},
		{swedish.Money(1208), "+1 208 kr"},
		{swedish.Money(0), "0 kr"},
		{english.Count("pile.cards", 1), "1 card"},
		{swedish.Count("stock.more_passes", 2), "2 omgångar till"},
		{swedish.Rules(game.DefaultRules()), "Vegas · Dra 3 · 3 omgångar"},
		{swedish.Date(time.Date(2026, 5, 3, 0, 0, 0, 0, time.UTC)), "3 maj 2026"},
		{Clock(time.Hour + 247*time.Second), "1:04:07"},
		{swedish.Moment(time.Date(2026, 5, 3, 19, 5, 0, 0, time.UTC)), "3 maj 2026 19:05"},
		{swedish.Deal(7, game.Facts{Origin: game.DailyDeal, Day: "2026-12-25"}), "Dagens klassiska 25 december"},
		{swedish.DealOrRetry(7, game.Facts{Origin: game.DailyDeal, Day: "2026-12-25", Practice: true, Unknown: "grade: easy\n"}, true), "Dagens lätta 25 december · nytt försök"},
		{english.Deal(7, game.Facts{Origin: game.DailyDeal, Day: "2026-12-25", Started: time.Date(2027, 6, 1, 0, 0, 0, 0, time.UTC)}), "Classic daily 25 December 2026"},
		{swedish.Weekday(swedish.FirstWeekday()) + swedish.Weekday(time.Sunday), "månsön"},
		{swedish.Percent(0.456) + english.Percent(0.456) + english.Percent(1), "46 %46%100%"},
		{swedish.Decimal(1234.56, 1) + " " + english.Decimal(2, 1), "1 234,6 2.0"},
		{swedish.ScoreName(game.Vegas) + swedish.ScoreName(game.Standard), "ResultatPoäng"},
		{swedish.Get("set.one_tap") + ", " + swedish.ForTouch(true).Get("set.one_tap"), "Ett klick spelar kortet, Ett tryck spelar kortet"},
		{string(ForLocale("", "sv-SE") + ForLocale("de", "sv-SE") + ForLocale("en", "sv-SE")), "svsven"},
		{DealNumber(4711), "4711"},
		{DealNumber(12_345_678), "12 345 678"},
		{Capitalised("övning"), "Övning"},
		{string(ForLocale("sv_FI") + ForLocale("sv-SE") + ForLocale("de-DE") + ForLocale("C")), "svsvenen"},
	} {
		if got := strings.ReplaceAll(test[0], "\u00a0", " "); got != test[1] {
			t.Errorf("got %q, want %q", got, test[1])
		}
	}
}
