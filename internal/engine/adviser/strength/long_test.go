//go:build long

package main

import "testing"

func TestLongTheGainAgreesWithPlainGames(t *testing.T) {
	checkAgreement(t, deals{10_001, 10_000}, 16, 60_000)
}
