package window

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/loop/looptest"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// player sits at a window whose time passes only when the test says so.
type player struct {
	*Window
	tb     testing.TB
	time   *looptest.Manual
	sounds *speaker
	store  *store.Store
}

type speaker struct {
	played []sound.Effect
	muted  bool
}

func (s *speaker) Play(e sound.Effect) { s.played = append(s.played, e) }
func (s *speaker) SetMuted(muted bool) { s.muted = muted }

var (
	desktopSize   = fyne.NewSize(940, 740)
	portraitSize  = fyne.NewSize(360, 640)
	landscapeSize = fyne.NewSize(640, 360)
	smallestSize  = fyne.NewSize(320, 480)
)

func sit(tb testing.TB) *player {
	home := tb.TempDir()
	return sitAt(tb, store.Folders{Config: filepath.Join(home, "config"), State: filepath.Join(home, "state")})
}

func sitAt(tb testing.TB, folders store.Folders, changes ...func(*books.Setup)) *player {
	xdg.UserDirs.Documents = tb.TempDir() // where the file chooser starts
	p := &player{tb: tb, time: looptest.New(time.Date(2026, 6, 6, 12, 0, 0, 0, time.Local)), sounds: &speaker{}}
	number := game.DealNumber(1000)
	setup := books.Setup{Loop: p.time, Folders: folders, Locale: "en-GB", NextNumber: func() game.DealNumber { number++; return number }}
	setup.HintsResult = func(_ context.Context, d game.Deal, r game.Rules) (game.Position, error) {
		return game.NewPosition(d, r), nil
	}
	setup.OpenStore = func(folders store.Folders, notify func(store.Notice)) *store.Store {
		p.store = store.Open(folders, notify)
		return p.store
	}
	for _, change := range changes {
		change(&setup)
	}
	p.Window = Open(Setup{
		Setup: setup,
		App:   test.NewTempApp(tb), Sound: p.sounds, Version: "test", Tidy: func() {},
	})
	p.Start()
	tb.Cleanup(func() { _ = p.Close() })
	p.native.Resize(portraitSize)
	p.settle()
	return p
}

// returns closes the window and opens another on the same files.
func (p *player) returns() *player {
	if err := p.Close(); err != nil {
		p.tb.Fatal(err)
	}
	return sitAt(p.tb, p.setup.Folders)
}

func (p *player) game() *game.Game { return p.Play.Game() }

// open takes a record as if it were pasted, whatever that costs.
func (p *player) open(r game.Record) {
	p.Exchange.OpenGame(r)
	p.time.Advance(0)
	p.Play.Input.Do(play.Confirm)
	p.time.Advance(0)
}

func (p *player) deal(d game.Deal, rules game.Rules) *player {
	p.open(game.Record{Deal: d, Rules: rules})
	if p.game().MoveCount() > 0 { // it was on the table already
		p.Play.Input.Do(play.NewDeal)
		p.open(game.Record{Deal: d, Rules: rules})
	}
	p.settle()
	return p
}

// winnable deals a game that can be won, and returns the moves that do it.
func (p *player) winnable(rules game.Rules) []game.Move {
	for n := game.DealNumber(1); ; n++ {
		if r := solver.Solve(p.tb.Context(), game.NewPosition(n.Deal(), rules), solver.Limits{Nodes: 10_000}); r.Verdict == solver.Win {
			p.deal(n.Deal(), rules)
			return r.Moves
		}
	}
}

// settle waits out the double-tap window, the analysis and all animation.
func (p *player) settle() {
	for p.time.Advance(400 * time.Millisecond); p.time.Animating(); {
		p.time.Advance(100 * time.Millisecond)
	}
}

func (p *player) set(edit func(*store.Preferences)) *player {
	p.Play.Settings.Change(edit)
	return p
}

// at returns a point on the strip that shows of a spot's first card.
func (p *player) at(pile game.Pile, count int) layout.Point {
	a := p.table.Arrangement()
	card := a.Bounds(layout.Spot{Pile: pile, Count: count})
	return layout.Point{X: card.Centre().X, Y: card.Y + a.Card.W*0.15}
}

func button(at layout.Point, which desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.Position(at)}, Button: which}
}

func (p *player) press(at layout.Point) { p.surface.MouseDown(button(at, desktop.MouseButtonPrimary)) }
func (p *player) release()              { p.surface.MouseUp(button(layout.Point{}, desktop.MouseButtonPrimary)) }
func (p *player) slide(by layout.Point) {
	p.surface.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(by.X, by.Y)})
}

func (p *player) tap(at layout.Point) {
	p.press(at)
	p.release()
}

// tapSlowly taps, and lets enough time pass that the next tap is no double.
func (p *player) tapSlowly(pile game.Pile, count int) {
	p.tap(p.at(pile, count))
	p.settle()
}

func (p *player) drag(m game.Move) {
	if m.From == game.Stock {
		p.tap(p.at(game.Stock, 0))
		return
	}
	from := p.at(m.From, int(m.Count))
	p.press(from)
	p.slide(p.at(p.table.Arrangement().Destination(m), 0).Sub(from))
	p.release()
}

