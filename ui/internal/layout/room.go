package layout

import "harpan/game"

// roomMargin is the felt that shows around a note.
const roomMargin = 4

// mostOfACard is the share of its height that makes a card look whole under a note.
const mostOfACard = 0.7

// Fit lays something out within a width, and returns its size. That is wider only if a word would be broken.
type Fit func(widest float32) Size

// Yield is how far the table gives way to a note. Each step disturbs the player more than the one before.
type Yield uint8

// The steps.
const (
	ColumnsCloseUp Yield = iota // the note lies at the foot of the columns
	FiguresGo                   // it takes their place, on a phone on its side
	TableRises                  // the columns move up into the figures' place, on an upright screen
	TableShrinks                // the cards are laid out anew in what the note leaves
)

// Given is what a screen has given up for a note.
type Given struct {
	Yield Yield
	// Height is that of a note under a table that has shrunk.
	Height float32
}

// Needs are what must lie on the table beside the cards. Either may be nil.
type Needs struct {
	Note, Strip Fit
	// AtLeast keeps the table from going back and forth under a series of notes.
	AtLeast Given
}

// MakeRoom returns the screen with places for a note and a strip. They hide no rank in
// the position, and the table gives way no further than it must.
func (s Screen) MakeRoom(p game.Position, n Needs) Screen {
	if n.Strip != nil && s.options.Panel > 0 { // the cards keep their size all through a review
		s, n.Strip = s.shrunk(Needs{Strip: n.Strip}), nil
	}
	if n.Note == nil && n.Strip == nil {
		return s
	}
	for yield := n.AtLeast.Yield; yield < TableShrinks; yield++ {
		made, possible := s.yielding(yield, n)
		showing := made.Table.rankStrip()
		if made.figuresOnTop() { // it is better to rise than to cover much of a card
			showing = made.Table.Card.H * mostOfACard
		}
		if possible && made.Table.Arrange(p).clearOf(made.Table.foot, showing) {
			made.Given = Given{Yield: yield}
			return made
		}
	}
	s.Given.Yield = TableShrinks
	return s.shrunk(n)
}

func (s Screen) yielding(yield Yield, n Needs) (made Screen, possible bool) {
	switch yield {
	case FiguresGo:
		if s.Shape != Landscape || n.Note == nil {
			return s, false
		}
		note, fits := standIn(s.Status, n.Note)
		if !fits {
			return s, false
		}
		s.Note, s.Status, n.Note = note, Rect{}, nil
	case TableRises:
		if !s.figuresOnTop() {
			return s, false
		}
		s.Table.rise(s.Status.H)
		s.Status = Rect{}
	case ColumnsCloseUp, TableShrinks:
	}
	return s.withFoot(n)
}

func (s Screen) figuresOnTop() bool { return s.Status.H > 0 && s.Status.Bottom() <= s.Table.Area.Y }

// withFoot stacks the note on the strip at the foot of the columns.
func (s Screen) withFoot(n Needs) (made Screen, possible bool) {
	if n.Strip != nil {
		s.Strip, possible = standIn(s.freeFoot(), n.Strip)
		if !possible {
			return s, false
		}
		s.take(s.Strip)
	}
	if n.Note == nil {
		return s, true
	}
	s.Note, possible = standIn(s.Table.noteRoom(s.freeFoot()), n.Note)
	s.take(s.Note)
	return s, possible
}

// shrunk lays the table out anew, with the strip under it and the note under that. Where height is scarce the note stands beside them.
func (s Screen) shrunk(n Needs) Screen {
	const (
		mostHeight = 0.56 // of the room: a longer note scrolls
		sideWidth  = 150  // at the normal size of text
	)
	o, area := s.options, s.Table.Area
	o.StockAtBottom = false // a second row of piles costs more than most notes
	if s.figuresOnTop() || s.Shape == Landscape {
		area, s.Status = area.Union(s.Status.or(area)), Rect{}
	}
	var band Rect
	switch {
	case n.Note == nil:
	case s.Shape == Landscape && o.Panel == 0:
		size := n.Note(sideWidth * o.Text)
		band, area = area.cutSide(max(size.W, sideWidth*o.Text)+2*roomMargin, o.LeftHanded)
		s.Note, _ = standIn(band.Grown(-roomMargin), n.Note)
	default:
		size := n.Note(s.Table.noteRoom(area.Grown(-roomMargin)).W)
		s.Given.Height = min(max(size.H, n.AtLeast.Height), area.H*mostHeight)
		band, area = area.cutBottom(s.Given.Height + 2*roomMargin)
		s.Note, _ = standIn(s.Table.noteRoom(band.Grown(-roomMargin)), n.Note)
	}
	if n.Strip != nil {
		band, area = area.cutBottom(n.Strip(area.W-2*roomMargin).H + 2*roomMargin)
		s.Strip, _ = standIn(band.Grown(-roomMargin), n.Strip)
	}
	if s.Shape == Landscape {
		s.Table, _ = sideTable(area, o, s.Table.RankHeight(), false)
	} else {
		s.Table = rowTable(area, o)
	}
	return s
}

