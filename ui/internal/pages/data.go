package pages

import (
	"slices"
	"strings"
	"time"

	"harpan/internal/files/store"
	"harpan/internal/zone"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// DataActions are what can be done from the statistics.
type DataActions struct {
	History, Export, ExportTable, Import, ResetBank, ResetStatistics func()
	Undo                                                             func(store.Addition)
}

// data opens "Your data".
func (p *Pages) data(actions DataActions) {
	var standing loaded[store.Standing]
	sheet := p.Sheets.Open(func(*kit.Sheet) kit.Page {
		var rows parts
		row := func(icon look.Icon, name text.ID, do func()) {
			rows = append(rows, kit.NewItem(icon, p.Say.Get(name), p.Say.Get(name+whySuffix), do))
		}
		reset := func(name text.ID, do func()) {
			row(look.IconRestart, name, func() {
				p.confirm(name, "button.reset", "button.cancel", do, func() parts {
					return paragraphs(p.Say.Get(name+whySuffix), sentences(p.Say.Get("data.can_undo"), p.promiseOfBackup()))
				})
			})
		}
		undo := func(name text.ID, at time.Time, undoing func(time.Time) store.Addition) {
			why := p.Say.Get("data.no_reset")
			if !at.IsZero() {
				why = p.Say.Fill("data.reset_at", p.resetMoment(at))
			}
			item := kit.NewItem(look.IconUndo, p.Say.Get(name), why, func() { actions.Undo(undoing(at)) })
			item.SetEnabled(!at.IsZero())
			rows = append(rows, item)
		}
		row(look.IconSave, "data.export", actions.Export)
		row(look.IconFolder, "data.import", actions.Import)
		row(look.IconChart, "data.csv", actions.ExportTable)
		reset("data.reset_bank", actions.ResetBank)
		reset("data.reset_statistics", actions.ResetStatistics)
		undo("data.undo_bank", standing.value.BankReset, store.UndoBankReset)
		undo("data.undo_statistics", standing.value.StatisticsReset, store.UndoStatisticsReset)
		return kit.Page{Title: p.Say.Get("data.title"), Body: parts{kit.Column(0, rows...)}}
	})
	standing.load(p, sheet, books.Archive.Standing)
}

// AskToImport says what an import would add and hide.
func (p *Pages) AskToImport(e store.Effect, yes func()) {
	if !e.Changes {
		title := text.ID("data.nothing_new")
		if e.Skipped == 0 && e.Damaged > 0 {
			title = "data.not_imported"
		}
		p.read(title, func() parts {
			if e.Skipped+e.Damaged == 0 {
				return paragraphs(p.Say.Get("data.no_games"))
			}
			return paragraphs(p.countIfAny("data.skipped", e.Skipped), p.importLoss(e))
		})
		return
	}
	toImport, toCancel := kit.Primary, kit.Plain
	if e.After.BankReset.After(e.Before.BankReset) || e.After.StatisticsReset.After(e.Before.StatisticsReset) {
		toImport, toCancel = toCancel, toImport // Enter chose the file, and must not also bring a reset
	}
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		games := sentences(p.countIfAny("data.will_add", e.Added), p.countIfAny("data.added_hidden", e.AddedHidden), p.countIfAny("data.skipped", e.Skipped))
		if e.Added == 0 {
			games = p.Say.Get("data.no_new_games")
		}
		games = sentences(games, p.countIfAny("learn.will_add", e.AddedTries))
		return kit.Page{
			Title:   p.Say.Get("data.ask_import"),
			Body:    paragraphs(games, p.importLoss(e), p.importResets(e), p.effectOnFigures(e), p.promiseOfBackup()),
			Buttons: []*kit.Button{p.button(s, "button.cancel", toCancel, nil), p.button(s, "data.do_import", toImport, yes)},
		}
	})
}

