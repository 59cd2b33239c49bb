package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"harpan/game"
	"harpan/internal/engine/english"
)

// scene is a mistake in a game. Its methods check claims by the rules alone, on the real cards.
type scene struct {
	Mistake
	card, other game.Card
	// after follows the move played, and way are the positions before each move of the better line, and after the last.
	before, after game.Position
	way           []game.Position
}

// claims holds, for each sentence, what its wording says.
var claims = map[Sentence]func(s scene) bool{
	DrewPast:        func(s scene) bool { return s.drewPast() && s.canGoOn(s.card, s.other) },
	DrewPastKing:    func(s scene) bool { return s.drewPast() && s.canGoOn(s.card, game.NoCard) },
	DrewPastUp:      func(s scene) bool { return s.drewPast() && s.before.Check(wasteUp) == nil },
	DrewPastAfter:   func(s scene) bool { return s.drewPast() && s.playsInOrder(s.other, s.card) },
	TurnedOver:      func(s scene) bool { return s.turnedOver() && s.canMove(s.card) },
	TurnedOverAfter: func(s scene) bool { return s.turnedOver() && s.playsInOrder(s.other, s.card) },
	TurnUpFirst:     func(s scene) bool { return s.clicked() && s.canMove(s.card) && s.turnsUp(s.card) },
	TurnUpAfter:     func(s scene) bool { return s.clicked() && s.playsInOrder(s.other, s.card) && s.turnsUp(s.card) },
	TurnUpInstead:   func(s scene) bool { return s.moved() && s.canMove(s.other) && s.turnsUp(s.other) },
	TurnUpLater:     func(s scene) bool { return s.moved() && s.turnsUp(s.other) },
	DeeperColumn:    func(s scene) bool { return s.moved() && s.canMove(s.other) && s.deeper(s.other) },
	NeededNow:       func(s scene) bool { return s.wentUp() && s.canGoOn(s.other, s.card) },
	NeededLater:     func(s scene) bool { return s.wentUp() && s.goesOn(s.other, s.card) },
	MayBeNeeded:     func(s scene) bool { return s.wentUp() && s.wants(s.other, s.card) },
	OtherKing:       func(s scene) bool { return s.tookColumn() && s.canGoOn(s.other, game.NoCard) },
	OtherKingLater:  func(s scene) bool { return s.tookColumn() && s.goesOn(s.other, game.NoCard) },
	KeepForKing:     func(s scene) bool { return s.tookLastColumn() && s.seen(s.other) },
	KeepForUnseen:   func(s scene) bool { return s.tookLastColumn() && !s.seen(s.other) },
	OutOfReach: func(s scene) bool {
		return s.tookFromWaste() && slices.Contains(clickingNextPass(s.before), s.other) && !slices.Contains(clickingNextPass(s.after), s.other)
	},
	Regrouped: func(s scene) bool { return s.tookFromWaste() && s.bringsOnTop(s.other) },
	UncoveredEarly: func(s scene) bool {
		return s.tookFromWaste() && s.after.Top(game.Waste) == s.other && s.bringsOnTop(s.other)
	},
	CouldWait: func(s scene) bool { return s.tookFromWaste() && slices.Contains(clickingNextPass(s.before), s.card) },
	TookPlace: func(s scene) bool { return s.moved() && s.canGoOn(s.other, s.place()) },
	TookPlaceNextPass: func(s scene) bool {
		return s.moved() && liesOn(s.other, s.place()) && s.bringsOnTop(s.other) && s.plays(s.other)
	},
	TookPlaceLater:  func(s scene) bool { return s.moved() && liesOn(s.other, s.place()) && s.plays(s.other) },
	KeepPlace:       func(s scene) bool { return s.moved() && s.wants(s.other, s.place()) },
	EmptiedEarly:    func(s scene) bool { return s.moved() && s.after.Len(s.Move.From) == 0 && s.wants(s.other, s.place()) },
	CoveredRising:   func(s scene) bool { return s.moved() && s.place() == s.other && s.sendsUp(s.other) },
	CoveredWaiting:  func(s scene) bool { return s.moved() && s.place() == s.other && s.under(s.other) > 0 },
	StoppedWithCard: func(s scene) bool { return s.Stopped() && s.canMove(s.card) },
	StoppedEarly:    func(s scene) bool { return s.Stopped() && s.plays(s.card) },
	StoppedWithDraw: func(s scene) bool {
		return s.Stopped() && slices.Contains(s.before.View().Cards(game.Stock), game.NoCard)
	},
	BetterCard: func(s scene) bool { return s.plays(s.card) },
	BetterDraw: func(s scene) bool { return s.moved() && s.Better[0] == game.StockClick() },
}

