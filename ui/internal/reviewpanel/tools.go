package reviewpanel

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// tool is a command with its button and its keys.
type tool struct {
	*kit.Tool
	command play.Command
	icon    look.Icon
	caption text.ID // if the command's name is too long
	keys    []fyne.KeyName
	// place is its place in the row, from the left. Of those that share one, the first that can be done is shown.
	place int
	// layers are those in which it stands greyed if none can.
	layers []review.Layer
}

const (
	places = 5
	// leading is the first of the places that lead on through the review.
	leading = 3
)

const (
	iconFlag look.Icon = "M6 21v-17 M6 4.5h12.5l-3 4.25l3 4.25h-12.5"
	iconWay  look.Icon = "M4 19.5h11a3.75 3.75 0 0 0 0-7.5h-6a3.5 3.5 0 0 1 0-7h10.5 M17 2l3 3l-3 3"
)

func newTools(do func(play.Command)) []tool {
	enter, space, a := []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter}, []fyne.KeyName{fyne.KeySpace}, []fyne.KeyName{fyne.KeyA}
	coach, seeing := []review.Layer{review.Coach}, []review.Layer{review.AllCards, review.BestWay}
	tools := []tool{
		{place: 0, command: play.CloseReview, icon: look.IconClose},
		{place: 1, command: play.NewDeal, icon: look.IconNew, caption: "caption.new"},
		{place: 2, command: play.SeeAllCards, icon: look.IconEye, keys: a},
		{place: 2, command: play.SeeMistakes, icon: iconFlag, keys: a},
		{place: 3, command: play.TryAgain, icon: look.IconRestart, keys: enter, layers: coach},
		{place: 3, command: play.PlayOn, icon: look.IconPlay, caption: "caption.play_on", keys: enter, layers: seeing},
		{place: 4, command: play.NextMistake, icon: iconFlag, caption: "button.next", keys: space, layers: coach},
		{place: 4, command: play.SeeSummary, icon: look.IconChart, keys: space},
		{place: 4, command: play.SeeBestWay, icon: iconWay, keys: space, layers: seeing},
		{place: 4, command: play.SeeTheGame, icon: look.IconUndo, keys: space},
	}
	for i, t := range tools {
		tools[i].Tool = kit.NewTool(t.icon, func() { do(t.command) })
		if t.place >= leading {
			tools[i].SetInk(theme.ColorNamePrimary)
		}
	}
	return tools
}

// showTools shows one tool in each place.
func (p *Panel) showTools(s play.Scene) {
	if !s.Can(play.CloseReview) {
		return // a question lies over the review
	}
	for i, t := range p.tools {
		shown := slices.IndexFunc(p.tools, func(o tool) bool { return o.place == t.place && s.Can(o.command) })
		t.SetEnabled(shown == i)
		kit.SetVisible(t.Tool, shown == i || shown < 0 && slices.Contains(t.layers, s.Review.Layer()))
	}
}

// needs returns the width of each place, and the height of a row. A place is as
// wide as any of its tools needs, so that nothing moves under the finger.
func (p *Panel) needs() (widths []float32, height float32) {
	widths = make([]float32, places)
	for _, t := range p.tools {
		widths[t.place], height = max(widths[t.place], t.Need().W), max(height, t.Need().H)
	}
	return widths, height
}

// nameTools gives captions to the tools from a place on.
func (p *Panel) nameTools(firstCaptioned int) {
	for _, t := range p.tools {
		caption := ""
		if t.place >= firstCaptioned {
			caption = p.say.Get(cmp.Or(t.caption, text.ID(t.command)))
		}
		t.SetName(p.say.Get(text.ID(t.command)), caption)
	}
}

// placeTools puts the tools along the foot of a rectangle, and returns their top. If the captions
// do not fit in one row, the leading tools get a row of their own; if there is no height for
// that, the first tools go without.
func (p *Panel) placeTools(within layout.Rect, mostHeight float32) (top float32) {
	var cells []layout.Rect
	row := func(needs []float32, height float32) bool {
		widths, fit := kit.Share(within.W, needs)
		top = within.Bottom() - height
		x := within.X
		for _, w := range widths {
			cells, x = append(cells, layout.Rect{X: x, Y: top, W: w, H: height}), x+w
		}
		return fit
	}
	for first := range places + 1 {
		p.nameTools(first)
		needs, height := p.needs()
		cells = nil
		if row(needs, height) {
			break
		}
		if 2*height <= mostHeight {
			cells = nil
			row(needs[:leading], height)
			within.H -= height
			row(needs[leading:], height)
			break
		}
	}
	for _, t := range p.tools {
		kit.Place(t.Tool, cells[t.place])
	}
	return top
}

// TypedKey does what a key does in a review, and reports whether there was any such thing.
func (p *Panel) TypedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyLeft:
		p.back.Activate()
	case fyne.KeyRight:
		p.forward.Activate()
	case fyne.KeyHome:
		p.seek(0)
	case fyne.KeyEnd:
		p.seek(p.page.Graph.Length)
	case fyne.KeyUp:
		p.do(play.PreviousMark)
	case fyne.KeyDown:
		p.do(play.NextMark)
	case fyne.KeyPageUp:
		p.scrollBy(-1)
	case fyne.KeyPageDown:
		p.scrollBy(1)
	default:
		i := slices.IndexFunc(p.tools, func(t tool) bool { return t.Visible() && slices.Contains(t.keys, key) })
		if i >= 0 {
			p.tools[i].Activate()
		}
		return i >= 0
	}
	return true
}