// Imported says what an import did.
func (p *Pages) Imported(e store.Effect) {
	p.dataChanged("data.imported", e.Backup, p.countIfAny("data.added", e.Added), p.countIfAny("learn.added", e.AddedTries), p.standingWords(e.After))
}

// AskToUndo says what undoing a reset would change.
func (p *Pages) AskToUndo(e store.Effect, yes func()) {
	p.confirm("data.ask_undo", "data.do_undo", "button.cancel", yes, func() parts {
		return paragraphs(p.effectOnFigures(e), sentences(p.Say.Get("data.keeps_games"), p.promiseOfBackup()))
	})
}

// Undone says how things stand after a reset was undone.
func (p *Pages) Undone(e store.Effect) {
	p.dataChanged("data.undone", e.Backup, p.standingWords(e.After))
}

// WasReset says that a reset is made.
func (p *Pages) WasReset(words text.ID, backup string) {
	p.dataChanged("data.was_reset", backup, p.Say.Get(words))
}

// A phone's backups lie where the player cannot go, so there they are not spoken of.

func (p *Pages) dataChanged(title text.ID, backup string, words ...string) {
	detail := ""
	if backup != "" && !p.Phone {
		detail = p.Say.Fill("data.backup", text.With{"Path": backup})
	}
	p.read(title, func() parts { return p.withDetail(sentences(words...), detail) })
}

func (p *Pages) promiseOfBackup() string {
	if p.Phone {
		return ""
	}
	return p.Say.Get("data.keeps_backup")
}

func (p *Pages) importLoss(e store.Effect) string {
	if e.Damaged == 0 {
		return ""
	}
	return sentences(p.Say.Count("data.damaged", e.Damaged), p.Say.Get("data.send_again"))
}

// importResets names those that an import brings or takes back.
func (p *Pages) importResets(e store.Effect) string {
	var said []string
	brought := false
	compare := func(before, after time.Time, brings, undoes text.ID) {
		if after.After(before) {
			said, brought = append(said, p.Say.Fill(brings, p.resetMoment(after))), true
		} else if after.Before(before) {
			said = append(said, p.Say.Fill(undoes, p.resetMoment(before)))
		}
	}
	compare(e.Before.BankReset, e.After.BankReset, "data.brings_bank_reset", "data.undoes_bank_reset")
	compare(e.Before.StatisticsReset, e.After.StatisticsReset, "data.brings_statistics_reset", "data.undoes_statistics_reset")
	if brought {
		said = append(said, p.countIfAny("data.will_hide", e.Hidden), p.Say.Get("data.can_undo"))
	}
	return sentences(said...)
}

// effectOnFigures says how the bank and the statistics change.
func (p *Pages) effectOnFigures(e store.Effect) string {
	var bank, games string
	if e.Before.Bank != e.After.Bank {
		bank = p.Say.Fill("data.bank_goes", text.With{"From": p.Say.Money(e.Before.Bank), "To": p.Say.Money(e.After.Bank)})
	}
	if e.Before.Games != e.After.Games {
		games = p.Say.Count("data.games_go", e.After.Games, text.With{"From": p.Say.Number(int64(e.Before.Games))})
	}
	if bank+games == "" {
		return p.Say.Get("data.figures_stay")
	}
	return sentences(bank, games)
}

func (p *Pages) standingWords(s store.Standing) string {
	return p.Say.Count("data.standing", s.Games, text.With{"Bank": p.Say.Money(s.Bank)})
}

func (p *Pages) resetMoment(t time.Time) text.With {
	return text.With{"When": p.Say.Moment(zone.Local(t))}
}

// countIfAny says nothing of none.
func (p *Pages) countIfAny(words text.ID, n int) string {
	if n == 0 {
		return ""
	}
	return p.Say.Count(words, n)
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func paragraphs(all ...string) (body parts) {
	for _, words := range all {
		if words != "" {
			body = append(body, kit.Body(words))
		}
	}
	return body
}
