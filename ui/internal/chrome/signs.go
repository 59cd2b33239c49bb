package chrome

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Sign is a quiet button on the felt. Its caption shows only where there is room, and may be empty.
type Sign struct {
	Icon          look.Icon
	Name, Caption string
	Do            func()
}

// Signs stand in the table's free corner if it has one, and otherwise beside the figures.
type Signs struct {
	// Box is the object to show.
	Box *fyne.Container

	signs []Sign
	tools []*kit.Tool
}

// NewSigns returns an empty row.
func NewSigns() *Signs { return &Signs{Box: kit.Arranged(fyne.Size{}, nil)} }

// Show takes the signs, the most wanted first, and reports whether they have changed, in which case Place must follow.
func (s *Signs) Show(signs []Sign) (changed bool) {
	changed = !slices.EqualFunc(signs, s.signs, func(a, b Sign) bool { return a.Icon == b.Icon && a.Name == b.Name && a.Caption == b.Caption })
	s.signs = signs
	if changed {
		s.tools = nil
		for i, sign := range signs {
			tool := kit.NewTool(sign.Icon, func() { s.signs[i].Do() })
			tool.SetInk(look.OnFeltMuted)
			s.tools = append(s.tools, tool)
		}
	}
	return changed
}

// Place sets out the signs that have room, and returns what is left for the figures.
func (s *Signs) Place(screen layout.Screen) (figures layout.Rect) {
	room, figures := screen.Table.Corner, screen.Status
	switch {
	case room.W > 0 || len(s.signs) == 0:
	case figures.H >= 3*layout.TouchSize && figures.H >= layout.TouchSize+screen.LeastStatusHeight():
		room = layout.Rect{X: figures.X, Y: figures.Y, W: figures.W, H: layout.TouchSize}
		figures.Y, figures.H = room.Bottom(), figures.H-room.H
	default:
		room = figures
		room.W = layout.TouchSize * float32(min(len(s.signs), int(figures.W/3/layout.TouchSize)))
		figures.X, figures.W = room.Right(), figures.W-room.W
	}
	tools := s.tools[:min(len(s.tools), int(room.W/layout.TouchSize))]
	widths, fit := s.caption(tools, room)
	if !fit {
		for i, tool := range tools {
			tool.SetName(s.signs[i].Name, "")
			widths[i] = layout.TouchSize
		}
	}
	s.Box.Objects = nil
	for i, tool := range tools {
		kit.Place(tool, layout.Rect{X: room.X, Y: room.Y, W: widths[i], H: room.H})
		s.Box.Objects, room.X = append(s.Box.Objects, tool), room.X+widths[i]
	}
	return figures
}

// caption gives the tools their captions, and reports whether there is room for them.
func (s *Signs) caption(tools []*kit.Tool, room layout.Rect) (widths []float32, fit bool) {
	var need layout.Size
	for i, tool := range tools {
		tool.SetName(s.signs[i].Name, s.signs[i].Caption)
		widths = append(widths, tool.Need().W+kit.Close)
		need = layout.Size{W: need.W + widths[i], H: tool.Need().H}
	}
	return widths, need.W <= room.W && need.H <= room.H
}
