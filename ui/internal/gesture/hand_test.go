package gesture_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/internal/testdeals"
	"harpan/ui/internal/gesture"
	"harpan/ui/internal/layout"
)

// board is a game on a phone, with a thumb over it.
type board struct {
	game    *game.Game
	hand    *gesture.Hand
	pointer gesture.Pointer
	now     time.Time
	oneTap  bool
	log     []string
}

func newBoard(t *testing.T) *board {
	b := &board{game: game.New(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H 7D"), game.DefaultRules()), now: time.Unix(1e9, 0)}
	b.hand = gesture.NewHand(b)
	b.pointer = gesture.Pointer{Handler: b.hand, Now: func() time.Time { return b.now }}
	return b
}

func (b *board) Arrangement() *layout.Arrangement {
	return layout.NewScreen(layout.Size{W: 390, H: 844}, layout.Options{StockAtBottom: true}).Table.Arrange(b.game.Position())
}

func (b *board) Try(m game.Move) {
	if b.game.Play(m) != nil {
		b.log = append(b.log, "refused")
		return
	}
	b.log = append(b.log, m.String())
	b.hand.LetGo()
}

func (b *board) Retract() bool {
	b.game.Seek(b.game.MoveCount() - 1)
	b.log = b.log[:len(b.log)-1]
	b.hand.LetGo()
	return true
}

func (b *board) BestPlace(s layout.Spot) (game.Move, bool) {
	m, found := shortcuts.BestPlace(b.game.Position(), s.Pile, s.Count)
	return m, found && b.oneTap
}

func (*board) GripChanged() {}

// tap follows a script. A digit taps that column's last card, or with _ the foot of its lane. Each + is
// another quick tap on the same place, and ~ makes the thumb roll ten units.
func (b *board) tap(script string) {
	for word := range strings.FieldsSeq(script) {
		column, _ := strconv.Atoi(word[:1])
		a := b.Arrangement()
		at := a.Bounds(layout.Spot{Pile: game.Column(column - 1)}).Centre()
		if strings.Contains(word, "_") {
			at.Y = a.Columns().Bottom() - 20
		}
		for range 1 + strings.Count(word, "+") {
			b.pointer.Press(at)
			if strings.Contains(word, "~") {
				b.pointer.Move(layout.Point{X: 6, Y: 8})
			}
			b.pointer.Release()
			b.now = b.now.Add(100 * time.Millisecond)
		}
		b.now = b.now.Add(time.Minute)
	}
}

func TestTaps(t *testing.T) {
	for name, test := range map[string]struct {
		taps, want string
		selected   bool
	}{
		"a tap selects": {"4", "", true},
		"a tap below a column selects its last card":           {"4_ 5", "45", false},
		"a tap below a column places on it":                    {"4 5_", "45", false},
		"a tap that rolls is a tap":                            {"4~ 5~", "45", false},
		"a double tap that rolls is a double tap":              {"1~+", "1f", false},
		"a slow second tap sends up":                           {"1 1", "1f", false},
		"a slow second tap below the column too":               {"1_ 1_", "1f", false},
		"a slow second tap puts down what cannot go up":        {"4 4", "", false},
		"a double tap sends up":                                {"3+", "3f", false},
		"a double tap on a selected card sends up only it":     {"3 3+", "3f", false},
		"a double tap that cannot go up goes to a column":      {"4+", "45", false},
		"a double tap on a selected card goes to a column":     {"4 4+", "45", false},
		"a double tap with nowhere to go is told so":           {"6+", "refused", false},
		"a double tap is about its card, whatever is selected": {"1+ 3 2+", "1f 2f", false},
		"a double tap on a card that stays only places on it":  {"5 7+", "57", false},
	} {
		b := newBoard(t)
		b.tap(test.taps)
		if got, selected := strings.Join(b.log, " "), b.hand.Grip().Selected.Count > 0; got != test.want || selected != test.selected {
			t.Errorf("%s: %q played %q and selected %v", name, test.taps, got, selected)
		}
	}
}

func TestWithOneTapADoubleTapMovesOnlyOneCard(t *testing.T) {
	b := newBoard(t)
	b.oneTap = true
	b.tap("4_+ 3+")
	if strings.Join(b.log, " ") != "45 3f" {
		t.Errorf("played %v", b.log)
	}
}

func TestTheCursorCanBeHidden(t *testing.T) {
	b := newBoard(t)
	b.hand.Steer(layout.Point{X: 1})
	shown := b.hand.Grip().CursorShown
	b.hand.HideCursor()
	if !shown || b.hand.Grip().CursorShown {
		t.Errorf("the cursor was shown: %v, and is shown: %v", shown, b.hand.Grip().CursorShown)
	}
}
