package coach

import (
	"slices"
	"strings"
	"testing"

	"harpan/game"
)

// scene is a mistake in a game. Its methods check claims by the rules alone.
type scene struct {
	Mistake
	card, other game.Card
	// after follows the move played, and way are the positions before each better move.
	before, after game.Position
	way           []game.Position
}

// claims holds, for each sentence, what its wording says.
var claims = map[Sentence]func(s scene) bool{
	NeededNow:   func(s scene) bool { return s.wentUp() && s.betterMoves(s.other) && s.betterOnto() == s.card },
	NeededLater: func(s scene) bool { return s.wentUp() && s.wants(s.other, s.card) },
	TurnUpFirst: func(s scene) bool { return s.clicked() && s.betterMoves(s.card) && s.betterTurnsUp() },
	PlaceToTurnUp: func(s scene) bool {
		return s.passed() && s.betterMoves(s.other) && s.betterOnto() == s.card && s.betterTurnsUp()
	},
	DeeperColumn: func(s scene) bool {
		return s.moved() && s.betterMoves(s.other) && s.betterTurnsUp() && s.before.FaceDown(s.last().From) > s.before.FaceDown(s.Move.From)
	},
	TurnUpInstead: func(s scene) bool {
		return s.moved() && s.betterMoves(s.other) && s.betterTurnsUp() && len(s.after.View().Unseen()) == len(s.before.View().Unseen())
	},
	DrewPast:   func(s scene) bool { return s.buried() && s.last().To.IsColumn() },
	DrewPastUp: func(s scene) bool { return s.buried() && s.last().To == game.OwnFoundation },
	LastChance: func(s scene) bool {
		left, limited := s.before.TurnOversLeft()
		return s.buried() && limited && left == 0
	},
	CostsAPass: func(s scene) bool { left, _ := s.before.TurnOversLeft(); return s.buried() && left > 0 },
	BetterUp: func(s scene) bool {
		return s.moved() && s.Move.To.IsColumn() && s.betterMoves(s.card) && s.last().To == game.OwnFoundation
	},
	TurnedOver: func(s scene) bool {
		return s.clicked() && s.after.Len(game.Waste) == 0 && s.betterMoves(s.card) && !slices.Contains(s.Better, game.StockClick())
	},
	OtherKing: func(s scene) bool {
		return s.moved() && s.before.Len(s.Move.To) == 0 && s.betterMoves(s.other) && s.other.Rank() == game.King && s.last().To.IsColumn()
	},
	KeepForKing: func(s scene) bool {
		return s.tookLastColumn() && s.other.Rank() == game.King && s.seen(s.other) && s.homeless(s.other)
	},
	KeepEmpty: func(s scene) bool {
		return s.tookLastColumn() && slices.ContainsFunc(s.before.View().Unseen(), func(c game.Card) bool { return c.Rank() == game.King })
	},
	OutOfReach: func(s scene) bool {
		return s.moved() && s.Move.From == game.Waste && s.betterMoves(s.other) &&
			slices.Contains(clicking(s.before, 0), s.other) && !slices.Contains(clicking(s.after, 0), s.other)
	},
	CouldWait:    func(s scene) bool { return s.shifted() && slices.Contains(clicking(s.before, 1), s.card) },
	ShiftedStock: scene.shifted,
	TookPlace: func(s scene) bool {
		return s.moved() && s.betterMoves(s.other) && s.betterOnto() == s.before.Top(s.Move.To)
	},
	CoveredRising: func(s scene) bool {
		return s.moved() && s.before.Top(s.Move.To) == s.other && s.betterMoves(s.other) && s.last().To == game.OwnFoundation
	},
	EmptiedEarly: func(s scene) bool {
		kings := slices.DeleteFunc(s.after.LegalMoves(), func(m game.Move) bool { return m.To != s.Move.From })
		return s.moved() && s.after.Len(s.Move.From) == 0 && len(kings) == 0 && s.other != s.card && s.wants(s.other, s.before.Top(s.Move.To))
	},
	KeepPlace:       func(s scene) bool { return s.moved() && s.other != s.card && s.wants(s.other, s.before.Top(s.Move.To)) },
	StoppedWithCard: func(s scene) bool { return s.Stopped() && s.betterMoves(s.card) },
	StoppedWithDraw: func(s scene) bool {
		return s.Stopped() && slices.Contains(s.before.View().Cards(game.Stock), game.NoCard)
	},
	BetterCard: func(s scene) bool { return len(s.Better) == 1 && s.betterMoves(s.card) },
	BetterDraw: func(s scene) bool { return s.moved() && s.Better[0] == game.StockClick() },
}

