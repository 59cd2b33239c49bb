package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Renderer is a widget renderer made from two functions.
type Renderer struct {
	// Parts are drawn in order. An update may replace them.
	Parts []fyne.CanvasObject

	owner  fyne.Widget
	least  func() fyne.Size
	update func(fyne.Size)
}

// NewRenderer returns a renderer. update brings the parts in line with the
// widget's state, size and theme; least gives its minimum size, and may be nil.
func NewRenderer(owner fyne.Widget, least func() fyne.Size, update func(fyne.Size), parts ...fyne.CanvasObject) *Renderer {
	update(owner.Size())
	return &Renderer{Parts: parts, owner: owner, least: least, update: update}
}

// Layout implements fyne.WidgetRenderer.
func (r *Renderer) Layout(size fyne.Size) { r.update(size) }

// MinSize implements fyne.WidgetRenderer.
func (r *Renderer) MinSize() fyne.Size {
	if r.least == nil {
		return fyne.Size{}
	}
	return r.least()
}

// Refresh implements fyne.WidgetRenderer.
func (r *Renderer) Refresh() {
	r.update(r.owner.Size())
	canvas.Refresh(r.owner)
}

// Objects implements fyne.WidgetRenderer.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// Destroy implements fyne.WidgetRenderer.
func (*Renderer) Destroy() {}

// Line returns one line of text, to be given its words with SetLine.
func Line(bold bool) *canvas.Text { return &canvas.Text{TextStyle: fyne.TextStyle{Bold: bold}} }

// SetLine sets a line's words in one of the theme's text sizes, and returns the size that they take.
func SetLine(line *canvas.Text, words string, size fyne.ThemeSizeName, ink fyne.ThemeColorName) fyne.Size {
	line.Text, line.TextSize, line.Color = words, theme.Size(size), theme.Color(ink)
	line.Resize(line.MinSize())
	return line.Size()
}

// LineHeight returns the height of a line in one of the theme's text sizes.
func LineHeight(size fyne.ThemeSizeName) float32 {
	return fyne.MeasureText("0", theme.Size(size), fyne.TextStyle{}).Height
}

// Centre puts an object's middle at a point.
func Centre(o fyne.CanvasObject, x, y float32) {
	o.Move(fyne.NewPos(x-o.Size().Width/2, y-o.Size().Height/2))
}

// rebuilder is a renderer that leaves its parts alone while its size stays the same. Fyne lays a widget
// out again whenever it finds new parts in it, so one that made more would be painted for ever.
type rebuilder struct {
	Renderer
	built fyne.Size
}

// NewRebuilder returns a renderer whose parts are made anew, once it has a width, at every change of state, size or theme.
func NewRebuilder(owner fyne.Widget, least func() fyne.Size, build func(fyne.Size) []fyne.CanvasObject) fyne.WidgetRenderer {
	r := &rebuilder{Renderer: Renderer{owner: owner, least: least}}
	r.update = func(size fyne.Size) {
		if size.Width > 0 {
			r.Parts, r.built = build(size), size
		}
	}
	r.update(owner.Size())
	return r
}

// Layout implements fyne.WidgetRenderer.
func (r *rebuilder) Layout(size fyne.Size) {
	if size != r.built {
		r.update(size)
	}
}
