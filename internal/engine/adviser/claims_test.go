package adviser

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
)

// scene is a hint in a game. Its methods check claims by the rules alone,
// without the adviser's model.
type scene struct {
	Hint
	card, other game.Card
	// before is the position of the hint, and future those that the following hints lead to.
	before game.Position
	future []game.Position
}

// claims holds, for each kind of reason, what its wording says.
var claims = map[Kind]func(s scene) bool{
	NothingLeft: func(s scene) bool { return !s.Found && !s.before.Won() },
	AlreadyWon:  func(s scene) bool { return !s.Found && s.before.Won() },
	Winning: func(s scene) bool {
		return len(s.before.View().Unseen()) == 0 && s.future[len(s.future)-1].Won()
	},
	Scout:           func(s scene) bool { return s.drawsNew() && s.before.Rules().Passes == game.UnlimitedPasses },
	WaitAndScout:    func(s scene) bool { return s.drawsNew() && s.waits() && clicksReach(s.after(), s.card, true) },
	DrawNew:         scene.drawsNew,
	WaitAndDraw:     func(s scene) bool { return s.drawsNew() && s.waits() },
	DrawTo:          func(s scene) bool { return s.clicks() && clicksReach(s.before, s.card, false) },
	DrawToNextPass:  func(s scene) bool { return s.clicks() && s.nextPassReaches(s.card) },
	WaitFor:         func(s scene) bool { return s.waits() && clicksReach(s.after(), s.other, false) },
	WaitForNextPass: func(s scene) bool { return s.waits() && s.nextPassReaches(s.other) },
	WaitToKeepReach: func(s scene) bool {
		hasty, _ := s.before.Apply(s.wasteMoves()[0])
		return s.waits() && clicksReach(s.before, s.other, true) && !clicksReach(hasty, s.other, true)
	},
	TurnUp: scene.turnsUp,
	TurnUpLongest: func(s scene) bool {
		return s.turnsUp() && !anyColumn(func(c game.Pile) bool { return s.before.FaceDown(c) > s.before.FaceDown(s.Move.From) })
	},
	TurnUpLast: func(s scene) bool { return s.turnsUp() && s.after().FaceDown(s.Move.From) == 0 },
	ClearColumn: func(s scene) bool {
		return s.after().Len(s.Move.From) == 0 && s.other.Rank() == game.King &&
			slices.ContainsFunc(s.future, func(p game.Position) bool { return p.Card(s.Move.From, 0) == s.other })
	},
	Uncover: func(s scene) bool {
		return s.after().Top(s.Move.From) == s.other &&
			s.after().Check(game.Move{From: s.Move.From, To: game.OwnFoundation, Count: 1}) == nil
	},
	UncoverPlace: func(s scene) bool { return s.goesUp() && liesOn(s.other, s.after().Top(s.Move.From)) },
	TakeBack:     func(s scene) bool { return s.Move.From.IsFoundation() && s.makesPlace() },
	TakeBackTwo: func(s scene) bool {
		return s.moves() && s.after().Top(s.Move.From) == s.other && s.future[1].Len(s.Move.From) < int(s.other.Rank())
	},
	MakePlace: scene.makesPlace,
	MakePlaceToTurnUp: func(s scene) bool {
		return s.makesPlace() && anyColumn(func(c game.Pile) bool {
			down := s.before.FaceDown(c)
			return down > 0 && s.before.Card(c, down) == s.other
		})
	},
	BringInReach: func(s scene) bool {
		allSeen := !slices.Contains(s.before.View().Cards(game.Stock), game.NoCard)
		return s.playsWaste() && !clicksReach(s.before, s.other, allSeen) && clicksReach(s.after(), s.other, true)
	},
	SafeUp: func(s scene) bool {
		return s.goesUp() && s.unneeded(s.card) && slices.Contains(shortcuts.SafeMoves(s.before), s.Move)
	},
	LeadUp: func(s scene) bool {
		return s.goesUp() && s.other == game.NewCard(s.card.Rank()+1, s.card.Suit()) &&
			slices.ContainsFunc(s.future, func(p game.Position) bool { return p.Top(game.Foundation(s.other.Suit())) == s.other })
	},
	Earn: func(s scene) bool {
		return s.goesUp() && s.before.Rules().Scoring == game.Vegas && s.after().Score() == s.before.Score()+5
	},
	BuildUp:     scene.goesUp,
	StartColumn: func(s scene) bool { return s.playsWaste() && s.after().Card(s.Move.To, 0) == s.card },
	LastPass: func(s scene) bool {
		left, limited := s.before.TurnOversLeft()
		return s.playsWaste() && limited && left == 0 && s.before.Len(game.Stock) > 0
	},
	ShiftStock: func(s scene) bool {
		others := func(p game.Position) []game.Card {
			return slices.DeleteFunc(topsOfNextPass(p), func(c game.Card) bool { return c == s.card })
		}
		return s.playsWaste() && !slices.Equal(others(s.before), others(s.after()))
	},
	IntoPlay: func(s scene) bool { return s.playsWaste() && s.Move.To.IsColumn() },
	ByColumn: func(s scene) bool {
		direct, err := s.before.Apply(game.Move{From: game.Waste, To: game.OwnFoundation, Count: 1})
		return s.playsWaste() && err == nil && s.future[1].OnFoundations() == direct.OnFoundations() &&
			s.future[1].Score() == direct.Score()+5
	},
}

