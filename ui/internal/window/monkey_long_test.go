//go:build long

package window

import "testing"

func TestLongMonkey(t *testing.T) { monkey(t, 2, 100_000) }
