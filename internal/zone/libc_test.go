//go:build cgo && unix

package zone_test

import (
	"testing"
	"time"

	"harpan/internal/zone"
)

func TestLocalFollowsTheZoneAndItsSummerTime(t *testing.T) {
	const stockholm, honolulu = "CET-1CEST,M3.5.0,M10.5.0/3", "HST10"
	winter := time.Date(2026, time.December, 31, 23, 30, 0, 0, time.UTC)
	summer := time.Date(2026, time.June, 30, 22, 30, 0, 0, time.UTC)
	for _, c := range []struct {
		zone    string
		instant time.Time
		want    string
	}{
		{stockholm, winter, "2027-01-01 00:30:00"},
		{stockholm, summer, "2026-07-01 00:30:00"},
		{honolulu, winter, "2026-12-31 13:30:00"},
		{stockholm, winter, "2027-01-01 00:30:00"},
	} {
		t.Setenv("TZ", c.zone)
		if got := zone.Local(c.instant); got.Format(time.DateTime) != c.want || !got.Equal(c.instant) {
			t.Errorf("in %s, %v is %v, want %s", c.zone, c.instant, got, c.want)
		}
	}
}
