package daily

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/grade"
)

func TestADealIsRecognisedFromTheFirstDayUntilToday(t *testing.T) {
	rules, today := game.DefaultRules(), First+40
	for date := First - 2; date <= today+2; date++ {
		for _, kind := range Kinds {
			want := Deal{date, kind}
			numbered := want.Number(rules).Deal()
			cards := numbered.Cards()
			typed, err := game.DealOf(cards[:])
			if err != nil {
				t.Fatal(err)
			}
			for _, deal := range []game.Deal{numbered, typed} {
				if got, ok := WithCards(deal, rules, today); ok != (First <= date && date <= today) || ok && got != want {
					t.Errorf("%v is taken for %v, %v", want, got, ok)
				}
			}
			if got, ok := WithCards(numbered, game.Rules{Draw: game.DrawOne}, today); ok {
				t.Errorf("under other rules %v is taken for %v", want, got)
			}
		}
	}
}

func TestADealThatHasComeAgainIsOfItsLatestDay(t *testing.T) {
	rules := game.DefaultRules()
	if got, _ := WithCards(Deal{First, Easy}.Number(rules).Deal(), rules, First+Days+3); got != (Deal{First + Days, Easy}) {
		t.Errorf("got %v", got)
	}
}

func TestTheEasyDealIsStoredWithItsGrade(t *testing.T) {
	var f game.Facts
	for _, c := range []struct {
		kind   Kind
		stored string
		picked grade.Grade
	}{{Easy, "grade: easy\n", grade.Easy}, {Classic, "", grade.Unknown}} {
		want := Deal{First + 23, c.kind}
		want.Mark(&f)
		got, isDaily := Of(f)
		if !isDaily || got != want || f.Origin != game.DailyDeal || f.Day != "2026-12-24" || f.Unknown != c.stored || grade.Picked.Of(f) != c.picked {
			t.Errorf("%v is stored as %+v, and read as %v", want, f, got)
		}
	}
}
