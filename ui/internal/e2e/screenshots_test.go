//go:build e2e && screenshots

package e2e

import (
	"errors"
	"image"
	"image/draw"
	"path/filepath"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
)

const (
	pictureFolder = "../../../docs/pictures"
	pastGames     = 60
	pastDays      = 30
	timePerMove   = 2300 * time.Millisecond
)

var laptop = layout.Size{W: 960, H: 740}

// TestScreenshots takes the pictures in the docs. All games in them are played by the adviser, but for one slip.
func TestScreenshots(t *testing.T) {
	past := adviserGames(t, 1, pastGames)
	dailies := adviserDailies(t)
	today := adviserGames(t, pastGames+1, 90)
	open := func(t *testing.T, b *build, r game.Record, language store.Language, size layout.Size) *window {
		h := newHome(t, b)
		h.prepare(func(s *store.Store) {
			p := s.Preferences()
			p.Language, p.Theme, p.Sound = language, store.ThemeDark, false
			p.StockAtBottom, p.OneTapOffered = b == mobile, true
			s.SetPreferences(p)
			for i, ended := range past {
				ended = asOf(ended, time.Now().Add(time.Duration(i-len(past))*7*time.Hour))
				ended.Ended = ended.Started.Add(ended.Played)
				s.Finish(ended, newGame(1).Record())
			}
			for _, ended := range dailies {
				s.Finish(ended, newGame(1).Record())
			}
			s.WinTold()
			s.Save(asOf(r, time.Now().Add(-time.Hour)))
		})
		g, err := game.Resume(r)
		must(t, err)
		w := h.launch()
		w.awaitGame(g)
		w.resize(size)
		return w
	}

	t.Run("desktop", func(t *testing.T) {
		open(t, desktop, finest(t, today[:30]), store.English, laptop).shoot("desktop")
	})
	t.Run("portrait", func(t *testing.T) {
		const hintButton = 2 // from the left
		w := open(t, mobile, finest(t, today[30:60]), store.Swedish, upright)
		bar := w.screen().Toolbar
		w.tap(layout.Point{X: bar.X + bar.W*(hintButton+0.5)/layout.FewButtons, Y: bar.Centre().Y})
		w.awaitRecord("a hint", func(r game.Record) bool { return r.UsedHints })
		w.awaitShownMove()
		w.shoot("portrait")
	})
	t.Run("landscape", func(t *testing.T) {
		open(t, mobile, finest(t, today[60:]), store.English, sideways).shoot("landscape")
	})
	t.Run("review", func(t *testing.T) {
		w := open(t, desktop, thrownAway(t, today), store.English, laptop)
		w.press("ctrl+e")
		if !solver.DeadEnd(t.Context(), w.game.Position().View(), effort) {
			w.press("Return")
		}
		w.awaitStill(6 * time.Second) // the judgement fills in as it goes
		w.press("Down")
		w.awaitShownMove()
		w.awaitStill(time.Second)
		w.shoot("review")
	})
	t.Run("statistics", func(t *testing.T) {
		w := open(t, desktop, finest(t, today[:30]), store.English, laptop)
		w.press("ctrl+t")
		w.awaitDialog()
		w.shoot("statistics")
	})
	t.Run("calendar", func(t *testing.T) {
		w := open(t, mobile, finest(t, today[:30]), store.English, upright)
		corner := w.screen().Table.Corner // where the sign for today's deal stands
		w.tap(layout.Point{X: corner.X + layout.TouchSize/2, Y: corner.Centre().Y})
		w.awaitDialog()
		w.shoot("calendar")
	})
}

func (w *window) awaitDialog() {
	w.t.Helper()
	await(w.t, func() error {
		if w.showsFace(w.capture(w.content), w.arrangement().Bounds(layout.Spot{Pile: game.Column(3)})) {
			return errors.New("no dialog covers the table")
		}
		return nil
	})
}

