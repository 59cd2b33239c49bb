package progress

import (
	"math"
	"time"

	"harpan/internal/engine/coach"
	"harpan/internal/files/record"
)

// The fewest judged games that say anything.
const (
	FewestForFigures = 5
	FewestForTrend   = 2 * FewestForFigures
)

// recentGames is how many games at most stand for how someone plays now.
const recentGames = 50

// Overview answers "am I getting better?". Its figures are in the Unit.
type Overview struct {
	Unit     coach.Unit
	Unjudged int
	// Own are the games without help. They are never mixed with the rest, so that help cannot look like skill.
	Own, Helped Group
	// Habit has no Kind if there are too few games, or no mistakes of a known kind.
	Habit Habit
}

// Group is a run of judged games.
type Group struct {
	// Games are oldest first.
	Games []Point
	Means
	Trend Trend
}

// Point is one game, with the Cost of its mistakes and the Usual cost in the games around it.
type Point struct {
	At          time.Time
	Cost, Usual float64
}

// Means are for one game.
type Means struct{ Cost, Result, WithoutLuck float64 }

// Direction is the way that the cost of mistakes is going.
type Direction uint8

// The directions.
const (
	TooFew Direction = iota
	Level            // any change could be chance
	Better
	Worse
)

// Trend compares the cost of mistakes in the latest Games to that in all before them.
type Trend struct {
	Direction       Direction
	Games           int
	Recent, Earlier float64
}

// Habit is the kind of mistake that has cost most of late: so many Times in so many Games, at a Cost for each game.
type Habit struct {
	Kind         coach.Kind
	Times, Games int
	Cost         float64
}

// Overview sums up the games that have been judged.
func (g Games) Overview() Overview {
	o := Overview{Unit: coach.UnitOf(g.rules)}
	var judged, own, helped []entry
	for _, e := range g.entries {
		if e.report == nil {
			o.Unjudged++
			continue
		}
		judged = append(judged, e)
		if record.HelpOf(e.Facts).Any() {
			helped = append(helped, e)
		} else {
			own = append(own, e)
		}
	}
	o.Own, o.Helped = groupOf(own, o.Unit), groupOf(helped, o.Unit)
	if len(judged) >= FewestForFigures {
		o.Habit = habitOf(judged[max(0, len(judged)-recentGames):])
	}
	return o
}

func groupOf(entries []entry, unit coach.Unit) Group {
	var costs []float64
	for _, e := range entries {
		costs = append(costs, e.report.Cost.Float())
	}
	g := Group{Means: meansOf(entries, unit), Trend: trendOf(costs)}
	reach := min(max(len(costs)/5, FewestForFigures), recentGames/2)
	for i, e := range entries {
		usual, _ := meanOf(costs[max(0, i-reach):min(len(costs), i+reach+1)])
		g.Games = append(g.Games, Point{e.Booked, costs[i], usual})
	}
	return g
}

func meansOf(entries []entry, unit coach.Unit) Means {
	m, n := Means{}, float64(len(entries))
	worst, best := unit.Range()
	for _, e := range entries {
		m.Cost += e.report.Cost.Float() / n
		m.WithoutLuck += (e.report.Expected - e.report.Cost).Float() / n
		if unit == coach.Kronor {
			m.Result += float64(e.Score) / n
		} else if e.Won {
			m.Result += best.Float() / n
		}
	}
	m.WithoutLuck = max(m.WithoutLuck, worst.Float()) // a few games can cost more than they promised
	return m
}

// trendOf claims a change only if it passes Welch's test at about 5%.
func trendOf(costs []float64) Trend {
	if len(costs) < FewestForTrend {
		return Trend{}
	}
	n := min(len(costs)/2, recentGames)
	recent, recentVariance := meanOf(costs[len(costs)-n:])
	earlier, earlierVariance := meanOf(costs[:len(costs)-n])
	const leastChange = 1.0 // anything less would round to the same figures
	studentsT := 1.96 + 2/float64(n)
	t := Trend{Level, n, recent, earlier}
	switch margin := max(leastChange, studentsT*math.Sqrt(recentVariance+earlierVariance)); {
	case recent < earlier-margin:
		t.Direction = Better
	case recent > earlier+margin:
		t.Direction = Worse
	}
	return t
}

// meanOf returns the mean and, of two values or more, the variance of that mean.
func meanOf(values []float64) (mean, variance float64) {
	n := float64(len(values))
	for _, v := range values {
		mean += v / n
	}
	for _, v := range values {
		variance += (v - mean) * (v - mean) / (n - 1) / n
	}
	return mean, variance
}

func habitOf(entries []entry) (worst Habit) {
	for _, kind := range coach.Kinds() {
		h := Habit{Kind: kind, Games: len(entries)}
		for _, e := range entries {
			for _, m := range e.report.Mistakes {
				if m.reason().Kind() == kind {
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
