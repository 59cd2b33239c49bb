package record

import (
	"strings"

	"harpan/game"
)

// Salvage returns what can be read of the games in a damaged text: of each
// whose deal and rules are known, the facts that are intact and the moves up to
// the first that is unreadable or illegal.
func Salvage(text string) []game.Record {
	var games []game.Record
	for _, part := range anyHeading.Split(text, -1) {
		if r, ok := salvage(part); ok {
			games = append(games, r)
		}
	}
	return games
}

func salvage(text string) (game.Record, bool) {
	text = text[:strings.LastIndexAny(text, " \t\r\n")+1] // "37x4" may have been cut to "37"
	text, _, _ = cutAtEndMark(text)
	var d draft
	intact := map[string]bool{}
	for p := range pairs(text) {
		switch {
		case fieldsByKey[p.key] == nil || intact[p.key]:
		case p.key == movesKey || p.key == linkedKey:
			intact[p.key] = true
			_ = d.set(p) // leaves the items before the fault
		default:
			// The next line's key may be what is damaged, and its words then trail this value.
			value := strings.Fields(p.value)
			for n := min(len(value), game.DeckSize); n > 0 && !intact[p.key]; n-- {
				trial := d
				if trial.set(pair{p.key, strings.Join(value[:n], " ")}) == nil {
					d, intact[p.key] = trial, true
				}
			}
		}
	}
	if numbered := d.number.Deal(); d.number != 0 && (!intact[cardsKey] || numbered.Cards() == d.Deal.Cards()) {
		d.Deal = numbered
	}
	if !intact["draw"] || !intact["scoring"] || !intact["passes"] {
		return game.Record{}, false
	}
	switch {
	case !intact["played"] && len(d.Moves) == 0:
		// Whether it was practice may be lost too, so it starts afresh.
		d.Facts = game.Facts{ID: d.ID, Origin: d.Origin, Day: d.Day}
	case !intact["played"]:
		d.Cursor = len(d.Moves)
	}
	if d.ID == "" {
		d.ID = game.NewID()
	}
	g, _ := game.Resume(d.Record) // keeps the legal moves
	if g == nil {
		return game.Record{}, false
	}
	return g.Record(), true
}
