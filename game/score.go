package game

import "time"

// Score is kronor in Vegas, points in standard scoring, and 0 with no scoring.
type Score int32

const vegasStake Score = 52

// event is something that may change the score.
type event uint8

const (
	betweenColumns event = iota
	wasteToColumn
	toFoundation
	fromFoundation
	turnedUp
	turnedOver
	eventCount
)

var (
	vegasPay    = [eventCount]Score{toFoundation: 5, fromFoundation: -5}
	standardPay = [eventCount]Score{wasteToColumn: 5, toFoundation: 10, fromFoundation: -15, turnedUp: 5, turnedOver: -100}
)

func moveEvent(m Move) event {
	switch {
	case m.To == OwnFoundation:
		return toFoundation
	case m.From.IsFoundation():
		return fromFoundation
	case m.From == Waste:
		return wasteToColumn
	default:
		return betweenColumns
	}
}

func (p *Position) award(e event) {
	switch {
	case p.rules.Scoring == Vegas:
		p.score += vegasPay[e]
	case p.rules.Scoring == Standard && (e != turnedOver || p.rules.Draw == DrawOne):
		p.score = max(0, p.score+standardPay[e])
	}
}

// TimeBonus returns what a win in that playing time adds to the score. Only
// standard scoring has a bonus.
func (s Scoring) TimeBonus(played time.Duration) Score {
	const pool, fastest = 700_000, 30
	if s != Standard {
		return 0
	}
	return Score(pool / max(fastest, played/time.Second))
}

// VegasResult returns what a Vegas game pays with that many cards on the foundations.
func VegasResult(onFoundations int) Score {
	return Score(onFoundations)*vegasPay[toFoundation] - vegasStake
}
