package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestDailyNamesBothDealsOfEachDate(t *testing.T) {
	flags := []string{"--draw=1", "--passes=1"}
	got := objects(t, run("", append(flags, "daily", "--json", "2027-06-06", "2026-12-24")...))
	wantFields(t, got[0], object{"date": "2027-06-06", "classic": 867365955.0})
	wantFields(t, got[1], object{"date": "2026-12-24"})

	easy := fmt.Sprintf("%.0f", got[0]["easy"])
	wantFields(t, objects(t, run(easy, append(flags, "grade", "--json")...))[0], object{"grade": "easy"})
	run("", append(flags, "daily", "2027-06-06")...).wantText(t, AllWell, "2027-06-06: easy "+easy+", classic 867365955\n")
}

func TestDailyIsTodaysUnlessADateIsGiven(t *testing.T) {
	before := time.Now().Format(time.DateOnly)
	date, _, _ := strings.Cut(run("", "daily").out, ":")
	if after := time.Now().Format(time.DateOnly); date != before && date != after {
		t.Errorf("got %q on %s", date, after)
	}
}

func TestDailyRefusesWhatIsNoDate(t *testing.T) {
	for _, text := range []string{"2027-02-29", "24/12/2026", "2026-12", "tomorrow", ""} {
		if r := run("", "daily", "2026-12-24", text); r.status != WrongUsage || r.out != "" || !strings.Contains(r.err, fmt.Sprintf("%q is not a date", text)) {
			t.Errorf("%q: %+v", text, r)
		}
	}
}
