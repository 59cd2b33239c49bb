package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// NewToggle returns a row with a switch.
func NewToggle(say *text.Catalog, label, detail string, on bool, onChange func(bool)) *Item {
	lever := &lever{on: on}
	lever.ExtendBaseWidget(lever)
	item := NewItem("", label, detail, func() {
		lever.on = !lever.on
		lever.Refresh()
		onChange(lever.on)
	})
	item.end = lever
	item.state = func() string {
		if lever.on {
			return say.Get("state.on")
		}
		return say.Get("state.off")
	}
	return item
}

// lever is the picture of a switch.
type lever struct {
	widget.BaseWidget
	on bool
}

func (l *lever) CreateRenderer() fyne.WidgetRenderer {
	track, knob := &canvas.Rectangle{StrokeWidth: 1.5}, &canvas.Circle{}
	return NewRenderer(l, func() fyne.Size { return fyne.NewSize(Room(46), Room(26)) }, func(size fyne.Size) {
		middle, x, across := size.Height/2, size.Height/2, size.Height*0.54
		track.FillColor, track.StrokeColor, knob.FillColor = color.Transparent, theme.Color(look.Muted), theme.Color(look.Muted)
		if l.on {
			x, across = size.Width-middle, size.Height*0.77
			track.FillColor, track.StrokeColor = theme.Color(theme.ColorNamePrimary), theme.Color(theme.ColorNamePrimary)
			knob.FillColor = theme.Color(theme.ColorNameForegroundOnPrimary)
		}
		track.CornerRadius = middle
		track.Resize(size)
		knob.Resize(fyne.NewSquareSize(across))
		Centre(knob, x, middle)
	}, track, knob)
}

// Option is one of the values in a choice.
type Option[T comparable] struct {
	Value T
	Label string
	// Explanation, if any option has one, shows under the buttons while the option is chosen.
	Explanation string
}

// NewChoice returns a heading over a row of buttons of which one is chosen.
func NewChoice[T comparable](say *text.Catalog, heading string, chosen T, onChange func(T), options ...Option[T]) *fyne.Container {
	buttons, explanation := make([]*Button, len(options)), Caption("")
	mark := func(chosen T) {
		for i, option := range options {
			b := buttons[i]
			b.Emphasis, b.State = Plain, heading
			if option.Value == chosen {
				b.Emphasis, b.State = Primary, spoken(heading, say.Get("state.chosen"))
				explanation.Set(option.Explanation)
			}
			b.Refresh()
		}
	}
	for i, option := range options {
		buttons[i] = NewButton(option.Label, Plain, func() {
			mark(option.Value)
			buttons[i].host.relayout()
			onChange(option.Value)
			buttons[i].host.reveal(buttons[i]) // another text size moves it
		})
	}
	mark(chosen)
	choice := Column(Close, Strong(heading), Buttons(buttons...))
	if options[0].Explanation != "" {
		choice.Objects = append(choice.Objects, explanation)
	}
	return choice
}
