package review

import (
	"slices"
	"strings"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// lists writes the two lines, a step to a row.
func (d *detour) lists(say *text.Catalog) (lists [sides]List) {
	lists[Better].Heading, lists[Made].Heading = say.Get("step.better"), say.Get(d.madeName())
	for side := range sides {
		for i, step := range d.lines[side] {
			if side == Made && i == 1 {
				lists[side].Rows = append(lists[side].Rows, Row{Parts: []Part{{Words: say.Get("step.then_at_best"), Aside: true}}, Link: Link{to: toStep, side: side, index: 1}})
			}
			lists[side].Rows = append(lists[side].Rows, Row{
				Parts: stepParts(say, step, d.view.Unseen()), Chosen: side == d.side && i+1 == d.taken, Link: Link{to: toStep, side: side, index: i + 1},
			})
		}
	}
	if len(lists[Made].Rows) == 0 {
		lists[Made].Rows = []Row{{Parts: plainParts(say.Get("step.stopped")), Link: Link{to: toStep, side: Made}}}
	}
	return lists
}

func (d *detour) madeName() text.ID {
	if d.isTrial() {
		return "step.tried"
	}
	return "step.played"
}

// place says where on the detour the table is.
func (d *detour) place(say *text.Catalog) string {
	line := text.ID("step.better")
	if d.side == Made {
		line = d.madeName()
	}
	return say.Fill("step.place", text.With{"Line": say.Get(line), "Number": say.Number(int64(d.taken)), "Total": say.Number(int64(len(d.steps())))})
}

// stepParts writes a step. A run of draws names the card that it ends on, unless that is one of the unseen.
func stepParts(say *text.Catalog, step coach.Step, unseen []game.Card) []Part {
	newCard := Part{Words: say.Get("step.new_card"), Aside: true}
	if !step.Draws() {
		m := step.Moves[0]
		parts := moveParts(say, step.Before.View(), m)
		if step.After.FaceDown(m.From) < step.Before.FaceDown(m.From) {
			parts = append(parts, newCard)
		}
		return parts
	}
	words := say.Count("step.draws", len(step.Moves))
	if draw := int(step.Before.Rules().Draw); (len(step.Moves)-1)*draw >= step.Before.Len(game.Stock) {
		words = say.Get("step.turn_over")
	}
	switch top := step.After.Top(game.Waste); {
	case top == game.NoCard:
		return plainParts(words)
	case slices.Contains(unseen, top):
		return append(plainParts(words), newCard)
	default:
		return cardParts(say, "step.to_card", top, game.NoCard, words)
	}
}

// moveParts writes one move briefly.
func moveParts(say *text.Catalog, v game.View, m game.Move) []Part {
	switch {
	case m.From == game.Stock && v.Len(game.Stock) == 0:
		return plainParts(say.Get("step.turn_over"))
	case m.From == game.Stock:
		return plainParts(say.Count("step.draws", 1))
	case m.To == game.OwnFoundation:
		return cardParts(say, "step.up", v.Moved(m), game.NoCard, "")
	case v.Len(m.To) == 0:
		return cardParts(say, "step.to_space", v.Moved(m), game.NoCard, "")
	default:
		return cardParts(say, "step.onto", v.Moved(m), v.Top(m.To), "")
	}
}

// cardParts fills a message in which the cards are drawn, not named. Each must stand between spaces.
func cardParts(say *text.Catalog, id text.ID, card, other game.Card, draws string) []Part {
	parts := plainParts(say.Fill(id, text.With{"Card": card.String(), "Other": other.String(), "Draws": draws}))
	for i, part := range parts {
		for _, c := range []game.Card{card, other} {
			if part.Words == c.String() {
				parts[i] = Part{Words: say.Card(c), Card: c}
			}
		}
	}
	return parts
}

func plainParts(words string) (parts []Part) {
	for word := range strings.SplitSeq(words, " ") {
		parts = append(parts, Part{Words: word})
	}
	return parts
}
