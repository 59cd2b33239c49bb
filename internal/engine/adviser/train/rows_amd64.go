package main

import (
	"golang.org/x/sys/cpu"

	"harpan/internal/engine/adviser/value"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, dot, gather, scatter = addScaledAVX2, dotAVX2, gatherAVX2, scatterAVX2
	}
}

func addScaledAVX2(sum, term *row, factor float32)
func dotAVX2(a, b *row) (sum float32)
func gatherAVX2(sum *row, rows *table, features []value.Feature)
func scatterAVX2(step *row, rows *table, features []value.Feature, rates *[value.Rows]float32)
