package seenstock

import (
	"strings"

	"harpan/game"
	"harpan/ui/internal/text"
)

// Take begins what is said of the change, as in "Take the king". It is empty if nothing changes.
func (s *Strip) Take(say *text.Catalog) string {
	if s.Taken == game.NoCard {
		return ""
	}
	return say.Fill("strip.take", text.With{"Rank": say.Get(text.ID("strip.the_r").Numbered(int(s.Taken.Rank())))})
}

// Sentence tells the change that matters most. It is empty if nothing changes.
func (s *Strip) Sentence(say *text.Catalog) string {
	var most Card
	for _, c := range s.Cards {
		if s.weight(c) > s.weight(most) {
			most = c
		}
	}
	values := text.With{"Take": s.Take(say), "Card": say.Card(most.Face)}
	switch most.Change {
	case Lost:
		return say.Fill("strip.loses", values)
	case Gained:
		return say.Fill("strip.gains", values)
	default:
		return ""
	}
}

// weight says how much a card's change is worth telling: most if it is named, and next if the table has a place for it.
func (s *Strip) weight(c Card) int {
	switch {
	case c.Change == Unchanged:
		return 0
	case c.Named:
		return 3
	case s.hasPlace(c.Face):
		return 2
	default:
		return 1
	}
}

func (s *Strip) hasPlace(c game.Card) bool {
	for i := range game.Columns {
		top := s.view.Top(game.Column(i))
		if top == game.NoCard && c.Rank() == game.King || top.Rank() == c.Rank()+1 && top.Suit().Red() != c.Suit().Red() {
			return true
		}
	}
	return s.view.Len(game.Foundation(c.Suit()))+1 == int(c.Rank())
}

// Spoken is what a screen reader says of the strip.
func (s *Strip) Spoken(say *text.Catalog) string {
	var now, next []string
	for _, c := range s.Cards {
		if c.ThisPass {
			now = append(now, say.Card(c.Face))
		}
		if c.NextPass {
			next = append(next, say.Card(c.Face))
		}
	}
	parts := []string{say.Get("strip.name") + "."}
	if len(now) > 0 {
		parts = append(parts, say.Fill("strip.spoken_this_pass", text.With{"Cards": strings.Join(now, ", ")}))
	}
	if len(next) > 0 {
		parts = append(parts, say.Fill("strip.spoken_next_pass", text.With{"Cards": strings.Join(next, ", ")}))
	}
	return strings.TrimSpace(strings.Join(append(parts, s.Sentence(say)), " "))
}
