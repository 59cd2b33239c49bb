package seenstock

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"harpan/game"
	"harpan/ui/internal/text"
)

var english = text.Load(text.English)

// positions plays at random under every draw and limit of passes.
func positions() (all []game.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, draw := range []game.Draw{game.DrawOne, game.DrawThree} {
		for _, passes := range []game.Passes{game.OnePass, game.ThreePasses, game.UnlimitedPasses} {
			for deal := range game.DealNumber(5) {
				p := game.NewPosition((deal + 1).Deal(), game.Rules{Draw: draw, Passes: passes})
				for moves := p.LegalMoves(); len(moves) > 0 && len(all)%80 != 79; moves = p.LegalMoves() {
					all = append(all, p)
					p, _ = p.Apply(moves[random.IntN(len(moves))])
				}
				all = append(all, p)
			}
		}
	}
	return all
}

// byDrawing returns the cards that lie on top of the waste, if the stock is only clicked, in this pass and the next.
func byDrawing(p game.Position) (passes [2][]game.Card) {
	for pass := 0; pass < len(passes); {
		if top := p.Top(game.Waste); top != game.NoCard {
			passes[pass] = append(passes[pass], top)
		}
		if p.Len(game.Stock) == 0 {
			pass++
		}
		next, err := p.Apply(game.StockClick())
		if err != nil {
			break
		}
		p = next
	}
	return passes
}

func faces(s *Strip, keep func(Card) bool) (kept []game.Card) {
	for _, c := range s.Cards {
		if keep(c) {
			kept = append(kept, c.Face)
		}
	}
	return kept
}

func TestTheMarksAreWhatDrawingBrings(t *testing.T) {
	changes := 0
	for _, p := range positions() {
		s := Whole(p)
		got := [2][]game.Card{faces(s, func(c Card) bool { return c.ThisPass }), faces(s, func(c Card) bool { return c.NextPass })}
		if want := byDrawing(p); !reflect.DeepEqual(got, want) {
			t.Fatalf("marked %v, but drawing brings %v", got, want)
		}
		i := slices.IndexFunc(p.LegalMoves(), func(m game.Move) bool { return m.From == game.Waste })
		if i < 0 {
			if s.Taken != game.NoCard {
				t.Fatalf("%v is taken, but cannot be played", s.Taken)
			}
			continue
		}
		after, _ := p.Apply(p.LegalMoves()[i])
		changed := faces(s, func(c Card) bool {
			return c.Face != p.Top(game.Waste) && (c.Change == Gained || c.NextPass && c.Change != Lost)
		})
		if want := byDrawing(after)[1]; !slices.Equal(changed, want) {
			t.Fatalf("marked %v after taking %v, but drawing brings %v", changed, s.Taken, want)
		}
		if s.Taken != game.NoCard {
			changes++
		}
	}
	if changes < 20 {
		t.Errorf("only %d plays changed anything", changes)
	}
}

func TestShufflingUnseenCardsChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, p := range positions() {
		unseen := p.View().Unseen()
		random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		shuffled, err := p.View().Imagine(unseen)
		if err != nil {
			t.Fatal(err)
		}
		s := Of(p.View(), unseen...)
		if other := Of(shuffled.View(), unseen...); !reflect.DeepEqual(s, other) {
			t.Fatalf("%v became %v", s.Cards, other.Cards)
		}
		if told := faces(s, func(c Card) bool { return c.Named || slices.Contains(unseen, c.Face) }); len(told) > 0 {
			t.Fatalf("the unseen %v show", told)
		}
	}
}

// beforeTheKing is a position in which taking a king puts the six of diamonds out of reach.
func beforeTheKing(t *testing.T) game.View {
	t.Helper()
	moves, err := game.ParseMoves("7f d w6 d d w5 25 w5 w2 25x2 d wf d d d w6 46 d d d w3 63x4 61")
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.Resume(game.Record{Deal: game.DealNumber(31002).Deal(), Rules: game.DefaultRules(), Moves: moves, Cursor: len(moves)})
	if err != nil {
		t.Fatal(err)
	}
	return g.Position().View()
}

func TestTheSentenceIsAboutTheNamedCard(t *testing.T) {
	s := Of(beforeTheKing(t), game.NewCard(6, game.Diamonds))
	if got, want := s.Sentence(english), "Take the king, and the six of diamonds no longer comes on top next pass."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := s.WithoutChange().Sentence(english); got != "" {
		t.Errorf("without the change it says %q", got)
	}
}

func TestAHintNeedsTheStripOnlyForABuriedCard(t *testing.T) {
	v := beforeTheKing(t)
	if ForHint(v, v.Top(game.Waste), v.Top(game.Column(0)), game.NoCard) != nil {
		t.Error("cards in sight bring the strip")
	}
	if ForHint(v, game.NewCard(6, game.Diamonds)) == nil {
		t.Error("a card in the stock brings no strip")
	}
}
