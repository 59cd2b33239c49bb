package progress

import (
	"time"

	"harpan/internal/engine/coach"
)

// FewestForFigures is the fewest judged games that say anything.
const FewestForFigures = 5

// Overview answers "am I getting better?" for one kind of deal.
type Overview struct {
	// Unit is that of the results and of the habit's cost.
	Unit             coach.Unit
	Judged, Unjudged int
	// Own are the games without help. They are never mixed with the rest, so that help cannot look like skill.
	Own, Helped Group
	// Habit has no Kind if there are too few games, or no mistakes of a known kind.
	Habit Habit
}

// Group is a run of judged games that had a real choice.
type Group struct {
	// Games are oldest first.
	Games []Point
	Means
	Trend Trend
}

// Point is one game, with its Accuracy and the Usual one in the games around it.
type Point struct {
	At              time.Time
	Accuracy, Usual float64
}

// Means are the accuracy over all choices, and the mistakes and the result of an average game.
type Means struct{ Accuracy, Mistakes, Result float64 }

// Habit is the kind of mistake that has cost most of late: so many Times in so many Games, at a Cost for each game.
type Habit struct {
	Kind         coach.Kind
	Times, Games int
	Cost         float64
}

// Overview sums up the judged games of the kind of deal that is looked at.
func (g Games) Overview() Overview {
	o := Overview{Unit: coach.UnitOf(g.rules)}
	var judged, own, helped []entry
	for _, e := range g.entries {
		if e.pick != g.Pick {
			continue
		}
		if e.report == nil {
			o.Unjudged++
			continue
		}
		judged = append(judged, e)
		switch {
		case e.report.Accuracy.Choices == 0:
		case e.helped:
			helped = append(helped, e)
		default:
			own = append(own, e)
		}
	}
	o.Judged, o.Own, o.Helped = len(judged), groupOf(own, o.Unit), groupOf(helped, o.Unit)
	if len(judged) >= FewestForFigures {
		o.Habit = habitOf(judged[max(0, len(judged)-recentGames):])
	}
	return o
}

func groupOf(entries []entry, unit coach.Unit) Group {
	var g Group
	var accuracies []coach.Accuracy
	share := 1 / float64(len(entries))
	for _, e := range entries {
		accuracies = append(accuracies, e.report.Accuracy)
		g.Mistakes += share * float64(len(e.report.Mistakes))
		g.Result += share * e.result(unit)
	}
	g.Accuracy, g.Trend = poolOf(accuracies).accuracy(), trendOf(accuracies)
	reach := min(max(len(entries)/5, FewestForFigures), recentGames/2)
	for i, e := range entries {
		around := accuracies[max(0, i-reach):min(len(entries), i+reach+1)]
		g.Games = append(g.Games, Point{e.at, poolOf(accuracies[i : i+1]).accuracy(), poolOf(around).accuracy()})
	}
	return g
}

func (e entry) result(unit coach.Unit) float64 {
	worst, best := unit.Range()
	switch {
	case unit == coach.Kronor:
		return float64(e.score)
	case e.won:
		return best.Float()
	default:
		return worst.Float()
	}
}

func habitOf(entries []entry) (worst Habit) {
	for _, kind := range coach.Kinds() {
		h := Habit{Kind: kind, Games: len(entries)}
		for _, e := range entries {
			for _, m := range e.report.Mistakes {
				if m.Kind() == kind {
					h.Times++
					h.Cost += m.Cost.Float() / float64(len(entries))
				}
			}
		}
		if kind != coach.Other && h.Cost > worst.Cost {
			worst = h
		}
	}
	return worst
}
