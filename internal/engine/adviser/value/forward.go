package value

import "math"

// forwardPortable returns the outputs' weighted sums, in units of 1/Scale².
func forwardPortable(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32) {
	var sum Row
	for _, f := range features {
		for i, weight := range &rows[f] {
			sum[i] += weight
		}
	}
	return head.outputs(&sum)
}

// outputs takes the first layer's sums through the rest of the network.
func (h *Head) outputs(first *Row) (win, rest int32) {
	weigh := func(i int, unit int32) {
		win += unit * int32(h.Output[WinOutput][i])
		rest += unit * int32(h.Output[RestOutput][i])
	}
	second := h.MixBias
	for i, unit := range first {
		if unit > 0 {
			weigh(i, int32(unit))
			for j := range second {
				second[j] += int32(unit) * int32(h.Mix[i/2][j][i%2])
			}
		}
	}
	for j, sum := range &second {
		weigh(Width+j, min(max(sum/Scale, 0), math.MaxInt16))
	}
	return win, rest
}
