// Package reviewpanel shows a review's words, graph and buttons in the toolbar's place.
package reviewpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Panel stands under the cards on an upright screen, and otherwise beside them.
// From the top it has the words, the graph, and the tools.
type Panel struct {
	// Box is the object to show.
	Box *fyne.Container

	do     func(play.Command)
	follow func(review.Link)
	say    *text.Catalog
	scene  play.Scene
	page   review.Page
	layer  review.Layer
	style  art.Style

	words         *passage
	graph         *graph
	place         *kit.Text
	back, forward *kit.Tool
	tools         []tool
}

const padding, foot = 12, 2

// New returns an empty panel.
func New(do func(play.Command), follow func(review.Link)) *Panel {
	p := &Panel{do: do, follow: follow, tools: newTools(do), place: kit.Body("").Aligned(fyne.TextAlignCenter)}
	p.words = newPassage(follow, func() { do(play.LearnThis) })
	p.graph = newGraph(func(moveCount int) { follow(review.AfterMoves(moveCount)) })
	p.back = kit.NewTool(look.IconPrevious, func() { do(play.StepBack) })
	p.forward = kit.NewTool(look.IconNext, func() { do(play.StepOn) })
	p.Box = kit.Arranged(fyne.Size{}, p.arrange, p.words.scroll, p.back, p.graph, p.place, p.forward)
	for _, t := range p.tools {
		p.Box.Objects = append(p.Box.Objects, t.Tool)
	}
	return p
}

// Show brings the panel in line with the scene of a review.
func (p *Panel) Show(say *text.Catalog, s play.Scene, fourColour bool) {
	p.say, p.page, p.style = say, s.Review.Page(say), art.Style{Letters: say.Letters(), FourColour: fourColour}
	if s.Can(play.CloseReview) { // or a question lies over the review, and its buttons stay as they were
		p.scene = s
	}
	p.graph.label = say.Get("review.timeline")
	p.graph.show(p.page.Graph)
	p.place.Set(p.page.Place)
	p.back.SetName(say.Get(text.ID(play.StepBack)), "")
	p.forward.SetName(say.Get(text.ID(play.StepOn)), "")
	p.back.SetEnabled(p.scene.Can(play.StepBack))
	p.forward.SetEnabled(p.scene.Can(play.StepOn))
	p.layer = s.Review.Layer()
	if size := p.Box.Size(); size.Width > 0 {
		p.arrange(size)
	}
}

// Thickness returns the panel's height on an upright screen, and otherwise its width.
// It does not depend on what is said, so the cards keep their size.
func (*Panel) Thickness(window layout.Size) float32 {
	if layout.ShapeOf(window) != layout.Portrait {
		return min(max(kit.Room(284), window.W*0.32), kit.Room(440), window.W*0.44)
	}
	// The cards and the seen stock are served first, if that leaves enough for a mistake's reason.
	const reasonLines, stripLines, tableAspect = 6.5, 5, 1.02
	least := kit.Touch() + slimGraph() + padding + reasonLines*kit.LineHeight(theme.SizeNameText)
	spare := window.H - window.W*tableAspect - stripLines*captionLine()
	return max(min(spare, window.H*0.5), min(least, window.H*0.43), window.H*0.34)
}

func (p *Panel) arrange(size fyne.Size) {
	const roomyLines = 22
	line := kit.LineHeight(theme.SizeNameText)
	room := layout.Rect{Y: padding / 2, W: size.Width, H: size.Height - foot - padding/2}
	room.H = p.placeTools(room) - room.Y
	roomy := room.H >= roomyLines*line
	if roomy {
		room.H = p.placeGraphOverSteps(room) - room.Y
	} else {
		room.H = p.placeGraphBetweenSteps(room) - room.Y
	}
	kit.Place(p.words.scroll, room)
	shown := content{Passage: p.page.Passage, style: p.style, roomy: roomy}
	if p.scene.Can(play.LearnThis) {
		shown.lesson = p.say.Get(text.ID(play.LearnThis))
	}
	p.words.show(shown)
}

// placeGraphOverSteps gives the graph the whole width at the foot of a room, and returns its top.
func (p *Panel) placeGraphOverSteps(room layout.Rect) float32 {
	steps := layout.Rect{Y: room.Bottom() - kit.Touch(), W: room.W, H: kit.Touch()}
	p.placeSteps(steps)
	graph := layout.Rect{X: padding, W: room.W - 2*padding, H: max(namedGraph(), room.H/5)}
	graph.Y = steps.Y - graph.H
	kit.Place(p.graph, graph)
	kit.SetVisible(p.graph, true)
	kit.SetVisible(p.place, true)
	return graph.Y - kit.Close
}

// placeGraphBetweenSteps is for little room, where the graph gives way to a detour's place. It returns its top.
func (p *Panel) placeGraphBetweenSteps(room layout.Rect) float32 {
	const (
		overlap = 8 // the buttons' arrows are narrow
		// The words are served first: these are the lines that they keep over a named graph, and over a slim one.
		overNamed, overSlim = 9, 6
	)
	row := layout.Rect{W: room.W, H: layout.TouchSize}
	switch line := kit.LineHeight(theme.SizeNameText); {
	case p.page.Detour:
		row.H = max(row.H, kit.HeightFor(p.place, room.W-2*layout.TouchSize))
	case room.H-namedGraph() >= overNamed*line:
		row.H = namedGraph()
	case room.H-slimGraph() >= overSlim*line:
		row.H = slimGraph()
	}
	row.Y = room.Bottom() - row.H
	p.placeSteps(row)
	kit.Place(p.graph, layout.Rect{X: layout.TouchSize - overlap, Y: row.Y, W: row.W - 2*(layout.TouchSize-overlap), H: row.H})
	kit.SetVisible(p.graph, !p.page.Detour)
	kit.SetVisible(p.place, p.page.Detour)
	return row.Y - foot
}

// placeSteps puts the buttons that step back and on at the ends of a row, with the place between them.
func (p *Panel) placeSteps(row layout.Rect) {
	kit.Place(p.back, layout.Rect{Y: row.Y, W: layout.TouchSize, H: row.H})
	kit.Place(p.forward, layout.Rect{X: row.W - layout.TouchSize, Y: row.Y, W: layout.TouchSize, H: row.H})
	width := row.W - 2*layout.TouchSize
	p.place.Resize(fyne.NewSize(width, kit.HeightFor(p.place, width)))
	kit.Centre(p.place, row.Centre().X, row.Centre().Y)
}
