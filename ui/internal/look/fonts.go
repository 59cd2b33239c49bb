package look

import (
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
