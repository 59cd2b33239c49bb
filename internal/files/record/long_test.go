//go:build long

package record_test

import "testing"

func TestLongEveryLayoutOfEveryDealReadsBack(t *testing.T) { checkLayouts(t, 600) }
