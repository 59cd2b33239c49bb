package pages

import (
	"image/color"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

const daysInWeek = 7

// Daily offers today's deal, over a calendar of the days that were won under these rules.
func (p *Pages) Daily(rules game.Rules, play func(day time.Time)) {
	var stats loaded[store.Statistics]
	today := p.Loop.Now()
	thisMonth := time.Date(today.Year(), today.Month(), 1, 12, 0, 0, 0, time.UTC)
	month := thisMonth
	sheet := p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		turn := func(icon look.Icon, name text.ID, months int) *kit.Button {
			return kit.NewIconButton(icon, p.Say.Get(name), func() {
				month = month.AddDate(0, months, 0)
				s.Rebuild()
			})
		}
		next := turn(look.IconNext, "daily.next_month", 1)
		next.SetEnabled(month.Before(thisMonth))
		heading := kit.Table([]float32{0.2, 0.6, 0.2}, 0, turn(look.IconPrevious, "daily.previous_month", -1),
			kit.NewFigure(p.Say.Rules(rules), text.Capitalised(p.Say.Month(month))), next)
		won := func(day string) bool {
			return slices.Contains(stats.value.DailyWins, store.DailyWin{Rules: rules, Day: day})
		}
		return kit.Page{
			Title:   p.Say.Get("action.daily"),
			Body:    parts{kit.Column(kit.Close, kit.Caption(p.Say.Get("daily.what")), heading, p.calendar(month, today, won))},
			Buttons: []*kit.Button{p.button(s, "daily.play", kit.Primary, func() { play(p.Loop.Now()) })},
		}
	})
	stats.load(p, sheet, p.Store.Statistics)
}

// calendar lays a month out in weeks from Monday.
func (p *Pages) calendar(first, today time.Time, won func(day string) bool) fyne.CanvasObject {
	var cells parts
	for i := range daysInWeek {
		cells = append(cells, kit.Caption(p.Say.Get(text.ID("weekday.d").Numbered(i+1))).Aligned(fyne.TextAlignCenter))
	}
	for range (int(first.Weekday()) + daysInWeek - 1) % daysInWeek {
		cells = append(cells, kit.Column(0))
	}
	for d := first; d.Month() == first.Month(); d = d.AddDate(0, 0, 1) {
		date := d.Format(time.DateOnly)
		cell := &day{number: d.Day(), name: p.Say.Date(d), won: won(date), today: date == today.Format(time.DateOnly)}
		cell.toCome = date > today.Format(time.DateOnly)
		if cell.won {
			cell.name += ", " + p.Say.Get("daily.won")
		}
		cell.ExtendBaseWidget(cell)
		cells = append(cells, cell)
	}
	return kit.Grid(daysInWeek, 3, cells...)
}

// day is a cell of the calendar. A won day is filled and ticked, and today is framed.
type day struct {
	widget.BaseWidget
	number             int
	name               string
	won, today, toCome bool
}

// AccessibilityLabel implements fyne.Accessible.
func (d *day) AccessibilityLabel() string { return d.name }

// AccessibilityRole implements fyne.Accessible.
func (*day) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (d *day) CreateRenderer() fyne.WidgetRenderer {
	face, number, tick := &canvas.Rectangle{CornerRadius: 8}, kit.Line(d.won || d.today), kit.NewGlyph()
	return kit.NewRenderer(d, func() fyne.Size { return fyne.NewSize(0, 34) }, func(size fyne.Size) {
		ink, y := theme.ColorNameForeground, size.Height/2
		face.FillColor = color.Transparent
		if d.won {
			face.FillColor, ink, y = theme.Color(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary, y-5
			tick.Set(look.IconCheck, 13, ink)
		}
		if d.toCome && !d.won {
			ink = look.Muted
		}
		if d.today {
			face.StrokeColor, face.StrokeWidth = theme.Color(theme.ColorNameForeground), 2
		}
		face.Resize(size)
		kit.FitLine(number, strconv.Itoa(d.number), 14, size.Width, ink)
		kit.Centre(number, size.Width/2, y)
		kit.Centre(tick.Picture, size.Width/2, size.Height-9)
	}, face, number, tick.Picture)
}
