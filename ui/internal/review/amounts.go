package review

import (
	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// Cost writes what a decision gave away.
func Cost(say *text.Catalog, r game.Rules, a coach.Amount) string {
	return cost(say, coach.UnitOf(r), a.Rounded())
}

func cost(say *text.Catalog, u coach.Unit, units int) string {
	if u == coach.Kronor {
		return say.Amount(int64(units))
	}
	return say.Count("review.points", units)
}

// loss writes a cost briefly, for the end of a row.
func loss(say *text.Catalog, u coach.Unit, units int) string {
	if u == coach.Kronor {
		return say.Money(-int64(units))
	}
	return say.Number(-int64(units))
}

// worth writes a prospect.
func worth(say *text.Catalog, u coach.Unit, units int) string {
	if u == coach.Kronor {
		return say.Money(int64(units))
	}
	return say.Percent(float64(units) / 100)
}

// result writes what so many cards on the foundations come to.
func result(say *text.Catalog, u coach.Unit, cards int) string {
	if u == coach.Kronor {
		return say.Money(int64(game.VegasResult(cards)))
	}
	return say.Count("pile.cards", cards)
}