func (p *player) dragAll(moves []game.Move) {
	for _, m := range moves {
		p.drag(m)
	}
}

func (p *player) dragLine(line string) {
	moves, err := game.ParseMoves(line)
	if err != nil {
		p.tb.Fatal(err)
	}
	p.dragAll(moves)
}

// key goes where Fyne's drivers send it.
func (p *player) key(names ...fyne.KeyName) {
	c := p.native.Canvas()
	for _, name := range names {
		if e := (&fyne.KeyEvent{Name: name}); name == fyne.KeyTab {
			c.FocusNext()
		} else if c.Focused() != nil {
			c.Focused().TypedKey(e)
		} else {
			c.OnTypedKey()(e)
		}
	}
}

func (p *player) do(name text.ID) {
	p.run(p.actions.all[slices.IndexFunc(p.actions.all, func(a *action) bool { return a.name == name })])
	p.time.Advance(0)
}

// showing returns the named widgets of the top dialog, or else of the window.
func (p *player) showing() (all []fyne.CanvasObject) {
	hidden := map[fyne.CanvasObject]bool{}
	kit.Walk(cmp.Or[fyne.CanvasObject](p.native.Canvas().Overlays().Top(), p.root), func(o fyne.CanvasObject) {
		if !o.Visible() {
			kit.Walk(o, func(inner fyne.CanvasObject) { hidden[inner] = true })
		}
		if named, ok := o.(fyne.Accessible); ok && named.AccessibilityRole() != fyne.AccessibleRoleContainer && !hidden[o] {
			all = append(all, o)
		}
	})
	return all
}

func label(o fyne.CanvasObject) string {
	return strings.ReplaceAll(o.(fyne.Accessible).AccessibilityLabel(), "\u00a0", " ")
}

func (p *player) words() string {
	var all []string
	for _, o := range p.showing() {
		all = append(all, label(o))
	}
	return strings.Join(all, "\n")
}

func (p *player) sees(words ...string) {
	p.tb.Helper()
	for _, w := range words {
		if !strings.Contains(p.words(), w) {
			p.tb.Fatalf("%q is not on the screen:\n%s", w, p.words())
		}
	}
}

func (p *player) doesNotSee(words string) {
	p.tb.Helper()
	if strings.Contains(p.words(), words) {
		p.tb.Fatalf("%q is on the screen", words)
	}
}

type pressable interface{ Activate() }

// choose presses the buttons whose names start so, one after another.
func (p *player) choose(names ...string) {
	p.tb.Helper()
	for _, name := range names {
		buttons := slices.DeleteFunc(p.showing(), func(o fyne.CanvasObject) bool {
			_, ok := o.(pressable)
			return !ok || !strings.HasPrefix(label(o), name)
		})
		if len(buttons) == 0 {
			p.tb.Fatalf("no button %q among:\n%s", name, p.words())
		}
		buttons[len(buttons)-1].(pressable).Activate()
		p.time.Advance(0)
	}
}

func (p *player) hasPlayed(line string) {
	p.tb.Helper()
	if got := game.FormatMoves(p.game().Moves()); got != line {
		p.tb.Fatalf("the moves are %q, want %q", got, line)
	}
}

func (p *player) statistics() stats.Past {
	p.tb.Helper()
	s, err := stats.Read(p.store)
	if err != nil {
		p.tb.Fatal(err)
	}
	return s
}

func middle(o fyne.CanvasObject) layout.Point {
	return layout.Point(o.Position()).Add(layout.Point{X: o.Size().Width / 2, Y: o.Size().Height / 2})
}

// screenEqualsGame checks, once all is at rest, that the last thing drawn at
// each card's place is that card, and that no card shows anywhere else.
func (p *player) screenEqualsGame() {
	p.tb.Helper()
	p.surface.Gesture.Cancel()
	p.hand.Deselect()
	p.Play.Input.Interrupt()
	p.settle()
	a := p.screen.Table.Arrange(p.scene.Game.Position())
	var want []string
	var places []layout.Point
	for pile := range layout.Piles {
		for i, c := range a.Position.Cards(pile) {
			if i < a.Position.FaceDown(pile) && !a.Revealed || slices.Contains(p.scene.Concealed, c) {
				c = game.NoCard
			}
			if i == a.Position.Len(pile)-1 || a.CardAt(pile, i) != a.CardAt(pile, i+1) {
				want, places = append(want, text.Capitalised(p.say.Card(c))+", "+p.say.Pile(pile)), append(places, a.CardAt(pile, i).Centre())
			}
		}
	}
	cards := slices.DeleteFunc(slices.Clone(p.table.Box.Objects), func(o fyne.CanvasObject) bool {
		_, named := o.(fmt.Stringer)
		return !named || !o.Visible()
	})
	if len(cards) != len(want) {
		p.tb.Fatalf("%d cards show, want %d", len(cards), len(want))
	}
	for i, card := range cards {
		if fmt.Sprint(card) != want[i] || middle(card).Sub(places[i]).Length() > 2 {
			p.tb.Fatalf("%q shows at %v, want %q at %v", card, middle(card), want[i], places[i])
		}
	}
}