// explainsDelay reports whether the reason names a turn-up exactly when the hint passes one over, and whether its cause holds.
func (s scene) explainsDelay() bool {
	d := s.Reason.Delay
	passed := slices.DeleteFunc(s.before.LegalMoves(), func(m game.Move) bool {
		after, _ := s.before.Apply(m)
		return !m.From.IsColumn() || after.FaceDown(m.From) == s.before.FaceDown(m.From)
	})
	if !s.Found || len(passed) == 0 || slices.Contains(passed, s.Move) {
		return d == Delay{}
	}
	return slices.ContainsFunc(passed, func(m game.Move) bool {
		onto := s.before.Top(m.To)
		rivals := m.To.IsColumn() && d.Other != d.Card && (liesOn(d.Other, onto) || onto == game.NoCard && d.Other.Rank() == game.King)
		unseen := slices.Contains(s.before.View().Unseen(), d.Other)
		return s.before.Moved(m) == d.Card && map[Cause]bool{
			PlaceKept:          rivals && !unseen,
			PlaceKeptForUnseen: rivals && unseen,
			WouldCover:         d.Other == onto && s.goesUpLater(onto),
			StaysAsPlace:       m.To == game.OwnFoundation && liesOn(d.Other, d.Card),
			ComesLater:         s.future[len(s.future)-1].FaceDown(m.From) < s.before.FaceDown(m.From),
			StillThere:         s.staysFree(m.From),
			LooksWorse:         true,
		}[d.Cause]
	})
}

func (s scene) goesUpLater(c game.Card) bool {
	return slices.ContainsFunc(s.future, func(p game.Position) bool { return p.Top(game.Foundation(c.Suit())) == c })
}

// staysFree reports whether a card of a column can still be turned up just before the next new card shows.
func (s scene) staysFree(column game.Pile) bool {
	p := s.before
	for _, next := range s.future {
		if len(next.View().Unseen()) < len(p.View().Unseen()) {
			break
		}
		p = next
	}
	return slices.ContainsFunc(p.LegalMoves(), func(m game.Move) bool {
		after, _ := p.Apply(m)
		return after.FaceDown(column) < p.FaceDown(column)
	})
}

func (s scene) after() game.Position { return s.future[0] }
func (s scene) clicks() bool         { return s.Move == game.StockClick() }
func (s scene) moves() bool          { return s.before.Moved(s.Move) == s.card }
func (s scene) goesUp() bool         { return s.moves() && s.Move.To == game.OwnFoundation }
func (s scene) playsWaste() bool     { return s.moves() && s.Move.From == game.Waste }

func (s scene) makesPlace() bool {
	return s.after().Top(s.Move.To) == s.card && liesOn(s.other, s.card)
}

func (s scene) turnsUp() bool {
	return s.moves() && s.after().FaceDown(s.Move.From) == s.before.FaceDown(s.Move.From)-1
}

func (s scene) drawsNew() bool {
	return s.clicks() && len(s.after().View().Unseen()) < len(s.before.View().Unseen())
}

func (s scene) wasteMoves() []game.Move {
	return slices.DeleteFunc(s.before.LegalMoves(), func(m game.Move) bool { return m.From != game.Waste })
}

func (s scene) waits() bool {
	return s.clicks() && s.before.Top(game.Waste) == s.card && len(s.wasteMoves()) > 0
}

func (s scene) nextPassReaches(c game.Card) bool {
	return !clicksReach(s.before, c, false) && slices.Contains(topsOfNextPass(s.before), c)
}

// unneeded reports whether each card that could lie on c is home, or could go
// there and is not needed either.
func (s scene) unneeded(c game.Card) bool {
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		child, height := game.NewCard(c.Rank()-1, suit), game.Rank(s.before.Len(game.Foundation(suit)))
		if liesOn(child, c) && height < child.Rank() && (height+1 < child.Rank() || !s.unneeded(child)) {
			return false
		}
	}
	return true
}

func liesOn(child, parent game.Card) bool {
	return child != game.NoCard && child.Rank()+1 == parent.Rank() && child.Suit().Red() != parent.Suit().Red()
}

func anyColumn(holds func(game.Pile) bool) bool {
	for i := range game.Columns {
		if holds(game.Column(i)) {
			return true
		}
	}
	return false
}

// clicksReach reports whether clicks alone bring a card on top, in this pass or also the next.
func clicksReach(p game.Position, c game.Card, nextPass bool) bool {
	tops, _ := restOfPass(p)
	return slices.Contains(tops, c) || nextPass && slices.Contains(topsOfNextPass(p), c)
}

func restOfPass(p game.Position) (tops []game.Card, end game.Position) {
	tops = append(tops, p.Top(game.Waste))
	for p.Len(game.Stock) > 0 {
		p, _ = p.Apply(game.StockClick())
		tops = append(tops, p.Top(game.Waste))
	}
	return tops, p
}

func topsOfNextPass(p game.Position) []game.Card {
	_, end := restOfPass(p)
	turned, err := end.Apply(game.StockClick())
	if err != nil {
		return nil
	}
	tops, _ := restOfPass(turned)
	return tops
}
