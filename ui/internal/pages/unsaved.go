package pages

import (
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

// Unsaved is how things stand while saving fails.
type Unsaved struct {
	// Waiting counts the finished games that the history has not taken.
	Waiting int
	// Lost is what quitting would lose.
	Lost store.Unsaved
	// Why is the cause in the player's words, and Detail in the system's. Both may be empty.
	Why, Detail string
}

func (u Unsaved) needsExport() bool { return u.Lost.Games+u.Lost.Tries > 0 }

// Backlog explains the sign on the table.
func (p *Pages) Backlog(u Unsaved, export func()) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		var buttons []*kit.Button
		if u.Waiting > 0 || u.needsExport() {
			buttons = append(buttons, p.button(s, "unsaved.export", kit.Plain, export))
		}
		return kit.Page{
			Title: p.Say.Get("unsaved.title"), Body: p.unsavedWords(u, p.Say.Get("unsaved.keeps_trying")),
			Buttons: append(buttons, p.button(s, "button.ok", kit.Primary, nil)),
		}
	})
}

// AskToQuit says what quitting would lose. The dialog stays open behind export, until withdraw is called.
func (p *Pages) AskToQuit(u Unsaved, export, quit func()) (withdraw func()) {
	return p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		buttons := []*kit.Button{p.button(s, "unsaved.quit_anyway", kit.Plain, quit)}
		if u.needsExport() {
			buttons = append(buttons, p.button(s, "button.cancel", kit.Plain, nil), kit.NewButton(p.Say.Get("unsaved.export"), kit.Primary, export))
		} else {
			buttons = append(buttons, p.button(s, "button.cancel", kit.Primary, nil))
		}
		return kit.Page{Title: p.Say.Get("unsaved.ask_quit"), Body: p.unsavedWords(u, ""), Buttons: buttons}
	}).Close
}

// ExportedBeforeQuitting says how to get the games back, and offers to quit.
func (p *Pages) ExportedBeforeQuitting(path string, lost store.Unsaved, quit func()) (withdraw func()) {
	return p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		return kit.Page{
			Title:   p.Say.Get("unsaved.exported"),
			Body:    paragraphs(p.Say.Fill("note.saved", text.With{"Name": path}), p.Say.Get("unsaved.import_later"), p.unsavedMoves(lost)),
			Buttons: []*kit.Button{p.button(s, "unsaved.play_on", kit.Plain, nil), p.button(s, "unsaved.quit", kit.Primary, quit)},
		}
	}).Close
}

func (p *Pages) unsavedWords(u Unsaved, last string) parts {
	var advice string
	if u.needsExport() {
		advice = p.Say.Get("unsaved.advice")
	}
	stakes := sentences(
		p.countIfAny("unsaved.games_lost", u.Lost.Games), p.countIfAny("unsaved.tries_lost", u.Lost.Tries),
		p.countIfAny("unsaved.games_safe", max(u.Waiting-u.Lost.Games, 0)), advice,
	)
	body := paragraphs(stakes, p.unsavedMoves(u.Lost))
	if cause := sentences(u.Why, last); cause != "" {
		body = append(body, p.withDetail(cause, u.Detail)...)
	}
	return body
}

func (p *Pages) unsavedMoves(lost store.Unsaved) string {
	if !lost.Moves {
		return ""
	}
	return p.Say.Get("unsaved.moves_lost")
}
