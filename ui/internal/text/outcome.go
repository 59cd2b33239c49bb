package text

import (
	"harpan/game"
	"harpan/internal/files/record"
)

// Outcome says what a game that ends in a position without a win comes to. In Vegas that is kronor, and never "lost".
func (c *Catalog) Outcome(p game.Position, practice bool) string {
	cards, score := c.Get("ending.no_cards"), int64(p.Score())
	if p.OnFoundations() > 0 {
		cards = c.Count("ending.cards", p.OnFoundations())
	}
	switch scoring := p.Rules().Scoring; {
	case scoring == game.NoScoring:
		return cards
	case scoring == game.Standard:
		return cards + " " + c.Count("ending.points", int(score))
	case practice:
		return cards + " " + c.Fill("ending.practice", With{"Amount": c.Money(score)})
	case score > 0:
		return cards + " " + c.Fill("ending.profit", With{"Amount": c.Amount(score)})
	default:
		return cards + " " + c.Fill("ending.cost", With{"Amount": c.Amount(score)})
	}
}

// AgainstFriend names the sentence that says who did better.
func AgainstFriend(mine, theirs record.Result) ID {
	switch lead := mine.Compare(theirs); {
	case mine.Help&record.Practice != 0:
		return "friend.practice"
	case lead > 0:
		return "friend.ahead"
	case lead < 0:
		return "friend.behind"
	default:
		return "friend.level"
	}
}
