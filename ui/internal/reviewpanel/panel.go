// Package reviewpanel shows a review in the toolbar's place.
package reviewpanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Controls are what the panel's buttons do.
type Controls struct {
	Close, Details, PlayOn func()
	Seek                   func(moveCount int)
}

// Panel takes the toolbar's place during a review.
type Panel struct {
	// Box is the object to show.
	Box *fyne.Container

	verdict, more, moment                 *kit.Text
	timeline                              *timeline
	close, details, back, forward, playOn *kit.Tool

	findings []string
}

const (
	padding        = 12
	timelineHeight = layout.TouchSize - 4
	toolHeight     = 52
)

// New returns an empty panel.
func New(c Controls) *Panel {
	p := &Panel{verdict: kit.Strong(""), more: kit.Caption(""), moment: kit.Caption("").Inked(theme.ColorNameForeground), timeline: newTimeline(c.Seek)}
	p.close = kit.NewTool(look.IconClose, c.Close)
	p.details = kit.NewTool(look.IconInfo, c.Details)
	p.back = kit.NewTool(look.IconPrevious, func() { c.Seek(p.timeline.at - 1) })
	p.forward = kit.NewTool(look.IconNext, func() { c.Seek(p.timeline.at + 1) })
	p.playOn = kit.NewTool(look.IconPlay, c.PlayOn)
	p.playOn.SetInk(theme.ColorNamePrimary)
	p.Box = kit.Arranged(fyne.Size{}, p.arrange, p.verdict, p.more, p.timeline, p.moment, p.close, p.details, p.back, p.forward, p.playOn)
	return p
}

// Show brings the panel in line with a review. Fit must follow.
func (p *Panel) Show(say *text.Catalog, r *review.Review) {
	p.findings = r.Findings(say)
	p.verdict.Set(p.findings[0])
	p.moment.Set(r.Moment(say))

	t := p.timeline
	t.name, t.length, t.at, t.lostAt = say.Get("review.timeline"), r.Length(), r.Game.MoveCount(), r.LostAt()
	if t.winnable, _ = r.TurningPoint(); r.Won() {
		t.winnable = t.length
	}
	t.Refresh()

	for tool, name := range map[*kit.Tool]text.ID{
		p.close: "button.close", p.details: "button.details", p.back: "button.previous", p.forward: "button.next",
	} {
		tool.SetName(say.Get(name), say.Get(name))
	}
	p.playOn.SetName(say.Get("button.play_on"), say.Get("caption.play_on"))
	p.back.SetEnabled(t.at > 0)
	p.forward.SetEnabled(t.at < t.length)
	p.playOn.SetEnabled(!r.Game.Position().Won())
}

// Fit shows as many findings as a window has room for, and returns the panel's height.
// That is the same at every move, so that the cards keep their size.
func (p *Panel) Fit(window layout.Size) float32 {
	width := layout.PanelWidth(window) - 2*padding
	fixed := padding + kit.HeightFor(p.verdict, width) + timelineHeight + p.momentHeight(width) + toolHeight
	room := window.H*0.34 - fixed
	if layout.ShapeOf(window) == layout.Landscape {
		room = window.H - fixed
	}
	for shown := len(p.findings); shown > 1; shown-- {
		p.more.Set(strings.Join(p.findings[1:shown], " "))
		if height := kit.HeightFor(p.more, width); height <= room {
			p.more.Show()
			return fixed + height
		}
	}
	p.more.Hide()
	return fixed
}

func (*Panel) momentHeight(width float32) float32 {
	const line, longest = 18, 760 // the width of the longest words on one line
	return line * float32(int(longest/width)+1)
}

func (p *Panel) arrange(size fyne.Size) {
	width := size.Width - 2*padding
	verdict := layout.Rect{X: padding, Y: padding - 2, W: width, H: kit.HeightFor(p.verdict, width)}
	kit.Place(p.verdict, verdict)
	kit.Place(p.more, layout.Rect{X: padding, Y: verdict.Bottom() + 2, W: width, H: kit.HeightFor(p.more, width)})
	moment := layout.Rect{X: padding, W: width, H: p.momentHeight(width)}
	moment.Y = size.Height - toolHeight - moment.H
	kit.Place(p.moment, moment)
	kit.Place(p.timeline, layout.Rect{Y: moment.Y - timelineHeight, X: 4, W: size.Width - 8, H: timelineHeight})
	tools := []*kit.Tool{p.close, p.details, p.back, p.forward, p.playOn}
	cell := size.Width / float32(len(tools))
	for i, tool := range tools {
		kit.Place(tool, layout.Rect{X: cell * float32(i), Y: size.Height - toolHeight, W: cell, H: toolHeight})
	}
}