// adviserDailies plays the days before today: mostly the easy deal, now and then the classic one, and some not at all.
func adviserDailies(t *testing.T) (games []game.Record) {
	t.Helper()
	for ago := pastDays; ago > 0; ago-- {
		at := time.Now().AddDate(0, 0, -ago)
		deal := daily.Deal{Date: daily.DateHere(at), Kind: daily.Easy}
		switch ago % 11 {
		case 7:
			deal.Kind = daily.Classic
		case 10:
			continue
		}
		r := adviserGames(t, deal.Number(game.DefaultRules()), 1)[0]
		r = asOf(r, at)
		r.Ended = at.Add(r.Played)
		deal.Mark(&r.Facts)
		games = append(games, r)
	}
	return games
}

func adviserGames(t *testing.T, first game.DealNumber, count int) (games []game.Record) {
	t.Helper()
	for i := range game.DealNumber(count) {
		g := newGame(first + i)
		_, err := adviser.Autoplay(t.Context(), g)
		must(t, err)
		games = append(games, g.Record())
	}
	return games
}

// asOf gives a game the times of a person who began it then.
func asOf(r game.Record, started time.Time) game.Record {
	r.Started, r.Played = started, time.Duration(r.Cursor)*timePerMove
	return r
}

// finest returns the best-looking moment of the games at which the next move is one between piles.
func finest(t *testing.T, games []game.Record) (best game.Record) {
	t.Helper()
	most := -1
	for _, r := range games {
		g := game.New(r.Deal, r.Rules)
		for _, next := range r.Moves {
			if looks := looks(g.Position()); looks > most && next.From != game.Stock {
				best, most = g.Record(), looks
			}
			must(t, g.Play(next))
		}
	}
	return best
}

// looks rates a position in mid-game for court cards in full view, runs, and every kind of pile in use.
func looks(p game.Position) (points int) {
	hidden := 0
	for pile := range layout.Piles {
		if pile != game.Stock && p.Top(pile).Rank() >= game.Jack {
			points += 6
		}
		if p.Len(pile) > 0 {
			points += 5
		}
		if pile.IsColumn() {
			points += min(4, p.Len(pile)-p.FaceDown(pile))
			hidden += p.FaceDown(pile)
		}
	}
	if hidden < 4 || p.Len(game.Stock) == 0 {
		return 0
	}
	return points + min(hidden, 8) + min(p.OnFoundations(), 12) + min(p.Len(game.Waste), 3)
}

// thrownAway returns a game in which a draw took the place of a good move, once it was well under way.
func thrownAway(t *testing.T, games []game.Record) game.Record {
	t.Helper()
	const earliest, draws = 20, 2
	for _, r := range games {
		if len(r.Moves) <= 2*earliest || r.Moves[earliest].From != game.Waste {
			continue
		}
		r.Moves, r.Cursor = r.Moves[:earliest], earliest
		g, err := game.Resume(r)
		must(t, err)
		for range draws {
			must(t, g.Play(game.StockClick()))
		}
		_, err = adviser.Autoplay(t.Context(), g)
		must(t, err)
		j, err := coach.Judge(t.Context(), g.Record(), coach.Options{})
		must(t, err)
		if !j.Won && len(j.Mistakes) > 0 {
			return g.Record()
		}
	}
	t.Fatal("none of the games was harmed")
	return game.Record{}
}

// awaitStill waits until nothing but the figures has changed for a while.
func (w *window) awaitStill(while time.Duration) {
	w.t.Helper()
	figures := w.pixels(w.screen().Status)
	look := func() *image.RGBA {
		picture := w.capture(w.content)
		draw.Draw(picture, figures, image.Black, image.Point{}, draw.Src)
		return picture
	}
	last, since := look(), time.Now()
	await(w.t, func() error {
		if now := look(); !same(now, last) {
			last, since = now, time.Now()
		}
		if time.Since(since) < while {
			return errors.New("the window still changes")
		}
		return nil
	})
}

func (w *window) shoot(name string) {
	w.t.Helper()
	w.awaitStill(2 * time.Second)
	writePNG(w.t, filepath.Join(pictureFolder, name+".png"), w.capture(w.frame()))
}
