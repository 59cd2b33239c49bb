package pages

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

const daysInWeek = 7

// calendarPage is the daily deals, a month at a time.
type calendarPage struct {
	*Pages
	rules        game.Rules
	play         func(daily.Date)
	days         loaded[stats.Calendar]
	today, month daily.Date
}

// Daily offers the deals of today and of the days before, under the rules.
func (p *Pages) Daily(rules game.Rules, play func(daily.Date)) {
	today := daily.DateHere(p.Loop.Now())
	c := &calendarPage{Pages: p, rules: rules, play: play, today: today, month: today.Month(0)}
	c.days.load(p, p.Sheets.Open(c.page), func(archive books.Archive) (stats.Calendar, error) {
		past, err := archive.Past()
		return past.Calendar(today), err
	})
}

func (c *calendarPage) page(s *kit.Sheet) kit.Page {
	explanation := parts{c.legend(), kit.Caption(c.Say.Fill("daily.what", text.With{"Rules": c.Say.Rules(c.rules)})), kit.Caption(c.Say.Get("daily.streak_why"))}
	if c.days.err != nil {
		explanation = c.days.or(c.Pages, nil)
	}
	return kit.Page{
		Title: c.Say.Get("action.daily"), Wide: true,
		Body: parts{kit.Beside(
			kit.Column(0, c.heading(s), c.weeks(s)),
			kit.Column(kit.Apart, c.tally(), kit.Column(kit.Close, explanation...)),
		)},
		// The page may have been open since yesterday.
		Buttons: []*kit.Button{c.button(s, "daily.play", kit.Primary, func() { c.play(daily.DateHere(c.Loop.Now())) })},
	}
}

// earliest returns the first day to offer. Only a clock that is or was behind puts it before the first deal.
func (c *calendarPage) earliest() daily.Date {
	return slices.Min(slices.AppendSeq([]daily.Date{daily.First, c.today}, maps.Keys(c.days.value.Marks))).Month(0)
}

func (c *calendarPage) heading(s *kit.Sheet) fyne.CanvasObject {
	turn := func(icon look.Icon, name text.ID, to daily.Date) *kit.Button {
		b := kit.NewIconButton(icon, c.Say.Get(name), func() {
			c.month = to
			s.Rebuild()
		})
		b.SetEnabled(c.earliest() <= to && to <= c.today)
		return b
	}
	return kit.Table([]float32{1, 5, 1}, 0, turn(look.IconPrevious, "daily.previous_month", c.month.Month(-1)),
		kit.NewFigure(c.monthsTally(), text.Capitalised(c.Say.Month(c.month.Time()))), turn(look.IconNext, "daily.next_month", c.month.Month(1)))
}

func (c *calendarPage) monthsTally() string {
	days := int(min(c.month.Month(1), c.today+1) - c.month)
	return c.Say.Count("daily.tally", days, text.With{"Won": c.Say.Number(int64(c.days.value.WonIn(c.month)))})
}

func (c *calendarPage) tally() fyne.CanvasObject {
	days := c.days.value
	return kit.Row(
		kit.NewFigure(c.Say.Get("daily.streak"), c.Say.Count("daily.days", days.Streak)),
		kit.NewFigure(c.Say.Get("daily.best_streak"), c.Say.Count("daily.days", days.BestStreak)))
}

func (c *calendarPage) weeks(s *kit.Sheet) fyne.CanvasObject {
	var cells parts
	for i := range time.Weekday(daysInWeek) {
		cells = append(cells, kit.Caption(c.Say.Weekday((c.Say.FirstWeekday()+i)%daysInWeek)).Aligned(fyne.TextAlignCenter))
	}
	for range (c.month.Time().Weekday() + daysInWeek - c.Say.FirstWeekday()) % daysInWeek {
		cells = append(cells, kit.Column(0))
	}
	for d := c.month; d < c.month.Month(1); d++ {
		cells = append(cells, c.day(s, d))
	}
	return kit.AtLeast(daysInWeek*layout.TouchSize, kit.Grid(daysInWeek, 0, cells...))
}

// markLook is how a mark shows. Each has its own sign, so that none rests on colour alone.
type markLook struct {
	name      text.ID
	sign      look.Icon
	fill, ink fyne.ThemeColorName
}

var markLooks = [...]markLook{
	stats.Unplayed:   {"", "", theme.ColorNameButton, theme.ColorNameForeground},
	stats.Tried:      {"daily.tried", look.IconRing, theme.ColorNameButton, theme.ColorNameForeground},
	stats.WonOnRetry: {"daily.won_on_retry", look.IconRestart, look.GainWash, look.Gain},
	stats.Won:        {"daily.won", look.IconCheck, look.Gain, theme.ColorNameForegroundOnPrimary},
}

func (c *calendarPage) day(s *kit.Sheet, d daily.Date) fyne.CanvasObject {
	mark, name := markLooks[c.days.value.Marks[d]], c.Say.Date(d.Time())
	if mark.name != "" {
		name += ", " + c.Say.Get(mark.name)
	} else if d > c.today {
		mark.fill, mark.ink = "", look.Muted
	}
	number := kit.Body(strconv.Itoa(d.Time().Day()))
	if d == c.today {
		name, number = c.Say.Get("daily.today")+", "+name, kit.Strong(number.AccessibilityLabel())
	}
	face := kit.Column(0, number.Inked(mark.ink).Aligned(fyne.TextAlignCenter), kit.NewSign(mark.sign, 13, mark.ink))
	tile := kit.NewTile(name, face, func() {
		s.Close()
		c.play(d)
	})
	tile.Fill, tile.Margin, tile.Padding = mark.fill, 2, fyne.Size{}
	if d == c.today {
		tile.Outline = theme.ColorNameForeground
	}
	tile.SetEnabled(d <= c.today)
	return tile
}

func (c *calendarPage) legend() fyne.CanvasObject {
	var keys parts
	for _, mark := range []stats.Mark{stats.Won, stats.WonOnRetry, stats.Tried} {
		ink := look.Gain
		if mark == stats.Tried {
			ink = theme.ColorNameForeground
		}
		keys = append(keys, kit.Column(0, kit.NewSign(markLooks[mark].sign, 16, ink),
			kit.Caption(text.Capitalised(c.Say.Get(markLooks[mark].name))).Aligned(fyne.TextAlignCenter)))
	}
	return kit.Row(keys...)
}
