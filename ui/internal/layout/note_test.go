package layout_test

import (
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
)

var usualSizes = []layout.Size{{W: 360, H: 640}, {W: 390, H: 844}, {W: 640, H: 360}, {W: 844, H: 390}, {W: 1280, H: 800}, {W: 1900, H: 1300}}

// sentence stands in for a hint's reason over a button, and remembers how it was last laid out.
type sentence struct{ size layout.Size }

func (s *sentence) fit(widest float32) layout.Size {
	const length, line, padding = 520, 20, 28
	s.size = layout.Size{W: widest, H: line*float32(1+int(length/(widest-padding))) + layout.TouchSize}
	return s.size
}

func TestANoteLiesNearItsCardsWithoutHidingThem(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for range 600 {
		size, p := usualSizes[r.IntN(len(usualSizes))], randomPosition(r, longest, solutions)
		a := layout.NewScreen(size, layout.Options{StockAtBottom: r.IntN(2) == 0, Fan: true}).Table.Arrange(p)
		moves := p.LegalMoves()
		if len(moves) == 0 {
			continue
		}
		m := moves[r.IntN(len(moves))]
		pointing := layout.Pointing{Move: m}
		if r.IntN(2) == 0 {
			pointing = layout.Pointing{Refused: m}
		}
		var words sentence
		note := a.NoteBy(pointing, words.fit)
		from, to := a.Ends(m)
		if note.Covers([]layout.Rect{from, to}) || !contains(a.Area, note) || words.size != (layout.Size{W: note.W, H: note.H}) {
			t.Fatalf("%v, move %v: the note %v hides %v or %v, leaves the table, or was laid out for %v", size, m, note, from, to, words.size)
		}
		if near := note.Grown(3 * a.Card.H); !near.Covers([]layout.Rect{from, to}) {
			t.Fatalf("%v, move %v: the note %v is far from %v and %v", size, m, note, from, to)
		}
	}
}

func TestANoteAboutNothingKeepsTheStandingPlaceUnlessItIsTaken(t *testing.T) {
	var words sentence
	a := phone(testdeals.LongestColumn(t).Position())
	standing := a.StandingNote(words.fit)
	if got := a.NoteBy(layout.Pointing{}, words.fit); got != standing {
		t.Errorf("the note is at %v, want %v", got, standing)
	}
	if got := a.NoteBy(layout.Pointing{}, words.fit, standing); got.Overlap(standing) > 0 {
		t.Errorf("the note %v lies over the standing one, %v", got, standing)
	}
}

func TestOnlyCardsInSightAreNamed(t *testing.T) {
	p := game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules())
	hidden := layout.Pointing{Named: []game.Card{p.Cards(game.Column(6))[0], p.Top(game.Stock)}}
	if places := phone(p).Places(hidden); len(places) > 0 {
		t.Errorf("a note would give away unseen cards by avoiding %v", places)
	}
	revealed := layout.NewScreen(usualSizes[0], layout.Options{Revealed: true}).Table.Arrange(p)
	if places := revealed.Places(hidden); len(places) != 1 || places[0] != revealed.CardAt(game.Column(6), 0) {
		t.Errorf("the revealed card is at %v", places)
	}
}

func TestANoteLiesOnTheFeltWhereThereIsRoom(t *testing.T) {
	var words sentence
	for _, size := range usualSizes {
		for n := range game.DealNumber(20) {
			a := layout.NewScreen(size, layout.Options{StockAtBottom: true, Fan: true}).Table.Arrange(game.NewPosition((n + 1).Deal(), game.DefaultRules()))
			note := a.NoteBy(layout.Pointing{Refused: game.Move{From: game.Column(int(n) % 7), To: game.Column(6), Count: 1}}, words.fit)
			for p := range layout.Piles {
				if top := a.Bounds(layout.Spot{Pile: p}); a.Position.Len(p) > 0 && note.Overlap(top) > top.W*top.H/10 {
					t.Errorf("%v: the note %v lies over pile %v", size, note, p)
				}
			}
		}
	}
}
