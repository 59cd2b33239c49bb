//go:build long

package importer_test

import "testing"

func TestLongEveryLayoutOfEveryDealReadsBack(t *testing.T) { checkLayouts(t, 600) }
