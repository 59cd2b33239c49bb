package daily

import (
	"testing"
	"time"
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
