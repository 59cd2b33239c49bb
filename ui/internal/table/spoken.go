package table

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// spoken is the table as a screen reader gets it: each pile and then its cards, where the game has put them.
// It does not follow the animation, since Android's views are all made anew whenever one place or name changes.
type spoken struct {
	box  *fyne.Container
	told telling
	// spare is all nodes ever made. Fyne keeps a widget's renderer for a minute, so they are used again.
	spare []*node
}

type telling struct {
	arrangement *layout.Arrangement
	selected    layout.Spot
	say         *text.Catalog
	table       *Table
}

func (s *spoken) update(now telling) {
	if now == s.told {
		return
	}
	s.told, s.box.Objects = now, nil
	a := now.arrangement
	for p := range layout.Piles {
		s.add(a.Slot(p), func() string { return now.pile(p) })
		for i := range a.Position.Len(p) {
			if shows := uncovered(a, p, i); shows.W > 0 && shows.H > 0 {
				s.add(shows, func() string { return now.card(p, i) })
			}
		}
	}
}

func (s *spoken) add(place layout.Rect, label func() string) {
	if len(s.box.Objects) == len(s.spare) {
		n := &node{}
		n.ExtendBaseWidget(n)
		s.spare = append(s.spare, n)
	}
	n := s.spare[len(s.box.Objects)]
	n.label = sync.OnceValue(label) // it is asked for in every frame, or never
	kit.Place(n, place)
	s.box.Objects = append(s.box.Objects, n)
}

// uncovered returns the part of a card that shows. A screen reader taps its middle.
func uncovered(a *layout.Arrangement, p game.Pile, index int) layout.Rect {
	card := a.CardAt(p, index)
	switch next := a.CardAt(p, index+1); {
	case index == a.Position.Len(p)-1:
	case p.IsColumn():
		card.H = next.Y - card.Y
	default:
		card.W = next.X - card.X
	}
	return card
}

func (t telling) pile(p game.Pile) string {
	say, position := t.say, t.arrangement.Position
	label := text.Capitalised(say.Pile(p)) + ", " + say.Count("pile.cards", position.Len(p))
	switch {
	case p == game.Stock:
		return label + ", " + passesLeft(say, position)
	case position.Len(p) > 0:
		return label + ", " + say.Fill("pile.top", text.With{"Card": say.Card(t.table.faceAt(p, position.Len(p)-1))})
	default:
		return label
	}
}

func (t telling) card(p game.Pile, index int) string {
	position, label := t.arrangement.Position, cardName(t.say, t.table.faceAt(p, index), p)
	if t.selected.Count > 0 && t.selected.Holds(p, index, position.Len(p)) {
		label += ", " + t.say.Get("state.chosen")
	}
	return label
}

func cardName(say *text.Catalog, id game.Card, p game.Pile) string {
	return text.Capitalised(say.Card(id)) + ", " + say.Pile(p)
}

// node is an unseen widget with a name.
type node struct {
	widget.BaseWidget
	label func() string
}

// AccessibilityLabel implements fyne.Accessible.
func (n *node) AccessibilityLabel() string { return n.label() }

// AccessibilityRole implements fyne.Accessible.
func (*node) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// CreateRenderer implements fyne.Widget.
func (n *node) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRenderer(n, nil, func(fyne.Size) {})
}
