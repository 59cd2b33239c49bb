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
	// Wide pages take about twice the width where the window has it. Beside puts that to use.
	Wide bool
	// WideIfShort pages do so only on a phone on its side.
	WideIfShort bool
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
	padding         float32
}

// A sheet's measures at the normal scale.
const (
	sheetWidth     = 460
	wideSheetWidth = 880
	sheetHeight    = 720
	sheetPadding   = 16
	sheetRadius    = 16
	sheetMargin    = 8
	headerHeight   = 56
)

func newSheet(sheets *Sheets, build func() Page) *Sheet {
	s := &Sheet{sheets: sheets, build: build, scrim: canvas.NewRectangle(look.Scrim)}
	s.outside, s.inside = NewShield(s.Close), NewShield(nil)
	s.paper = NewBackdrop(theme.ColorNameBackground, sheetRadius)
	s.scroll = container.NewVScroll(container.NewWithoutLayout())
	s.echoes = Arranged(fyne.Size{}, nil)
	s.scroll.OnScrolled = func(fyne.Position) { s.showScrolled() }
	s.overlay = Arranged(fyne.Size{}, s.arrange)
	return s
}

// Close closes the sheet and any that were opened over it.
func (s *Sheet) Close() { s.sheets.close(s) }

// Rebuild shows the page anew, keeping the scroll and the keyboard's place.
func (s *Sheet) Rebuild() {
	focused := s.sheets.canvas.Focused()
	focus := slices.Index(s.focusables(), focused)
	title := s.page.Title
	s.page = s.build()
	if s.page.Title != title {
		s.sheets.raise() // to the player it is another dialog
	}
	s.title = Title(s.page.Title)
	s.cross = NewIconButton(look.IconClose, s.sheets.closeLabel(), s.Close)
	s.body = Column(Apart, s.page.Body...)
	s.footer = Buttons(s.page.Buttons...)
	s.scroll.Content = container.New(padded{s}, s.body)
	s.overlay.Objects = []fyne.CanvasObject{s.scrim, s.outside, s.paper, s.inside, s.title, s.scroll, s.echoes, s.footer, s.cross}

	s.adopt(s.overlay, nil)
	s.adopt(s.body, s.scroller())
	s.relayout()
	Repaint()
	if all := s.focusables(); focus >= 0 && !slices.Contains(all, focused) {
		s.sheets.canvas.Focus(all[min(focus, len(all)-1)])
	}
}

// scroller returns what takes a finger's drags. Only a phone has it.
func (s *Sheet) scroller() fyne.Draggable {
	scroller, _ := fyne.CanvasObject(s.scroll).(fyne.Draggable)
	return scroller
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

// ScrollToTop goes back to the start of the page, whose rows are about to be replaced.
func (s *Sheet) ScrollToTop() {
	s.scrollTo(0)
	s.sheets.raise()
}

func (s *Sheet) scrollTo(y float32) {
	end := s.scroll.Content.Size().Height - s.scroll.Size().Height
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, end))))
	s.showScrolled()
}

// showScrolled gives what has been scrolled into view its rows and its stand-ins.
func (s *Sheet) showScrolled() {
	s.fillLists()
	s.echo()
}

func (s *Sheet) relayout() {
	s.overlay.Layout.Layout(nil, s.overlay.Size())
	s.scroll.Refresh()
	canvas.Refresh(s.scrim)
}

// frame returns the sheet's greatest size in a window, and whether it stands on the
// window's foot from edge to edge, as on an upright phone, within a thumb's reach.
func (s *Sheet) frame(window layout.Size) (size layout.Size, standing bool) {
	scale := look.Current()
	if window.H > window.W && window.W <= sheetWidth+2*sheetMargin {
		return layout.Size{W: window.W, H: window.H - sheetMargin}, true
	}
	size = layout.Size{W: scale.Words(sheetWidth), H: scale.Words(sheetHeight)}
	switch {
	case s.page.Wide || s.page.WideIfShort && layout.ShapeOf(window) == layout.Landscape:
		size.W = scale.Words(wideSheetWidth)
	case layout.ShapeOf(window) == layout.Landscape:
		size.W *= 1.25
	}
	return layout.Size{W: min(size.W, window.W-2*sheetMargin), H: min(size.H, window.H-2*sheetMargin)}, false
}

