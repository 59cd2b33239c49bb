package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Page is what a dialog shows.
type Page struct {
	Title string
	Body  []fyne.CanvasObject
	// Buttons stay in view under the body. Enter presses the primary one.
	Buttons []*Button
	// Tall pages take the whole height, so that they do not jump as they fill or change.
	Tall bool
	// OnTop pages keep clear of a phone's soft keyboard.
	OnTop bool
}

// Sheet is an open dialog. It fits any window, and scrolls when it must.
type Sheet struct {
	// OnClosed, if set, is called after the sheet has closed in any way.
	OnClosed func()

	sheets  *Sheets
	build   func() Page
	page    Page
	overlay *fyne.Container

	scrim           *canvas.Rectangle
	outside, inside *Shield
	paper           *Backdrop
	title           *Text
	cross           *Button
	body, footer    *fyne.Container
	scroll          *container.Scroll
	echoes          *fyne.Container
}

const (
	sheetWidth   = 460
	sheetHeight  = 720
	sheetPadding = 16
	sheetRadius  = 16
	headerHeight = 56
)

func newSheet(sheets *Sheets, build func() Page) *Sheet {
	s := &Sheet{sheets: sheets, build: build, scrim: canvas.NewRectangle(look.Scrim)}
	s.outside, s.inside = NewShield(s.Close), NewShield(nil)
	s.paper = NewBackdrop(theme.ColorNameBackground, sheetRadius)
	s.scroll = container.NewVScroll(container.NewWithoutLayout())
	s.echoes = Arranged(fyne.Size{}, nil)
	s.scroll.OnScrolled = func(fyne.Position) { s.echo() }
	s.overlay = Arranged(fyne.Size{}, s.arrange)
	return s
}

// Close closes the sheet and any that were opened over it.
func (s *Sheet) Close() { s.sheets.close(s) }

// Rebuild shows the page anew, keeping the scroll and the keyboard's place.
func (s *Sheet) Rebuild() {
	focused := s.sheets.canvas.Focused()
	focus := slices.Index(s.focusables(), focused)
	s.page = s.build()
	s.title = Title(s.page.Title)
	s.cross = NewIconButton(look.IconClose, s.sheets.closeLabel(), s.Close)
	s.body = Column(Apart, s.page.Body...)
	s.footer = buttonRow(s.page.Buttons)
	s.scroll.Content = container.New(padded{}, s.body)
	s.overlay.Objects = []fyne.CanvasObject{s.scrim, s.outside, s.paper, s.inside, s.title, s.scroll, s.echoes, s.footer, s.cross}

	s.adopt(s.overlay, nil)
	scroller, _ := fyne.CanvasObject(s.scroll).(fyne.Draggable) // only on phones
	s.adopt(s.body, scroller)
	s.relayout()
	if all := s.focusables(); focus >= 0 && !slices.Contains(all, focused) {
		s.sheets.canvas.Focus(all[min(focus, len(all)-1)])
	}
}

func (s *Sheet) adopt(root fyne.CanvasObject, scroller fyne.Draggable) {
	Walk(root, func(o fyne.CanvasObject) {
		if m, ok := o.(member); ok {
			m.join(s.sheets, scroller)
		}
	})
}

func (s *Sheet) focusables() (all []fyne.Focusable) {
	Walk(s.overlay, func(o fyne.CanvasObject) {
		if f, ok := o.(fyne.Focusable); ok {
			all = append(all, f)
		}
	})
	return all
}

// ScrollToTop goes back to the start of the page.
func (s *Sheet) ScrollToTop() { s.scrollTo(0) }

func (s *Sheet) scrollTo(y float32) {
	end := s.scroll.Content.Size().Height - s.scroll.Size().Height
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, end))))
	s.echo()
}

func (s *Sheet) relayout() {
	s.overlay.Layout.Layout(nil, s.overlay.Size())
	s.scroll.Refresh()
	canvas.Refresh(s.scrim)
}

func (s *Sheet) arrange(window fyne.Size) {
	const margin = 8
	all := layout.Rect{W: window.Width, H: window.Height}
	room := all.Grown(-margin)
	box := layout.Rect{W: min(room.W, sheetWidth)}
	if layout.ShapeOf(layout.Size{W: all.W, H: all.H}) == layout.Landscape {
		box.W = min(room.W, sheetWidth*1.25)
	}
	inner := box.W - 2*sheetPadding

	titleWidth := inner - layout.TouchSize + Close
	titleHeight := HeightFor(s.title, titleWidth)
	header := max(headerHeight, titleHeight+Apart)
	footer := sheetPadding - Close
	if len(s.page.Buttons) > 0 {
		footer = Close + HeightFor(s.footer, inner) + sheetPadding
	}
	box.H = min(room.H, sheetHeight)
	bodyHeight := HeightFor(s.body, inner) + Close
	if !s.page.Tall {
		box.H = min(box.H, header+bodyHeight+footer)
	}
	box.X, box.Y = (all.W-box.W)/2, (all.H-box.H)/2
	if s.page.OnTop && fyne.CurrentDevice().IsMobile() {
		box.Y = room.Y
	} else if all.H > all.W && all.W <= sheetWidth+2*margin {
		box.Y = room.Bottom() - box.H // within a thumb's reach
	}

	Place(s.scrim, all.Grown(sheetHeight)) // past a phone's safe area
	Place(s.outside, all)
	Place(s.paper, box)
	Place(s.inside, box)
	Place(s.title, layout.Rect{X: box.X + sheetPadding, Y: box.Y + (header-titleHeight)/2, W: titleWidth, H: titleHeight})
	Place(s.cross, layout.Rect{X: box.Right() - layout.TouchSize - 4, Y: box.Y + 4, W: layout.TouchSize, H: layout.TouchSize})
	Place(s.footer, layout.Rect{X: box.X + sheetPadding, Y: box.Bottom() - footer + Close, W: inner, H: s.footer.MinSize().Height})
	view := layout.Rect{X: box.X, Y: box.Y + header, W: box.W, H: box.H - header - footer}
	Place(s.scroll, view)
	s.scroll.Content.Resize(fyne.NewSize(view.W, max(view.H, bodyHeight)))
	Place(s.echoes, view)
	s.echo()
}

// padded keeps the body clear of the sheet's edges and of the scroll bar.
type padded struct{}

func (padded) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if width := size.Width - 2*sheetPadding; width > 0 {
		Place(objects[0], layout.Rect{X: sheetPadding, W: width, H: HeightFor(objects[0], width)})
	}
}

func (padded) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height+Close)
}
