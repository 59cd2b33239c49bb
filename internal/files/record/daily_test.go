package record

import (
	"os"
	"testing"

	"harpan/internal/engine/daily"
)

// The sample was played five hours west of UTC, from 23:58 on Christmas Eve until 00:02.
func TestAnEasyDailyGameIsReadForEver(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1-easy-daily.harpan")
	if err != nil {
		t.Fatal(err)
	}
	r, err := ParseGame(string(text))
	if err != nil || Format(r) != string(text) {
		t.Fatalf("it comes back as\n%s(%v)", Format(r), err)
	}
	deal, isDaily := daily.Of(r.Facts)
	if !isDaily || deal != (daily.Deal{Date: daily.First + 23, Kind: daily.Easy}) || deal.Number(r.Rules) != r.Deal.Number() || !daily.EndedInTime(r.Facts) {
		t.Errorf("it is taken for %v, in time: %v", deal, daily.EndedInTime(r.Facts))
	}
}
