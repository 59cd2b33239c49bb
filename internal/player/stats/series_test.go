package stats

import (
	"slices"
	"testing"
)

func TestThinningKeepsEndsAndPeaks(t *testing.T) {
	for _, length := range []int{maxPoints, maxPoints + 1, 449, 100_000} {
		points := make([]Point, length)
		for i := range points {
			points[i].Games = i
		}
		points[77].Value, points[200].Value = 9, -9
		var got []int
		for _, p := range thinned(points) {
			got = append(got, p.Games)
		}
		if len(got) > maxPoints || !slices.IsSorted(got) || got[0] != 0 || got[len(got)-1] != length-1 || !slices.Contains(got, 77) || !slices.Contains(got, 200) {
			t.Errorf("%d points became %v", length, got)
		}
	}
}
