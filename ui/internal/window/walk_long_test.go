//go:build long

package window

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestLongEveryScreenFitsOtherWindows(t *testing.T) {
	for _, size := range []fyne.Size{landscapeSize, fyne.NewSize(390, 844), fyne.NewSize(1280, 800), fyne.NewSize(1900, 1300)} {
		walk(t, size)
	}
}
