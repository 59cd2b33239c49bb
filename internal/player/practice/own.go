package practice

import (
	"cmp"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
)

// ownGames is what tasks need of the player's games.
type ownGames struct {
	store *store.Store
	// latest are counted games since the statistics were reset, newest first.
	latest []*store.Summary
	// mistakes are those of the latest games and of games with an exercise that is due, dearest first.
	mistakes map[game.ID][]coach.Mistake

	inProgress []game.Deal
	calendar   stats.Calendar
	// chosen are the numbers of the deals that the player has picked, with 0 for those given as cards.
	chosen map[game.DealNumber]bool
}

func (q *Queue) readGames(results Results, now time.Time) ownGames {
	const latestGames = 200
	past, _ := stats.Read(q.store) // without a history there are no own games
	own := ownGames{store: q.store, inProgress: q.store.DealsInProgress(), calendar: past.Calendar(now), chosen: map[game.DealNumber]bool{}}
	due, wanted := map[game.ID]bool{}, map[game.ID]game.Rules{}
	for n, s := range results.standings {
		if id, _, is := n.exercise(); is && s.due(now) {
			due[id] = true
		}
	}
	for _, g := range slices.Backward(past.Games) {
		if g.Origin == game.ChosenDeal || g.Origin == game.DailyDeal {
			own.chosen[g.Number] = true
		}
		if g.Practice || !g.Booked.After(past.StatisticsReset) {
			continue
		}
		if len(own.latest) < latestGames {
			kept := g
			own.latest, wanted[g.ID] = append(own.latest, &kept), g.Rules
		} else if due[g.ID] {
			wanted[g.ID] = g.Rules
		}
	}
	own.mistakes = q.ledger.Mistakes(wanted)
	for id, all := range own.mistakes {
		// To one who knows that there is a move to find, "play on" is no exercise.
		all = slices.DeleteFunc(all, func(m coach.Mistake) bool { return m.Reason.Kind() == coach.GaveUp || m.Reason.Kind() == "" })
		slices.SortStableFunc(all, func(a, b coach.Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
		own.mistakes[id] = all
	}
	return own
}

// mayShow reports whether seeing a deal's cards can help no game: it is not in progress in any window,
// nor the deal of a day that is yet to be won.
func (o ownGames) mayShow(deal game.Deal, rules game.Rules) bool {
	if slices.ContainsFunc(o.inProgress, func(d game.Deal) bool { return d.Cards() == deal.Cards() }) {
		return false
	}
	variants := []game.Rules{rules}
	if o.chosen[deal.Number()] { // it may have been picked for being the daily deal of other rules
		variants = daily.Variants()
	}
	const lastDay = daily.First + daily.Days - 1
	for _, variant := range variants {
		if d, isDaily := daily.WithCards(deal, variant, lastDay); isDaily && !o.calendar.Day(d.Date).IsWon() {
			return false
		}
	}
	return true
}

// exercise finds a mistake in its game, and reports whether the two agree and may be shown.
func (o ownGames) exercise(id game.ID, at int) (Exercise, bool) {
	i := slices.IndexFunc(o.mistakes[id], func(m coach.Mistake) bool { return m.At == at })
	if i < 0 {
		return Exercise{}, false
	}
	m := o.mistakes[id][i]
	r, err := o.store.Game(id)
	if err != nil || len(m.Better) == 0 || at < 1 || at > r.Cursor {
		return Exercise{}, false
	}
	p := game.NewPosition(r.Deal, r.Rules)
	for _, move := range slices.Concat(r.Moves[:at-1], m.Better) {
		if p, err = p.Apply(move); err != nil {
			return Exercise{}, false
		}
	}
	m.Move = r.Moves[at-1]
	return Exercise{r, m}, o.mayShow(r.Deal, r.Rules)
}
