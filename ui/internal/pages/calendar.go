package pages

import (
	"time"

	"fyne.io/fyne/v2"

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
	sheet        *kit.Sheet
	days         loaded[books.Calendar]
	today, month daily.Date
}

// Daily offers the deals of today and of the days before.
func (p *Pages) Daily() { p.calendar(p.today()) }

func (p *Pages) today() daily.Date { return daily.DateHere(p.Loop.Now()) }

// calendar opens on the month of a date.
func (p *Pages) calendar(date daily.Date) {
	now := p.Loop.Now()
	c := &calendarPage{Pages: p, rules: p.Choices.Preferences().Rules(), today: p.today(), month: date.Month(0)}
	c.sheet = p.Sheets.Open(c.page)
	c.days.load(p, c.sheet, func(archive books.Archive) (books.Calendar, error) { return archive.Calendar(now, c.today, c.rules) })
}

func (c *calendarPage) page(s *kit.Sheet) kit.Page {
	standing := parts{c.streaks(), c.trophyRow(c.days.value.Trophy(c.month))}
	if c.days.err != nil {
		standing = c.days.or(c.Pages, nil)
	}
	// The felt reaches out past the page's edges, since a phone has only just room for a week.
	month := c.onFeltWith(fyne.NewSize(-kit.Close, kit.Close), kit.Column(0, c.heading(s), c.weeks()))
	return kit.Page{
		Title: c.Say.Get("action.daily"), WideIfShort: true, Buttons: c.buttons(s),
		Body: parts{kit.Beside(kit.Column(0, month), kit.Middled(kit.Column(kit.Close, standing...)))},
	}
}

// buttons offer those of today's deals that have not been won. The main one is the likeliest way to win the day.
func (c *calendarPage) buttons(s *kit.Sheet) []*kit.Button {
	days := c.days.value
	var offers []*kit.Button
	for _, kind := range []daily.Kind{daily.Classic, daily.Easy} {
		if !days.Deals[daily.Deal{Date: c.today, Kind: kind}].IsWon() {
			// The page may have been open since yesterday.
			play := func() { c.play(daily.Deal{Date: c.Pages.today(), Kind: kind}) }
			offers = append(offers, kit.NewButton(c.Say.Get("daily.todays_"+text.ID(kind.String())), kit.Plain, play))
		}
	}
	switch {
	case days.Day(c.today).IsWon():
		return append(offers, c.button(s, "button.done", kit.Primary, nil))
	case days.Seen[daily.Deal{Date: c.today, Kind: daily.Easy}] && !days.Seen[daily.Deal{Date: c.today, Kind: daily.Classic}]:
		offers[0].Emphasis = kit.Primary
	default:
		offers[1].Emphasis = kit.Primary
	}
	return offers
}

func (c *calendarPage) play(deal daily.Deal) {
	c.sheet.Close()
	c.PlayDaily(deal)
}

// earliest returns the first month to offer. Only a clock that is or was behind puts it before the first deal.
func (c *calendarPage) earliest() daily.Date {
	first := min(daily.First, c.today)
	for deal := range c.days.value.Deals {
		first = min(first, deal.Date)
	}
	return first.Month(0)
}

func (c *calendarPage) heading(s *kit.Sheet) fyne.CanvasObject {
	turn := func(icon look.Icon, name text.ID, to daily.Date) *kit.Tile {
		possible := c.earliest() <= to && to <= c.today
		if !possible {
			icon = ""
		}
		tile := kit.NewTile(c.Say.Get(name), kit.NewSign(icon, 22, look.OnFelt), func() {
			c.month = to
			s.Rebuild()
		})
		tile.Fill, tile.Ring = "", look.OnFelt
		tile.SetEnabled(possible)
		return tile
	}
	name := centred(kit.Strong(text.Capitalised(c.Say.Month(c.month.Time())))).Inked(look.OnFelt)
	return kit.Table([]float32{1, 5, 1}, 0,
		turn(look.IconPrevious, "daily.previous_month", c.month.Month(-1)), kit.Middled(name), turn(look.IconNext, "daily.next_month", c.month.Month(1)))
}

func (c *calendarPage) weeks() fyne.CanvasObject {
	var cells parts
	for i := range time.Weekday(daysInWeek) {
		cells = append(cells, centred(kit.Caption(c.Say.Weekday((c.Say.FirstWeekday()+i)%daysInWeek))).Inked(look.OnFeltMuted))
	}
	blanks := int(c.month.Time().Weekday()+daysInWeek-c.Say.FirstWeekday()) % daysInWeek
	weeks := (blanks + int(c.month.Month(1)-c.month) + daysInWeek - 1) / daysInWeek
	for range blanks {
		cells = append(cells, kit.Column(0))
	}
	for date := c.month; date < c.month.Month(1); date++ {
		cells = append(cells, c.day(date, func(width float32) float32 { return c.weekHeight(width, weeks) }))
	}
	return kit.AtLeast(daysInWeek*layout.TouchSize, kit.Grid(daysInWeek, 0, cells...))
}

// weekHeight returns the height of a row of days, each of some width. Months of four, five and six weeks
// are equally tall where the window allows, so that the arrows stay under the finger.
func (c *calendarPage) weekHeight(dayWidth float32, weeks int) float32 {
	const usualWeeks, mostWeeks = 5, 6
	if c.Sheets.Short() {
		return kit.Touch()
	}
	return max(usualWeeks*min(dayWidth*cardShape, kit.Room(68)), mostWeeks*kit.Touch()) / float32(weeks)
}

func (c *calendarPage) streaks() fyne.CanvasObject {
	days := c.days.value
	return kit.Row(
		kit.NewFigure(c.Say.Get("daily.streak"), c.Say.Count("daily.days", days.Streak)),
		kit.NewFigure(c.Say.Get("daily.best_streak"), c.Say.Count("daily.days", days.BestStreak)),
		kit.NewButton(c.Say.Get("daily.rules"), kit.Link, c.explain))
}

// explain shows the rules of the daily deals.
func (c *calendarPage) explain() {
	c.read("daily.rules", func() (body parts) {
		values := text.With{"Rules": c.Say.Rules(c.rules), "Days": c.Say.Number(stats.TrophyDays)}
		for _, topic := range []text.ID{"daily.about_deals", "daily.about_retry", "daily.about_streak", "daily.about_trophy"} {
			body = append(body, kit.Column(0, kit.Strong(c.Say.Get(topic)), kit.Body(c.Say.Fill(topic+whySuffix, values))))
		}
		return body
	})
}