// FreeRoom finds a place for one more note where no card has to move: on bare felt, over
// the figures or a panel, or over the lower part of the columns' last cards.
func (s Screen) FreeRoom(p game.Position, fit Fit) (made Screen, note Rect, found bool) {
	a := s.Table.Arrange(p)
	foot, fitsFoot := standIn(s.Table.noteRoom(s.freeFoot()), fit)
	if fitsFoot && a.clearOf(foot, a.Card.H+roomMargin) {
		s.lieAtFoot(foot)
		return s, foot, true
	}
	if note, fits := standIn(s.Status.narrowed(roomMargin), fit); fits {
		s.Status = Rect{}
		return s, note, true
	}
	if panel := s.Toolbar.Grown(-roomMargin); s.options.Panel > 0 {
		note, fits := standIn(panel, fit)
		note.Y = panel.Y // the buttons are at its foot
		return s, note, fits
	}
	s.lieAtFoot(foot)
	return s, foot, fitsFoot && a.clearOf(foot, a.rankStrip())
}

// standIn stands something on the middle of a room's floor, and reports whether all of it had room.
func standIn(room Rect, fit Fit) (place Rect, fits bool) {
	const rounding = 0.5
	if room.W <= 0 || room.H <= 0 {
		return Rect{}, false
	}
	size := fit(room.W)
	height := min(size.H, room.H)
	return Rect{room.Centre().X - size.W/2, room.Bottom() - height, size.W, height}, size.W <= room.W+rounding && size.H <= room.H+rounding
}

// noteRoom narrows a room to a line that is easy to read.
func (t Table) noteRoom(room Rect) Rect {
	const widest = 760
	return room.narrowed(max(0, room.W-widest*t.text) / 2)
}

// freeFoot returns the room of the columns, down to what lies at their foot already.
func (s Screen) freeFoot() Rect {
	room := s.Table.Columns()
	if s.atFoot.H > 0 {
		room.H = s.atFoot.Y - roomMargin - room.Y
	}
	return room
}

func (s *Screen) lieAtFoot(place Rect) { s.atFoot = s.atFoot.or(place).Union(place) }

// take makes the columns close up over a place at their foot.
func (s *Screen) take(place Rect) {
	s.lieAtFoot(place)
	s.Table.foot = s.atFoot
}

// rise moves all but a stock at the bottom up, and so lengthens the columns.
func (t *Table) rise(by float32) {
	low := t.StockIsLow()
	for p := range Piles {
		if !low || p != game.Stock && p != game.Waste {
			t.slots[p].Y -= by
		}
	}
	if !low {
		t.StockWords.Y -= by
	}
	for i := range t.lanes {
		t.lanes[i].Y, t.lanes[i].H = t.lanes[i].Y-by, t.lanes[i].H+by
	}
	t.Corner.Y -= by
	t.Area.Y, t.Area.H = t.Area.Y-by, t.Area.H+by
}

// rankStrip is the height of the part of a card that tells its rank and suit.
func (t Table) rankStrip() float32 { return t.Card.W * t.Index.Strip() }

// clearOf reports whether a place leaves the columns in sight, down to so much of their last cards.
func (a *Arrangement) clearOf(place Rect, showing float32) bool {
	for i := range game.Columns {
		kept := a.Extent(game.Column(i))
		kept.H += showing - a.Card.H
		if kept.Overlap(place) > 0 {
			return false
		}
	}
	return true
}