func (s *Sheet) arrange(window fyne.Size) {
	const week = 7 * layout.TouchSize // the padding gives way to a calendar's days
	all := layout.Rect{W: window.Width, H: window.Height}
	size, standing := s.frame(layout.Size{W: all.W, H: all.H})
	box, touch, gap := layout.RectAt(layout.Point{}, size), Touch(), Room(Close)
	s.padding = min(Room(sheetPadding), max(2*Close, (box.W-week)/2))
	inner := box.W - 2*s.padding

	titleWidth := box.W - s.padding - touch - Close
	titleHeight := HeightFor(s.title, titleWidth)
	header := max(Room(headerHeight), titleHeight+Apart)
	footer := s.padding - gap
	if len(s.page.Buttons) > 0 {
		footer = gap + HeightFor(s.footer, inner) + s.padding
	}
	bodyHeight := HeightFor(s.body, inner) + Close
	// On a phone on its side, a long body needs the height more than the buttons need a row of their own.
	aloft := s.buttonsWidth()
	lifted := layout.ShapeOf(layout.Size{W: all.W, H: all.H}) == layout.Landscape &&
		header+bodyHeight+footer > box.H && aloft > 0 && s.title.Unwrapped()+aloft+gap <= titleWidth
	if lifted {
		titleWidth, header, footer = titleWidth-aloft-gap, header+gap, gap
	}
	// A tall keyboard may leave room only for the field. It has a key to confirm, and Back closes.
	cramped := s.page.OnTop && box.H-header-footer < touch
	s.title.Hidden, s.cross.Hidden, s.footer.Hidden = cramped, cramped, cramped
	if cramped {
		header, footer = Close, Close
	}
	if !s.page.Tall {
		box.H = min(box.H, header+bodyHeight+footer)
	}
	box.X, box.Y = (all.W-box.W)/2, (all.H-box.H)/2
	if s.page.OnTop && fyne.CurrentDevice().IsMobile() {
		box.Y, standing = sheetMargin, false
	} else if standing {
		box.Y = all.H - box.H
	}

	Place(s.scrim, all.Grown(sheetHeight)) // past a phone's safe area
	Place(s.outside, all)
	s.paper.Radius, s.paper.Standing = Room(sheetRadius), standing
	Place(s.paper, box)
	Place(s.inside, box)
	Place(s.title, layout.Rect{X: box.X + s.padding, Y: box.Y + (header-titleHeight)/2, W: titleWidth, H: titleHeight})
	corner := (Room(headerHeight) - touch) / 2
	cross := layout.Rect{X: box.Right() - touch - corner, Y: box.Y + corner, W: touch, H: touch}
	buttons := layout.Rect{X: box.X + s.padding, Y: box.Bottom() - footer + gap, W: inner}
	if lifted {
		cross.Y += gap / 2
		buttons = layout.Rect{X: cross.X - gap - aloft, Y: cross.Y, W: aloft}
	}
	buttons.H = HeightFor(s.footer, buttons.W)
	Place(s.cross, cross)
	Place(s.footer, buttons)
	view := layout.Rect{X: box.X, Y: box.Y + header, W: box.W, H: box.H - header - footer}
	Place(s.scroll, view)
	s.scroll.Content.Resize(fyne.NewSize(view.W, max(view.H, bodyHeight)))
	Place(s.echoes, view)
	s.showScrolled()
}

// buttonsWidth returns the width at which the buttons stand in one row, each on one line.
func (s *Sheet) buttonsWidth() float32 {
	var widest float32
	for _, b := range s.page.Buttons {
		widest = max(widest, b.Need().W, 2*Touch())
	}
	return max(0, float32(len(s.page.Buttons))*(widest+Room(Close))-Room(Close))
}

// padded keeps the body clear of the sheet's edges and of the scroll bar.
type padded struct{ sheet *Sheet }

func (p padded) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if width := size.Width - 2*p.sheet.padding; width > 0 {
		Place(objects[0], layout.Rect{X: p.sheet.padding, W: width, H: HeightFor(objects[0], width)})
	}
}

func (padded) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height+Close)
}
