package stats

import (
	"harpan/game"
	"harpan/internal/engine/grade"
)

// Pick is how a deal came to be played.
type Pick uint8

// The picks. Easy to Expert are in the order of the grades.
const (
	Random Pick = iota
	Winnable
	Easy
	Medium
	Hard
	Expert
	Chosen
	Daily // the classic one
	EasyDaily
)

// String returns the pick's name in lower case.
func (p Pick) String() string {
	return [...]string{"random", "winnable", "easy", "medium", "hard", "expert", "chosen", "daily", "easy_daily"}[p]
}

// PickOf returns how a game's deal was picked.
func PickOf(f game.Facts) Pick {
	switch f.Origin {
	case game.RandomDeal:
		return Random
	case game.DailyDeal:
		if grade.Picked.Of(f) == grade.Easy {
			return EasyDaily
		}
		return Daily
	case game.WinnableDeal:
		if g := grade.Picked.Of(f); grade.Easy <= g && g <= grade.Expert {
			return Easy + Pick(g-grade.Easy)
		}
		return Winnable
	default:
		return Chosen
	}
}

// Category is what games must have in common for their figures to mean something together.
type Category struct {
	Rules game.Rules
	Pick  Pick
	// Watched games had "can this still be won?" always on.
	Watched bool
}

// CategoryOf returns a game's category.
func CategoryOf(f game.Facts, rules game.Rules) Category {
	return Category{rules, PickOf(f), f.Watched}
}
