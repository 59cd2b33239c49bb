package window

import (
	"harpan/internal/files/store"
	"harpan/ui/internal/chrome"
	"harpan/ui/internal/exchange"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
)

// guardFiles connects what the window does when the player's files are in trouble.
func (w *Window) guardFiles() {
	w.Play.Files.Copies = w.Exchange
	w.unsaved = &exchange.Unsaved{Exchange: w.Exchange, Saving: books.NewSaving(w.Play.Disk, w.Play.Screen.Redraw), Explain: w.Play.Files.Explain}
	w.native.SetCloseIntercept(w.quit)
}

func (w *Window) quit() { w.unsaved.BeforeQuitting(w.setup.App.Quit) }

// backlogSign returns the sign that stays on the table while saving fails, or none.
func (w *Window) backlogSign() []chrome.Sign {
	backlog := w.unsaved.Saving.Backlog()
	if backlog == (store.Backlog{}) {
		return nil
	}
	words := w.say.Get("unsaved.sign")
	if backlog.Games > 0 {
		words = w.say.Count("unsaved.sign_games", backlog.Games)
	}
	return []chrome.Sign{{Icon: look.IconWarning, Name: words, Caption: words, Do: w.unsaved.Show}}
}
