package daily

import (
	"testing"
	"time"

	"harpan/game"
)

func TestDates(t *testing.T) {
	lateInHawaii := time.Date(2026, time.December, 31, 23, 59, 0, 0, time.FixedZone("", -10*60*60))
	for _, c := range []struct {
		got  Date
		want string
	}{
		{First, "2026-12-01"},
		{First - 1, "2026-11-30"},
		{DateOf(lateInHawaii), "2026-12-31"},
		{DateOf(lateInHawaii.UTC()), "2027-01-01"},
		{DateOf(lateInHawaii).Month(0), "2026-12-01"},
		{DateOf(lateInHawaii).Month(2), "2027-02-01"},
		{DateOf(lateInHawaii).Month(-1), "2026-11-01"},
	} {
		if c.got.String() != c.want {
			t.Errorf("got %v, want %s", c.got, c.want)
		}
	}
}

func TestADealIsRecognisedFromTheFirstDayUntilToday(t *testing.T) {
	rules, today := game.DefaultRules(), First+40
	for d := First - 2; d <= today+2; d++ {
		numbered := d.Deal(rules).Deal()
		cards := numbered.Cards()
		typed, err := game.DealOf(cards[:])
		if err != nil {
			t.Fatal(err)
		}
		for _, deal := range []game.Deal{numbered, typed} {
			if got, ok := Recognise(deal, rules, today); ok != (First <= d && d <= today) || ok && got != d {
				t.Errorf("the deal of %v is taken for %v, %v", d, got, ok)
			}
		}
		if got, ok := Recognise(numbered, game.Rules{Draw: game.DrawOne}, today); ok {
			t.Errorf("under other rules the deal of %v is taken for %v", d, got)
		}
	}
}

func TestADealThatHasComeAgainIsOfItsLatestDay(t *testing.T) {
	rules := game.DefaultRules()
	if got, _ := Recognise(First.Deal(rules).Deal(), rules, First+Days+3); got != First+Days {
		t.Errorf("got %v", got)
	}
}

func TestTheDayOfAnEndStaysWhereItWasPlayed(t *testing.T) {
	f := game.Facts{Ended: time.Date(2027, time.March, 3, 12, 0, 0, 0, time.UTC)}
	First.Mark(&f)
	want := DateHere(f.Ended)
	if got := EndedOn(f); got != want {
		t.Errorf("without a note: got %v, want %v", got, want)
	}
	NoteEnd(&f)
	f.Ended = f.Ended.Add(24 * time.Hour) // as it may look from the other side of the world
	if got := EndedOn(f); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
