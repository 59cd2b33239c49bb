package reviewpanel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNoMarkHidesAnother(t *testing.T) {
	const lane, width, rounding = 300, 20, 0.01
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		wanted, crowding := make([]float32, 1+random.IntN(lane/width)), random.Float32()
		for i := range wanted {
			wanted[i] = lane * (1 - crowding*random.Float32())
		}
		slices.Sort(wanted)
		middles, edge := spreadOut(wanted, width, lane), float32(0)
		for _, x := range middles {
			if x-width/2 < edge-rounding || x+width/2 > lane+rounding {
				t.Fatalf("%v became %v", wanted, middles)
			}
			edge = x + width/2
		}
	}
	if got := spreadOut([]float32{50, 200, 204}, width, lane); !slices.Equal(got, []float32{50, 192, 212}) {
		t.Errorf("marks move further than they must: %v", got)
	}
}
