package main

import "harpan/internal/engine/adviser/value"

type (
	row   [value.Width]float32
	table [value.Rows]row
)

func addScaledPortable(sum, term *row, factor float32) {
	for j, x := range term {
		sum[j] += x * factor
	}
}

func dotPortable(a, b *row) (sum float32) {
	for j, x := range a {
		sum += x * b[j]
	}
	return sum
}

// gatherPortable sums the features' rows.
func gatherPortable(sum *row, rows *table, features []value.Feature) {
	*sum = row{}
	for _, f := range features {
		addScaledPortable(sum, &rows[f], 1)
	}
}

// scatterPortable adds a step to the features' rows, each at its own rate.
func scatterPortable(step *row, rows *table, features []value.Feature, rates *[value.Rows]float32) {
	for _, f := range features {
		addScaledPortable(&rows[f], step, rates[f])
	}
}

// The arithmetic in use: the portable, unless the processor has better.
var (
	addScaled = addScaledPortable
	dot       = dotPortable
	gather    = gatherPortable
	scatter   = scatterPortable
)
