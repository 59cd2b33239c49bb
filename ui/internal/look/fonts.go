package look

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// DropEmojiFont must be called before any text is measured. Fyne parses its
// emoji font once for each text style, which costs 16 MiB and a good part of
// the start, and Harpan writes no emoji. The build tag no_emoji does the same,
// but a plain go install has no tags.
func DropEmojiFont() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
}

// LoadFonts parses the fonts on another core, while the main thread connects
// to the display. Nothing may measure text or set the theme until wait has returned.
func LoadFonts() (wait func()) {
	var loading sync.WaitGroup
	loading.Go(func() {
		for _, bold := range []bool{false, true} {
			fyne.MeasureText("0", theme.TextSize(), fyne.TextStyle{Bold: bold})
		}
	})
	return loading.Wait
}