// holds checks what a gain says. Those that speak only of a chance must name cards that could have it.
func (s scene) holds(g Gain) bool {
	end := s.way[len(s.way)-1]
	switch g.Use {
	case TurnsUp, TurnsUpDeep:
		return s.turnsUp(g.Card) && (g.Use == TurnsUp || s.under(g.Card) == g.Count)
	case TurnsUpDeeper:
		return s.deeper(g.Card)
	case PlaceToTurnUp, PlaceToTurnUpDeep:
		return s.turnsUp(g.Other) && s.goesOn(g.Other, g.Card) && (g.Use == PlaceToTurnUp || s.under(g.Other) == g.Count)
	case LeadsToTurnUp, LeadsToTurnUpDeep:
		return s.playsInOrder(g.Card, g.Other) && s.turnsUp(g.Other) && (g.Use == LeadsToTurnUp || s.under(g.Other) == g.Count)
	case GoesUp:
		return s.sendsUp(g.Card)
	case LeadsUp:
		return s.plays(g.Card) && s.sendsUp(g.Other)
	case LeadsOut:
		return s.playsInOrder(g.Card, g.Other) && s.bringsOnTop(g.Other)
	case GetsOut, Regroups:
		return s.plays(g.Card) && s.bringsOnTop(g.Card)
	case BringsOnTop:
		return s.plays(g.Card) && s.bringsOnTop(g.Other)
	case MoreUp:
		return end.OnFoundations()-s.playedEnd().OnFoundations() >= g.Count
	case MoreOut:
		return len(talon(s.before))-len(talon(end)) == g.Count && len(talon(end)) < len(talon(s.playedEnd()))
	case UpInAll:
		return end.OnFoundations()-s.before.OnFoundations() == g.Count && end.OnFoundations() > s.playedEnd().OnFoundations()
	case StillTurnsUp:
		return s.playsInOrder(g.Card, g.Other) && s.turnsUp(g.Other)
	case GoesOnToTurnUp:
		return s.turnsUp(g.Card)
	case GoesOnToSendUp:
		return s.sendsUp(g.Card)
	case ThenTurnsUp, ThenTakes:
		return !s.seen(g.Card) && s.seen(g.Other) && s.wants(g.Other, g.Card) && (s.under(g.Other) > 0) == (g.Use == ThenTurnsUp)
	case SeeBeforeDraw:
		return s.clicked() && s.before.Top(game.Waste) == g.Card
	case MoreTurnedUp:
		return faceDown(s.before)-faceDown(end) == g.Count && faceDown(end) < faceDown(s.playedEnd())
	case EmptiesColumn:
		return s.plays(g.Card) && slices.ContainsFunc(columns(), func(c game.Pile) bool { return s.before.Card(c, 0) == g.Card })
	case CoversCards:
		return s.under(g.Card) > 0
	case PlaceFor, PlaceForUnseen:
		return s.wants(g.Other, g.Card) && s.seen(g.Other) == (g.Use == PlaceFor)
	case StaysInStock, MayGetPlace:
		return s.seen(g.Card) && slices.Contains(talon(s.before), g.Card)
	case MayShow, MayShowNoHurry, WaitForKing:
		return !s.seen(g.Card)
	case MayShowComesBack:
		return !s.seen(g.Card) && slices.Contains(clickingNextPass(s.before), g.Other)
	case NewCardMayHelp:
		return s.before.Top(game.Waste) == g.Card && !s.seen(g.Other)
	case MayGoUp:
		return g.Other == game.NewCard(s.other.Rank()-1, s.other.Suit())
	case SeeFirst, SeeStockFirst, "":
		return true
	default:
		return false
	}
}

func (s scene) returnHolds() bool {
	left, limited := s.before.TurnOversLeft()
	tops := clickingNextPass(s.before)
	return map[Return]bool{
		"": true, NoPassLeft: limited && left == 0, NotNextPass: !slices.Contains(tops, s.card), TakesAPass: slices.Contains(tops, s.card),
	}[s.Reason.Return]
}