func TestEverySentenceHasAClaimAndAKind(t *testing.T) {
	for _, s := range Sentences() {
		if claims[s] == nil || !slices.Contains(Kinds(), Reason{Sentence: s}.Kind()) {
			t.Errorf("%s", s)
		}
	}
}

func checkClaim(t *testing.T, g *game.Game, m Mistake) {
	t.Helper()
	record := g.Record()
	record.Cursor = m.At - 1
	at, _ := game.Resume(record)
	s := scene{Mistake: m, card: m.Reason.Card, other: m.Reason.Other, before: at.Position()}
	s.after, _ = s.before.Apply(m.Move)
	for _, better := range m.Better {
		s.way = append(s.way, at.Position())
		playAll(t, at, better)
	}
	named := !strings.Contains(m.Reason.String(), "{{")
	if !named || m.Better[0] == m.Move || !claims[m.Reason.Sentence](s) {
		t.Errorf("%+v, %s\nmove %d %v, better %v: %v", g.Rules(), describe(g), m.At, m.Move, m.Better, m.Reason)
	}
}

func (s scene) clicked() bool { return s.Move == game.StockClick() }
func (s scene) moved() bool   { return !s.clicked() && s.before.Moved(s.Move) == s.card }
func (s scene) wentUp() bool  { return s.moved() && s.Move.To == game.OwnFoundation }
func (s scene) passed() bool  { return s.clicked() && s.before.Top(game.Waste) == s.card }

func (s scene) buried() bool {
	return s.passed() && s.after.Len(game.Waste) > s.before.Len(game.Waste) && s.betterMoves(s.card)
}

// last is the better move that the sentence is about.
func (s scene) last() game.Move           { return s.Better[len(s.Better)-1] }
func (s scene) beforeLast() game.Position { return s.way[len(s.way)-1] }
func (s scene) betterOnto() game.Card     { return s.beforeLast().Top(s.last().To) }

func (s scene) betterMoves(c game.Card) bool {
	return s.last() != game.StockClick() && s.beforeLast().Moved(s.last()) == c
}

func (s scene) betterTurnsUp() bool {
	end, _ := s.beforeLast().Apply(s.last())
	return s.last().From.IsColumn() && end.FaceDown(s.last().From) < s.before.FaceDown(s.last().From)
}

func (s scene) seen(c game.Card) bool { return !slices.Contains(s.before.View().Unseen(), c) }

// homeless reports whether a card is in the waste or the stock, face down, or on no card that takes it.
func (s scene) homeless(c game.Card) bool {
	for _, column := range columns() {
		if i := slices.Index(s.before.Cards(column), c); i >= 0 {
			return i <= s.before.FaceDown(column) && (s.before.FaceDown(column) > 0 || c.Rank() != game.King)
		}
	}
	return !slices.Contains(s.before.Cards(game.Foundation(c.Suit())), c)
}

func (s scene) wants(child, parent game.Card) bool {
	return s.homeless(child) && child.Rank()+1 == parent.Rank() && child.Suit().Red() != parent.Suit().Red()
}

func (s scene) tookLastColumn() bool {
	return s.moved() && s.before.Len(s.Move.To) == 0 && !slices.ContainsFunc(columns(), func(c game.Pile) bool { return s.after.Len(c) == 0 })
}

func (s scene) shifted() bool {
	others := func(p game.Position) []game.Card {
		return slices.DeleteFunc(clicking(p, 1), func(c game.Card) bool { return c == s.card })
	}
	return s.moved() && s.Move.From == game.Waste && !slices.Equal(others(s.before), others(s.after))
}

// clicking returns the cards that clicks bring on top after at least that many turn-overs, and at most one.
func clicking(p game.Position, least int) (cards []game.Card) {
	var err error
	for turnOvers := 0; err == nil && turnOvers <= 1; p, err = p.Apply(game.StockClick()) {
		if turnOvers >= least {
			cards = append(cards, p.Top(game.Waste))
		}
		if p.Len(game.Stock) == 0 {
			turnOvers++
		}
	}
	return cards
}
