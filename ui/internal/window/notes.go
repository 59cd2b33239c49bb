package window

import (
	"slices"

	"harpan/ui/internal/chrome"
	"harpan/ui/internal/look"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

func (w *Window) newNotes() *chrome.Notes {
	return chrome.NewNotes(w.native.Canvas(), w.sheets.Guard, chrome.Listener{
		Press: w.Play.Input.Press, More: w.showMore, Tap: func() { w.interrupt() }, Key: w.typedKey,
	})
}

// buttonIcons are for the buttons of notes that no action shares a name with.
var buttonIcons = map[text.ID]look.Icon{
	"button.review": look.IconSearch, "friend.copy": look.IconCopy, "action.sitting": look.IconChart,
	"ending.why": look.IconHelp, "ending.could_win": look.IconEye, "ending.easier": look.IconNew, "ending.retry_day": look.IconRestart,
	"ending.compare": look.IconShare,
}

// showMore lists the buttons that a note had no room for, the main ones first.
func (w *Window) showMore(place play.Place, buttons []play.Button) {
	var entries []pages.MenuEntry
	for _, b := range slices.Backward(buttons) {
		entry := pages.MenuEntry{Icon: buttonIcons[b.Label], Name: b.Label, Do: func() { w.Play.Input.Press(place, b.Label) }}
		if i := slices.IndexFunc(w.actions.all, func(a *action) bool { return a.name == b.Label }); i >= 0 && entry.Icon == "" {
			entry.Icon = w.actions.all[i].icon
		}
		entries = append(entries, entry)
	}
	w.pages.Menu("button.more", "", entries)
}
