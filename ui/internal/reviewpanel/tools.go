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

// leading is the first of the places that lead on through the review.
const leading = 3

const (
	iconFlag look.Icon = "M6 21v-17 M6 4.5h12.5l-3 4.25l3 4.25h-12.5"
	iconWay  look.Icon = "M4 19.5h11a3.75 3.75 0 0 0 0-7.5h-6a3.5 3.5 0 0 1 0-7h10.5 M17 2l3 3l-3 3"
)

// newTools returns the tools in the order of their places.
func newTools(do func(play.Command)) []tool {
	enter, space := []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter}, []fyne.KeyName{fyne.KeySpace}
	a, b := []fyne.KeyName{fyne.KeyA}, []fyne.KeyName{fyne.KeyB}
	coach, seeing := []review.Layer{review.Coach}, []review.Layer{review.AllCards, review.BestWay}
	tools := []tool{
		{place: 0, command: play.CloseReview, icon: look.IconClose},
		{place: 1, command: play.TurnBack, icon: look.IconUndo, keys: []fyne.KeyName{fyne.KeyBackspace}},
		{place: 1, command: play.SeeSummary, icon: look.IconChart},
		{place: 1, command: play.NewDeal, icon: look.IconNew, caption: "caption.new"},
		{place: 2, command: play.FollowBetter, icon: iconWay, caption: "step.better", keys: b},
		{place: 2, command: play.FollowPlayed, icon: iconWay, caption: "step.played", keys: b},
		{place: 2, command: play.SeeAllCards, icon: look.IconEye, keys: a},
		{place: 2, command: play.SeeMistakes, icon: iconFlag, keys: a},
		{place: 3, command: play.TryAgain, icon: look.IconRestart, keys: enter, layers: coach},
		{place: 3, command: play.PlayOn, icon: look.IconPlay, caption: "caption.play_on", keys: enter, layers: seeing},
		{place: 4, command: play.SeeLesson, icon: iconFlag, keys: space},
		{place: 4, command: play.NextMistake, icon: iconFlag, caption: "button.next", keys: space, layers: coach},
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
func (p *Panel) showTools() {
	for i, t := range p.tools {
		shown := slices.IndexFunc(p.tools, func(o tool) bool { return o.place == t.place && p.scene.Can(o.command) })
		t.SetName(p.say.Get(text.ID(t.command)), p.say.Get(cmp.Or(t.caption, text.ID(t.command))))
		t.SetEnabled(shown == i)
		kit.SetVisible(t.Tool, shown == i || shown < 0 && slices.Contains(t.layers, p.layer))
	}
}

// placeTools puts the tools along the foot of a rectangle, and returns their top. If their captions
// do not fit in one row, one that can be done without goes, and then the leading tools get a row of their own.
func (p *Panel) placeTools(within layout.Rect) (top float32) {
	p.showTools()
	shown := slices.DeleteFunc(slices.Clone(p.tools), func(t tool) bool { return !t.Visible() })
	top, fit := placeRow(shown, within)
	if fit || len(shown) <= leading {
		return top
	}
	// A new deal is a tap away once the review is closed, and closing is once the summary is back.
	spare := max(0, slices.IndexFunc(shown, func(t tool) bool { return t.command == play.NewDeal }))
	kit.SetVisible(shown[spare].Tool, false)
	shown = slices.Delete(shown, spare, spare+1)
	top, fit = placeRow(shown, within)
	if fit {
		return top
	}
	top, _ = placeRow(shown[:leading-1], within)
	within.H = top - within.Y
	top, _ = placeRow(shown[leading-1:], within)
	return top
}

func placeRow(tools []tool, within layout.Rect) (top float32, fit bool) {
	var needs []float32
	var height float32
	for _, t := range tools {
		needs, height = append(needs, t.Need().W+kit.Close/2), max(height, t.Need().H)
	}
	widths, fit := kit.Share(within.W, needs)
	x, top := within.X, within.Bottom()-height
	for i, t := range tools {
		kit.Place(t.Tool, layout.Rect{X: x, Y: top, W: widths[i], H: height})
		x += widths[i]
	}
	return top, fit
}

var steppingKeys = map[fyne.KeyName]play.Command{
	fyne.KeyLeft: play.StepBack, fyne.KeyRight: play.StepOn, fyne.KeyUp: play.PreviousMark, fyne.KeyDown: play.NextMark,
}

// TypedKey does what a key does in a review, and reports whether there was any such thing.
func (p *Panel) TypedKey(key fyne.KeyName) bool {
	switch command, steps := steppingKeys[key]; {
	case steps:
		p.do(command)
	case key == fyne.KeyHome:
		p.follow(review.AfterMoves(0))
	case key == fyne.KeyEnd:
		p.follow(review.AfterMoves(p.page.Graph.Length))
	case key == fyne.KeyPageUp:
		p.words.scrollBy(-1)
	case key == fyne.KeyPageDown:
		p.words.scrollBy(1)
	default:
		return p.toolKey(key)
	}
	return true
}

// toolKey does the first of a key's commands that can be done, even if another tool stands in its place.
func (p *Panel) toolKey(key fyne.KeyName) (known bool) {
	for _, t := range p.tools {
		if !slices.Contains(t.keys, key) {
			continue
		}
		known = true
		if p.scene.Can(t.command) {
			p.do(t.command)
			break
		}
	}
	return known
}
