//go:build long

package daily

import "testing"

func TestLongAllDealsAreWinnable(t *testing.T) { checkWinnable(t, 1) }

func TestLongAllEasyDealsAreEasy(t *testing.T) { checkEasy(t, 1) }
