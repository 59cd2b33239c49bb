//go:build long

package daily

import "testing"

func TestLongAllDealsAreWinnable(t *testing.T) { checkWinnable(t, 1) }
