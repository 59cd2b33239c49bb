package reviewpanel

import (
	"image/color"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynelayout "fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
)

// passage shows a [review.Passage], and scrolls if that is too long for its room.
type passage struct {
	scroll *container.Scroll
	box    *fyne.Container
	follow func(review.Link)
	learn  func()

	shown content
	// lines hold the two lines, and step is the row of theirs that the table shows, or nil.
	lines *fyne.Container
	step  *row
}

// content is all that a passage is built from.
type content struct {
	review.Passage
	style art.Style
	// lesson names the link to a mistake's lesson, if it has one.
	lesson string
	// roomy passages have a larger title.
	roomy bool
}

func newPassage(follow func(review.Link), learn func()) *passage {
	p := &passage{box: kit.Column(kit.Close), follow: follow, learn: learn}
	p.scroll = container.NewVScroll(container.New(fynelayout.NewCustomPaddedLayout(0, 0, padding, padding), p.box))
	return p
}

// show takes words, once the scroll has its place. New words are shown from their top, and a line's step is kept in view.
func (p *passage) show(c content) {
	changed, retitled := !reflect.DeepEqual(c, p.shown), c.Title != p.shown.Title
	if changed {
		p.shown, p.step = c, nil
		p.box.Objects = p.parts()
	}
	kit.HeightFor(p.box, p.scroll.Size().Width-2*padding)
	p.scroll.Refresh()
	switch {
	case changed && p.step != nil && c.Ranking == nil:
		p.revealStep()
	case retitled:
		p.scroll.ScrollToTop()
	}
}

// revealStep scrolls as little as it takes to show the step, and the one after it.
func (p *passage) revealStep() {
	top := p.lines.Position().Y + p.step.Position().Y
	lowest := top + 2*p.step.Size().Height - p.scroll.Size().Height
	p.scrollTo(min(max(p.scroll.Offset.Y, lowest), top-p.step.Size().Height))
}

func (p *passage) scrollBy(pages float32) {
	p.scrollTo(p.scroll.Offset.Y + pages*(p.scroll.Size().Height-kit.LineHeight(theme.SizeNameText)))
}

func (p *passage) scrollTo(y float32) {
	p.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, p.box.MinSize().Height-p.scroll.Size().Height))))
}

func (p *passage) parts() (parts []fyne.CanvasObject) {
	c := p.shown
	add := func(wanted bool, part func() fyne.CanvasObject) {
		if wanted {
			parts = append(parts, part())
		}
	}
	add(len(c.Figures) > 0, p.figures)
	add(c.Title != "", p.title)
	for _, sentence := range c.Words {
		parts = append(parts, kit.Body(sentence))
	}
	add(c.Better != "", func() fyne.CanvasObject { return newLegend(c.Better, look.Gold) })
	add(c.Played != "", func() fyne.CanvasObject { return newLegend(c.Played, look.Played) })
	add(len(c.Ranking) > 0, func() fyne.CanvasObject { return p.table(nil, c.Ranking) })
	add(len(c.Lines[review.Better].Rows) > 0, p.twoLines)
	add(c.lesson != "", p.lessonLink)
	add(c.Footnote != "", func() fyne.CanvasObject { return kit.Caption(c.Footnote) })
	add(c.Mistakes.Heading != "", p.mistakes)
	return parts
}

func (p *passage) figures() fyne.CanvasObject {
	var figures []fyne.CanvasObject
	for _, f := range p.shown.Figures {
		figures = append(figures, kit.NewFigure(f.Name, f.Value))
	}
	return kit.Grid(len(figures), 2, figures...)
}

func (p *passage) title() fyne.CanvasObject {
	if p.shown.roomy {
		return kit.Title(p.shown.Title)
	}
	return kit.Strong(p.shown.Title)
}

func (p *passage) twoLines() fyne.CanvasObject {
	var columns []fyne.CanvasObject
	for side, ink := range [...]color.Color{review.Better: look.Gold, review.Made: look.Played} {
		line := p.shown.Lines[side]
		columns = append(columns, p.table(newLegend(line.Heading, ink), line.Rows))
	}
	p.lines = kit.Grid(len(columns), 2, columns...)
	return p.lines
}

// table sets rows close together under a heading, which may be nil. They are too low to be a
// button each, so they share one, and a press goes to the nearest.
func (p *passage) table(heading *legend, rows []review.Row) fyne.CanvasObject {
	box := kit.Column(0)
	var spoken []string
	if heading != nil {
		box.Objects, spoken = append(box.Objects, heading), append(spoken, heading.name)
	}
	var made []*row
	for _, shown := range rows {
		r := newRow(shown, p.shown.style, false)
		box.Objects, made, spoken = append(box.Objects, r), append(made, r), append(spoken, shown.String())
		if shown.Chosen && heading != nil {
			p.step = r
		}
	}
	return kit.NewPane(strings.Join(spoken, ", "), box, p.scroll, func(y float32) {
		i := slices.IndexFunc(made[:len(made)-1], func(r *row) bool { return y < r.Position().Y+r.Size().Height })
		if i < 0 {
			i = len(made) - 1
		}
		p.follow(made[i].Link)
	})
}

func (p *passage) lessonLink() fyne.CanvasObject {
	words := kit.Strong(p.shown.lesson).Inked(theme.ColorNamePrimary)
	padded := kit.Column(0, kit.Arranged(fyne.NewSize(0, 2*kit.Close), nil), words)
	return kit.NewPane(p.shown.lesson, padded, p.scroll, func(float32) { p.learn() })
}

func (p *passage) mistakes() fyne.CanvasObject {
	list := kit.Column(0, kit.Arranged(fyne.NewSize(0, kit.Close), nil), kit.Strong(p.shown.Mistakes.Heading))
	for _, shown := range p.shown.Mistakes.Rows {
		list.Objects = append(list.Objects, kit.NewPane(shown.String(), newRow(shown, p.shown.style, true), p.scroll, func(float32) { p.follow(shown.Link) }))
	}
	return list
}
