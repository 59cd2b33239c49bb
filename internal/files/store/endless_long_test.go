//go:build long

package store

import (
	"testing"

	"harpan/internal/files/record"
)

func TestLongGamePastTheSizeOfASavedOneIsKept(t *testing.T) { keepsEndlessGame(t, record.MaxSize/2) }
