package app

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/record"
	"harpan/ui/internal/text"
)

// The words for results that go between friends.

func greeting(say *text.Catalog, r record.Result, f game.Facts) string {
	usual, ofADay := text.ID("friend.lost"), map[daily.Kind]text.ID{daily.Classic: "friend.lost_daily", daily.Easy: "friend.lost_easy_daily"}
	if r.Won() {
		usual, ofADay = "friend.won", map[daily.Kind]text.ID{daily.Classic: "friend.won_daily", daily.Easy: "friend.won_easy_daily"}
	}
	if deal, isDaily := daily.Of(f); isDaily {
		return say.Fill(ofADay[deal.Kind], text.With{"Day": say.Date(deal.Date.Time())})
	}
	return say.Get(usual)
}

// mark names what decides against a result: the score, or else the time of a win or the cards of a loss.
func mark(say *text.Catalog, r record.Result, scoring game.Scoring) string {
	switch {
	case scoring == game.Standard:
		return say.Count("friend.points", int(r.Score))
	case r.Won():
		return say.Fill("friend.win_in", text.With{"Time": text.Clock(r.Time)})
	case scoring == game.Vegas:
		return say.Money(int64(r.Score))
	default:
		return say.Count("friend.cards", r.Cards)
	}
}

// toBeat returns the few words that keep a friend's result in sight, if the game is played against one.
func toBeat(say *text.Catalog, g *game.Game) string {
	theirs, ok := record.Rival(g.Facts)
	if !ok {
		return ""
	}
	return say.Fill("friend.to_beat", text.With{"Mark": mark(say, theirs, g.Rules().Scoring)})
}

func challenge(say *text.Catalog, theirs record.Result, scoring game.Scoring) string {
	words := text.ID("friend.they_reached")
	switch {
	case theirs.Won() && scoring == game.Standard:
		words = "friend.they_won_points"
	case theirs.Won():
		words = "friend.they_won"
	}
	return say.Fill(words, text.With{"Time": text.Clock(theirs.Time), "Mark": mark(say, theirs, scoring)}) + " " + say.Get("friend.challenge")
}
