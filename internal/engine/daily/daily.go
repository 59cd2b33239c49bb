// Package daily gives the daily deal: for a date and a set of rules, a winnable
// deal that is the same on every device and in every version.
//
// Each day has an endless row of candidate deals. A table says, for each variant
// of the rules, which of them the solver has proven winnable, so nothing is
// solved here and no later change to the solver can change a day's deal.
package daily

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"harpan/game"
)

// Days is the length of the table, which starts on 1 December 2026.
// Before and after, its days repeat in the same order.
const Days = 3653

// table has a line for each day, with a candidate's number for each of Variants.
//
//go:embed table.txt
var table string

var lines = sync.OnceValue(func() []string { return strings.Split(table, "\n") })

// Deal returns the date's deal. Scoring makes no difference to it. It panics
// if the draw or the pass limit is none of those that package game names.
func (d Date) Deal(rules game.Rules) game.DealNumber {
	index := int(d%Days+Days) % Days
	rules.Scoring = game.NoScoring
	variant := slices.Index(Variants(), rules)
	attempt, err := strconv.Atoi(strings.Fields(lines()[index])[variant])
	if err != nil {
		panic(err)
	}
	return Candidate(index, variant, attempt)
}

// Candidate returns one of the deals that may be picked for a day of the table
// and an index of Variants. It must never change.
func Candidate(day, variant, attempt int) game.DealNumber {
	sum := sha256.Sum256(fmt.Appendf(nil, "harpan daily %d %d %d", day, variant, attempt))
	return game.DealNumber(1 + binary.BigEndian.Uint64(sum[:])%uint64(game.MaxDealNumber))
}
