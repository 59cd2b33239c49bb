//go:build long

package importer_test

import "testing"

func TestLongEveryLayoutOfEveryDealReadsBack(t *testing.T) { checkLayouts(t, 600) }

func TestLongSplicedTextsAreReadAlikeEverywhere(t *testing.T) {
	texts := seeds(t)
	for seed := range uint64(10_000) {
		wantAgreement(t, spliced(texts, seed, 0))
	}
}
