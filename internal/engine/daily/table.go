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

// Days is the length of the tables, which start on 1 December 2026.
// Before and after, their days repeat in the same order.
const Days = 3653

// A table has a line for each day, with a candidate's number for each of Variants.
var (
	//go:embed classic.txt
	classicTable string
	//go:embed easy.txt
	easyTable string
)

var tableLines = sync.OnceValue(func() [2][]string {
	return [2][]string{Classic: strings.Split(classicTable, "\n"), Easy: strings.Split(easyTable, "\n")}
})

// Number returns the number of the deal under some rules. Scoring makes no difference to it.
// It panics if the draw or the pass limit is none of those that package game names.
func (d Deal) Number(rules game.Rules) game.DealNumber {
	day := int(d.Date%Days+Days) % Days
	rules.Scoring = game.NoScoring
	variant := slices.Index(Variants(), rules)
	attempt, err := strconv.Atoi(strings.Fields(tableLines()[d.Kind][day])[variant])
	if err != nil {
		panic(err)
	}
	return Candidate(d.Kind, day, variant, attempt)
}

// Candidate returns one of the deals that may be picked for a day of a table
// and an index of Variants. It must never change.
func Candidate(kind Kind, day, variant, attempt int) game.DealNumber {
	name := [...]string{Classic: "harpan daily", Easy: "harpan easy daily"}[kind]
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %d", name, day, variant, attempt))
	return game.DealNumber(1 + binary.BigEndian.Uint64(sum[:])%uint64(game.MaxDealNumber))
}
