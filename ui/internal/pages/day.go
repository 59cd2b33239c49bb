package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/player/stats"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// cardOf returns the card for an outcome on a date. It lies face down until there is one.
func cardOf(date daily.Date, o stats.Outcome) art.NumberCard {
	card := art.NumberCard{Number: date.Time().Day(), Finish: art.FaceDown}
	if o.Best != nil {
		card.CardsUp = o.Best.OnFoundations
	}
	if o.Mark != stats.Unplayed {
		card.Finish = finishOf(card.CardsUp)
	}
	return card
}

// day is a date's place in the calendar.
func (c *calendarPage) day(date daily.Date, height func(width float32) float32) fyne.CanvasObject {
	outcome := c.days.value.Day(date)
	card, name := cardOf(date, outcome), c.Say.Date(date.Time())
	card.Back = string(c.Choices.Preferences().Back)
	switch {
	case outcome.Mark != stats.Unplayed:
		name += ", " + c.inWords(outcome)
	case date < c.today:
		card.Finish = art.Vacant
	case date > c.today:
		card.Finish = art.Faint
	}
	if date == c.today {
		name = c.Say.Get("daily.today") + ", " + name
	}
	face := newDayCard(c.Say, card, height)
	if g := outcome.Best; g != nil && g.Rules.Scoring == game.Vegas {
		face.kronor = &g.Score
	}
	face.today = date == c.today
	tile := kit.NewTile(name, face, func() { c.openDay(date) })
	tile.Fill, tile.Ring, tile.Padding = "", look.OnFelt, fyne.Size{}
	tile.SetEnabled(date <= c.today)
	return tile
}

// inWords says what has come of a deal or a day that has been played.
func (c *calendarPage) inWords(o stats.Outcome) string {
	var words string
	switch {
	case o.Best == nil:
		return c.Say.Get("daily.tried")
	case o.Mark == stats.Won:
		words = c.Say.Get("daily.won")
	case o.Mark == stats.WonOnRetry:
		words = c.Say.Get("daily.won_on_retry")
	default:
		words = c.Say.Count("history.cards_up", o.Best.OnFoundations)
	}
	if o.Best.Rules.Scoring == game.Vegas {
		words += text.Separator + c.Say.Money(int64(o.Best.Score))
	}
	return words
}

// openDay offers a date's two deals.
func (c *calendarPage) openDay(date daily.Date) {
	var seen loaded[books.Seen]
	sheet := c.Sheets.Open(func(*kit.Sheet) kit.Page {
		var offers parts
		for _, kind := range daily.Kinds {
			deal := daily.Deal{Date: date, Kind: kind}
			offers = append(offers, c.offer(deal, seen.value[deal]))
		}
		body := parts{kit.Column(kit.Close, offers...)}
		if c.isLate(date) && !c.days.value.Day(date).IsWon() {
			body = append(body, kit.Caption(c.Say.Get("daily.late")))
		}
		return kit.Page{Title: c.Say.Date(date.Time()), Body: body}
	})
	seen.load(c.Pages, sheet, func(archive books.Archive) (books.Seen, error) { return archive.Seen(date, c.rules) })
}

// isLate reports whether no game can add a date to the streak any more.
func (c *calendarPage) isLate(date daily.Date) bool {
	facts := c.Scenes.Scene().Game.Facts
	onTheTable, _ := daily.Of(facts)
	return date < c.today && (onTheTable.Date != date || !daily.StillInTime(facts, c.Loop.Now()))
}

func (c *calendarPage) offer(deal daily.Deal, seen bool) fyne.CanvasObject {
	outcome, name := c.days.value.Deals[deal], "daily.kind_"+text.ID(deal.Kind.String())
	state, does := c.Say.Get(name+whySuffix), text.ID("button.play")
	if outcome.Mark != stats.Unplayed {
		state, does = text.Capitalised(c.inWords(outcome)), "button.play_again"
	}
	switch {
	case c.isBeingPlayed(deal):
		does = "button.keep_playing"
	case seen && !outcome.IsWon():
		state += "\n" + c.Say.Get("daily.seen")
	}
	words := kit.Column(0, kit.Strong(c.Say.Get(name)), kit.Caption(state), kit.Strong(c.Say.Get(does)).Inked(theme.ColorNamePrimary))
	return kit.NewTile(c.Say.Get(name)+", "+state+", "+c.Say.Get(does), kit.Illustrated(c.numberCard(cardOf(deal.Date, outcome)), words), func() { c.play(deal) })
}

func (c *calendarPage) isBeingPlayed(deal daily.Deal) bool {
	g := c.Scenes.Scene().Game
	onTheTable, isDaily := daily.Of(g.Facts)
	return isDaily && onTheTable == deal && g.Rules() == c.rules && !g.Facts.Started.IsZero() && g.Facts.Ended.IsZero()
}
