package window

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/game"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

func TestMonkey(t *testing.T) { monkey(t, 1, 2500) }

var monkeyKeys = []fyne.KeyName{
	fyne.KeyD, fyne.KeyD, fyne.KeyU, fyne.KeyU, fyne.KeyY, fyne.KeyA, fyne.KeyF, fyne.KeyW, fyne.Key1, fyne.Key4, fyne.Key7,
	fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeyReturn, fyne.KeyTab, fyne.KeyEscape, mobile.KeyBack,
}

// The monkey keeps away from what opens the file chooser, from which it could write anywhere.
var fileChoosers = []text.ID{"action.save", "action.open", "data.export", "data.import", "data.csv"}

// monkey taps, drags, types, turns the phone and opens dialogs at random.
func monkey(t *testing.T, seed uint64, steps int) {
	p, r := sit(t), rand.New(rand.NewPCG(seed, 0))
	for step := range steps {
		switch roll := r.IntN(1000); {
		case p.sheets.Top() != nil && roll < 600, p.scene.Review != nil && roll < 100, roll < 8:
			p.monkeyPress(r)
		case roll < 16:
			if a := pick(r, p.actions.all); !slices.Contains(fileChoosers, a.name) {
				p.run(a)
			}
		case roll < 26:
			p.native.Resize(pick(r, []fyne.Size{portraitSize, landscapeSize, smallestSize, desktopSize}))
		case roll < 28:
			p.Play.Input.SetAway(r.IntN(2) == 0)
		case roll < 29 && !p.covered():
			win := p.winnable(game.DefaultRules())
			p.dragAll(win[:len(win)-r.IntN(20)])
		case roll < 250 || p.covered():
			if !p.monkeyOnChooser() {
				p.key(pick(r, monkeyKeys))
			}
		default:
			p.monkeyTouch(r)
		}
		p.time.Advance(time.Duration(r.IntN(60)) * time.Millisecond)
		if position := p.game().Position(); position.Rules().Scoring == game.Vegas && position.Score() != game.VegasResult(position.OnFoundations()) {
			t.Fatalf("step %d: %d kr with %d cards up", step, position.Score(), position.OnFoundations())
		}
		if step%250 == 0 || step == steps-1 {
			p.screenEqualsGame()
		}
	}
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func (p *player) isChooser(o fyne.CanvasObject) bool {
	return slices.ContainsFunc(fileChoosers, func(name text.ID) bool { return strings.HasPrefix(label(o), p.say.Get(name)) })
}

func (p *player) monkeyOnChooser() bool {
	focused, ok := p.native.Canvas().Focused().(fyne.CanvasObject)
	return ok && p.isChooser(focused)
}

func (p *player) monkeyPress(r *rand.Rand) {
	buttons := slices.DeleteFunc(p.showing(), func(o fyne.CanvasObject) bool {
		_, ok := o.(pressable)
		return !ok || p.isChooser(o)
	})
	pick(r, buttons).(pressable).Activate()
}

func (p *player) monkeyTouch(r *rand.Rand) {
	size := p.native.Canvas().Size()
	anywhere := func() layout.Point { return layout.Point{X: r.Float32() * size.Width, Y: r.Float32() * size.Height} }
	card := p.at(game.Pile(r.IntN(int(layout.Piles))), r.IntN(3))
	switch legal := p.table.Arrangement().Position.LegalMoves(); r.IntN(8) {
	case 0:
		p.tap(anywhere())
	case 1:
		p.tap(card)
	case 2:
		p.tap(card)
		p.tap(card)
	case 3: // left open, for whatever comes next to run into
		p.press(card)
		p.slide(anywhere().Sub(card))
	case 4:
		p.release()
	default:
		if len(legal) > 0 {
			p.drag(pick(r, legal))
		}
	}
}