func TestEverySentenceHasAClaimAKindAndWords(t *testing.T) {
	var words struct{ Why map[Sentence]string }
	if _, err := toml.DecodeFS(english.Files, "reasons.en.toml", &words); err != nil || len(words.Why) != len(Sentences()) {
		t.Errorf("%d wordings for %d sentences: %v", len(words.Why), len(Sentences()), err)
	}
	for _, s := range Sentences() {
		if claims[s] == nil || words.Why[s] == "" || !slices.Contains(Kinds(), Reason{Sentence: s}.Kind()) {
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
	s.way = append(s.way, s.before)
	for _, better := range m.BetterLine() {
		if better != game.StockClick() && (!s.seen(at.Position().Moved(better)) || !s.seen(at.Position().Top(better.To))) {
			t.Errorf("%s: the better line at %d uses an unseen card in %v", describe(g), m.At, better)
		}
		playAll(t, at, better)
		s.way = append(s.way, at.Position())
	}
	words := m.Reason.String()
	worded := !strings.Contains(words, "{{") && strings.Count(words, ". ") == len(m.Reason.Phrases())-1
	if !worded || m.Better[0] == m.Move || !claims[m.Reason.Sentence](s) || !s.holds(m.Reason.Gain) || !s.holds(m.Reason.Lead) || !s.returnHolds() {
		t.Errorf("%+v, %s\nmove %d %v, better %v %v: %v", g.Rules(), describe(g), m.At, m.Move, m.Better, m.Onward, words)
	}
}

var wasteUp = game.Move{From: game.Waste, To: game.OwnFoundation, Count: 1}

func (s scene) clicked() bool       { return s.Move == game.StockClick() }
func (s scene) moved() bool         { return !s.clicked() && s.before.Moved(s.Move) == s.card }
func (s scene) wentUp() bool        { return s.moved() && s.Move.To == game.OwnFoundation }
func (s scene) tookFromWaste() bool { return s.moved() && s.Move.From == game.Waste }
func (s scene) tookColumn() bool {
	return s.moved() && s.Move.To.IsColumn() && s.place() == game.NoCard
}
func (s scene) place() game.Card { return s.before.Top(s.Move.To) }

func (s scene) drewPast() bool {
	return s.clicked() && s.before.Top(game.Waste) == s.card && s.before.Len(game.Stock) > 0 && s.plays(s.card)
}

func (s scene) turnedOver() bool {
	return s.clicked() && s.before.Top(game.Waste) == s.card && s.before.Len(game.Stock) == 0 && s.plays(s.card)
}

func (s scene) tookLastColumn() bool {
	anyEmpty := slices.ContainsFunc(columns(), func(c game.Pile) bool { return s.after.Len(c) == 0 })
	return s.tookColumn() && !anyEmpty && s.other.Rank() == game.King
}

func (s scene) canMove(c game.Card) bool {
	return slices.ContainsFunc(s.before.LegalMoves(), func(m game.Move) bool { return m != game.StockClick() && s.before.Moved(m) == c })
}

func (s scene) canGoOn(c, place game.Card) bool {
	return slices.ContainsFunc(s.before.LegalMoves(), func(m game.Move) bool {
		return m.To.IsColumn() && s.before.Moved(m) == c && s.before.Top(m.To) == place
	})
}

// when returns the index of the first move of a card in the better line that fits, or −1.
func (s scene) when(c game.Card, fits func(m game.Move, before, after game.Position) bool) int {
	for i, m := range s.BetterLine() {
		if m != game.StockClick() && s.way[i].Moved(m) == c && fits(m, s.way[i], s.way[i+1]) {
			return i
		}
	}
	return -1
}

func anyMove(game.Move, game.Position, game.Position) bool { return true }

func (s scene) plays(c game.Card) bool { return s.when(c, anyMove) >= 0 }

func (s scene) playsInOrder(first, second game.Card) bool {
	return first != second && s.plays(first) && s.when(first, anyMove) < s.when(second, anyMove)
}

func (s scene) goesOn(c, place game.Card) bool {
	return s.when(c, func(m game.Move, p, _ game.Position) bool { return m.To.IsColumn() && p.Top(m.To) == place }) >= 0
}

func (s scene) sendsUp(c game.Card) bool {
	return s.when(c, func(m game.Move, _, _ game.Position) bool { return m.To == game.OwnFoundation }) >= 0
}

func (s scene) turnsUp(c game.Card) bool {
	return s.when(c, func(_ game.Move, before, after game.Position) bool { return faceDown(after) < faceDown(before) }) >= 0
}

func (s scene) bringsOnTop(c game.Card) bool {
	return slices.ContainsFunc(s.way, func(p game.Position) bool { return p.Top(game.Waste) == c })
}

func (s scene) deeper(c game.Card) bool {
	return s.turnsUp(c) && faceDown(s.after) < faceDown(s.before) && s.under(c) > s.under(s.card)
}

// under returns the number of face-down cards directly under a card.
func (s scene) under(c game.Card) int {
	for _, column := range columns() {
		if down := s.before.FaceDown(column); s.before.Card(column, down) == c {
			return down
		}
	}
	return 0
}

func (s scene) playedEnd() game.Position {
	p := s.before
	for _, m := range s.PlayedLine() {
		p, _ = p.Apply(m)
	}
	return p
}

func (s scene) seen(c game.Card) bool { return !slices.Contains(s.before.View().Unseen(), c) }

// wants reports whether a card has yet to find a place, and fits on another.
func (s scene) wants(child, parent game.Card) bool {
	return liesOn(child, parent) && (!s.seen(child) || s.under(child) > 0 || slices.Contains(talon(s.before), child))
}

func liesOn(child, parent game.Card) bool {
	return child.Rank()+1 == parent.Rank() && child.Suit().Red() != parent.Suit().Red()
}

func columns() (piles []game.Pile) {
	for i := range game.Columns {
		piles = append(piles, game.Column(i))
	}
	return piles
}

func faceDown(p game.Position) (count int) {
	for _, column := range columns() {
		count += p.FaceDown(column)
	}
	return count
}

// clickingNextPass returns the cards that clicks bring on top after one turn-over.
func clickingNextPass(p game.Position) (cards []game.Card) {
	var err error
	for turnOvers := 0; err == nil && turnOvers <= 1; p, err = p.Apply(game.StockClick()) {
		if turnOvers == 1 {
			cards = append(cards, p.Top(game.Waste))
		}
		if p.Len(game.Stock) == 0 {
			turnOvers++
		}
	}
	return cards
}
