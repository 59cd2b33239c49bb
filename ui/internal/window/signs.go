package window

import "harpan/ui/internal/chrome"

// signs returns the quiet buttons that belong on the felt now, the most wanted first.
func (w *Window) signs() (signs []chrome.Sign) {
	signs = w.backlogSign()
	return signs
}
