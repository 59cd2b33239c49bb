package exchange

import (
	"harpan/internal/files/store"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play/books"
)

// Saving says how far the player's files are behind the play.
type Saving interface {
	Backlog() store.Backlog
	Unsaved() store.Unsaved
	// Flush makes one more attempt to save.
	Flush(done func())
}

// Unsaved helps the player while saving fails. It needs all its exported fields.
type Unsaved struct {
	Exchange *Exchange
	Saving   Saving
	// Explain says why saving fails, and has the system's own words apart.
	Explain func(store.Notice) (words, detail string)

	withdrawQuestion func()
}

func (u *Unsaved) state() pages.Unsaved {
	backlog := u.Saving.Backlog()
	state := pages.Unsaved{Waiting: backlog.Games, Lost: u.Saving.Unsaved()}
	if backlog.Why.Kind == store.CannotSave {
		state.Why, state.Detail = u.Explain(backlog.Why)
	}
	return state
}

// Show says what waits and why, and offers an export.
func (u *Unsaved) Show() {
	x := u.Exchange
	x.Pages.Backlog(u.state(), func() { x.writeFile(x.exportName(), books.Data.Rescue) })
}

// BeforeQuitting calls quit once all is saved, or once the player has agreed to go without.
func (u *Unsaved) BeforeQuitting(quit func()) {
	u.Saving.Flush(func() {
		state := u.state()
		if state.Lost == (store.Unsaved{}) {
			quit()
			return
		}
		if u.withdrawQuestion != nil {
			u.withdrawQuestion()
		}
		u.withdrawQuestion = u.Exchange.Pages.AskToQuit(state, func() { u.exportBefore(quit) }, quit)
	})
}

// exportBefore leaves the question open behind the chooser, so that it comes back if nothing is saved.
func (u *Unsaved) exportBefore(quit func()) {
	x := u.Exchange
	x.Pages.ChooseToSave(x.exportName(), func(path string) {
		x.runFileJob("problem.save", func(data books.Data) error {
			return store.SaveFile(path, data.Rescue)
		}, func() {
			u.withdrawQuestion()
			u.withdrawQuestion = x.Pages.ExportedBeforeQuitting(path, u.Saving.Unsaved(), quit)
		})
	})
}
