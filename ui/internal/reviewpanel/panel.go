// Package reviewpanel shows a review's words, graph and buttons in the toolbar's place.
package reviewpanel

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynelayout "fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Panel stands under the cards on an upright screen, and otherwise beside them.
type Panel struct {
	// Box is the object to show.
	Box *fyne.Container

	do   func(play.Command)
	seek func(moveCount int)
	say  *text.Catalog
	page review.Page

	// summary is used where there is room for both passages. Otherwise words has the one that matters more.
	summary, words *passage
	// scroll holds the words, for the few that are too long for their room.
	scroll        *container.Scroll
	graph         *graph
	back, forward *kit.Tool
	tools         []tool
}

const padding, foot = 14, 4

// New returns an empty panel.
func New(do func(play.Command), seek func(moveCount int)) *Panel {
	p := &Panel{do: do, seek: seek, summary: newPassage(), words: newPassage(), graph: newGraph(seek), tools: newTools(do)}
	p.scroll = container.NewVScroll(container.New(fynelayout.NewCustomPaddedLayout(0, 0, 0, padding), p.words.box))
	p.back = kit.NewTool(look.IconPrevious, func() { p.step(-1) })
	p.forward = kit.NewTool(look.IconNext, func() { p.step(1) })
	p.Box = kit.Arranged(fyne.Size{}, p.arrange, p.summary.box, p.scroll, p.back, p.graph, p.forward)
	for _, t := range p.tools {
		p.Box.Objects = append(p.Box.Objects, t.Tool)
	}
	return p
}

// step goes a move back or on. From the coach's overview, on is to the beginning.
func (p *Panel) step(by int) {
	if g := p.page.Graph; p.page.Overview && g.At+by > g.Length {
		p.seek(0)
	} else {
		p.seek(g.At + by)
	}
}

func (p *Panel) scrollBy(pages float32) {
	room := p.scroll.Size().Height
	y := p.scroll.Offset.Y + pages*(room-kit.LineHeight(theme.SizeNameText))
	p.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, p.words.box.MinSize().Height-room))))
}

// Show brings the panel in line with the scene of a review.
func (p *Panel) Show(say *text.Catalog, s play.Scene) {
	p.say, p.page = say, s.Review.Page(say)
	p.graph.label = say.Get("review.timeline")
	p.graph.show(p.page.Graph)
	p.back.SetName(say.Get("review.previous"), "")
	p.forward.SetName(say.Get("review.next"), "")
	p.back.SetEnabled(p.page.Graph.At > 0)
	p.forward.SetEnabled(p.page.Graph.At < p.page.Graph.Length || s.Review.Layer() == review.Coach)
	p.showTools(s)
	if size := p.Box.Size(); size.Width > 0 {
		p.arrange(size)
	}
}

// Thickness returns the panel's height on an upright screen, and otherwise its width.
// It does not depend on what is said, so the cards keep their size.
func (p *Panel) Thickness(window layout.Size) float32 {
	if layout.ShapeOf(window) != layout.Portrait {
		return min(max(kit.Room(276), window.W*0.27), kit.Room(400), window.W*0.44)
	}
	const narrow = 480
	lines := float32(6.2)
	if window.W > look.Current().Words(narrow) {
		lines = 4.6
	}
	_, tools := p.needs()
	least := tools + graphHeight() + padding + foot
	return max(window.H*0.36, min(least+lines*kit.LineHeight(theme.SizeNameText), window.H*0.52))
}

// graphHeight is the least that the graph needs to be named.
func graphHeight() float32 { return kit.LineHeight(theme.SizeNameCaptionText) + kit.Room(54) }

func (p *Panel) arrange(size fyne.Size) {
	const linesWanted, linesForBoth = 6, 22
	line := kit.LineHeight(theme.SizeNameText)
	tools := p.placeTools(layout.Rect{W: size.Width, H: size.Height - foot}, size.Height-padding-graphHeight()-linesWanted*line)
	room := layout.Rect{X: padding, Y: padding - foot, W: size.Width - 2*padding, H: tools - padding + foot}
	divide, both, before := p.divideForOne, room.H >= linesForBoth*line, p.words.shown
	kit.SetVisible(p.summary.box, both)
	if both {
		divide = p.divideForBoth
	}
	words, graph := divide(room, line)
	words.W += padding // for the scroll bar
	kit.Place(p.scroll, words)
	p.scroll.Refresh()
	if !reflect.DeepEqual(before, p.words.shown) {
		p.scroll.ScrollToTop()
	}
	graph.X, graph.W = 0, size.Width
	p.placeGraph(graph)
}

// divideForBoth has the summary over the graph, and the moment under it.
func (p *Panel) divideForBoth(room layout.Rect, line float32) (words, graph layout.Rect) {
	const leastLines = 8 // for each, so that the graph keeps its place as it is dragged along
	summary := room
	summary.H = max(p.summary.show(p.page.Summary, true, room.W), leastLines*line)
	kit.Place(p.summary.box, summary)
	graph.Y, graph.H = summary.Bottom()+kit.Close, max(graphHeight(), min(room.H-summary.H-leastLines*line, room.W*0.9))
	words = layout.Rect{X: room.X, Y: graph.Bottom() + kit.Close, W: room.W}
	words.H = room.Bottom() - words.Y
	p.words.show(p.page.Moment, false, room.W)
	return words, graph
}

// divideForOne has the passage that matters more over the graph, which gives way to a long one.
func (p *Panel) divideForOne(room layout.Rect, line float32) (words, graph layout.Rect) {
	const usualLines = 9
	graph.H = min(max(graphHeight(), room.H-usualLines*line), 1.5*graphHeight())
	fits := func(passage review.Passage, roomy bool) bool {
		return p.words.show(passage, roomy, room.W) <= room.H-graph.H
	}
	if overview := p.page.Overview; overview && !fits(p.page.Summary, true) && !fits(p.page.Summary, false) || !overview && !fits(p.page.Moment, false) {
		graph.H = max(layout.TouchSize, room.H-p.words.box.MinSize().Height)
	}
	graph.Y = room.Bottom() - graph.H
	room.H -= graph.H
	return room, graph
}

// placeGraph puts the graph between the buttons that step through the moves.
func (p *Panel) placeGraph(within layout.Rect) {
	const overlap = 6 // the graph has a margin of its own
	kit.Place(p.back, layout.Rect{Y: within.Y, W: layout.TouchSize, H: within.H})
	kit.Place(p.forward, layout.Rect{X: within.W - layout.TouchSize, Y: within.Y, W: layout.TouchSize, H: within.H})
	within.X, within.W = layout.TouchSize-overlap, within.W-2*(layout.TouchSize-overlap)
	kit.Place(p.graph, within)
}
