package kit

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// desk is a phone's screen with a clock that the test turns.
type desk struct {
	*Sheets
	now time.Time
}

func newDesk(t testing.TB, scale look.Scale, size fyne.Size) *desk {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{Scale: scale})
	window := test.NewTempWindow(t, Column(0))
	window.SetPadded(false)
	window.Resize(size)
	d := &desk{Sheets: NewSheets(window.Canvas(), func() string { return "Close" }, func() {}), now: time.Now()}
	d.Now = func() time.Time { return d.now }
	return d
}

var phone = fyne.NewSize(360, 640)

func (d *desk) show(page Page) *Sheet { return d.Open(func(*Sheet) Page { return page }) }

// tap waits, presses, holds and lets go.
func (d *desk) tap(target mobile.Touchable, wait, hold time.Duration) {
	d.now = d.now.Add(wait)
	target.TouchDown(&mobile.TouchEvent{})
	d.now = d.now.Add(hold)
	target.TouchUp(&mobile.TouchEvent{})
}

func TestNoDialogTakesATapThatWasNotAimedAtIt(t *testing.T) {
	arrivals := map[string]func(*desk, *Sheet, *Page){
		"it opens": func(*desk, *Sheet, *Page) {},
		"the one over it closes": func(d *desk, _ *Sheet, _ *Page) {
			over := d.show(Page{})
			d.now = d.now.Add(time.Minute)
			over.Close()
		},
		"it turns into another": func(d *desk, s *Sheet, page *Page) {
			d.now, page.Title = d.now.Add(time.Minute), "Another"
			s.Rebuild()
		},
	}
	for name, arrive := range arrivals {
		for _, wait := range []time.Duration{0, 250 * time.Millisecond, 500 * time.Millisecond} {
			d, taps := newDesk(t, look.Normal, phone), 0
			yes := NewButton("Yes", Primary, func() { taps++ })
			page := Page{Title: "Leave?", Buttons: []*Button{yes}}
			s := d.Open(func(*Sheet) Page { return page })
			arrive(d, s, &page)
			d.tap(s.outside, wait, 0)
			d.tap(s.cross, 0, 0)
			d.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
			if taps != 1 {
				t.Errorf("%s: Enter was held back", name)
			}
			d.tap(yes, 0, time.Second)
			if taps != 1 || d.Top() != s {
				t.Errorf("%s: it took a press after %v", name, wait)
			}
			d.tap(yes, 0, 0)
			if taps != 2 {
				t.Errorf("%s: it ignored a later tap", name)
			}
		}
	}
}

func TestANoteGuardsOnlyNewButtons(t *testing.T) {
	d, taps := newDesk(t, look.Normal, phone), 0
	n := NewNote(NoteHandlers{})
	n.Now = d.Now
	next := Offer{Label: "Next", Do: func() { taps++ }}
	n.Set(Saying{Words: "One", Offers: []Offer{next}})
	d.tap(n.buttons[0], 0, 0)
	d.tap(n.buttons[0], time.Second, 0)
	n.Set(Saying{Words: "Two", Offers: []Offer{next}})
	d.tap(n.buttons[0], 0, 0)
	if taps != 2 {
		t.Errorf("%d taps were taken, want the last two", taps)
	}
}

func TestAnEndingTakesNoTapUntilThePlayerHasPaused(t *testing.T) {
	d, taps := newDesk(t, look.Normal, phone), 0
	n := NewNote(NoteHandlers{})
	n.Now = d.Now
	n.Set(Saying{Title: "The end", Words: "No card went up.", Offers: []Offer{{Label: "New deal", Do: func() { taps++ }}}})
	for range 8 {
		d.tap(n.buttons[0], GuardTime/2, 0)
	}
	d.tap(n.buttons[0], GuardTime, 0)
	if taps != 1 {
		t.Errorf("%d taps were taken, want the last one", taps)
	}
}

func TestFiveToolsFitAPhoneAtTheLargestSize(t *testing.T) {
	newDesk(t, look.Largest, phone)
	for _, captions := range [][]string{{"Menu", "New deal", "Hint", "Redo", "Undo"}, {"Meny", "Ny giv", "Starta om", "Tips", "Ångra"}} {
		var needs []float32
		for _, caption := range captions {
			tool := NewTool(look.IconNew, nil)
			tool.SetName(caption, caption)
			needs = append(needs, tool.Need().W)
		}
		if _, fit := Share(phone.Width, needs); !fit {
			t.Errorf("%v need %v", captions, needs)
		}
	}
}

func TestShare(t *testing.T) {
	for _, c := range []struct {
		needs, want []float32
		fit         bool
	}{
		{[]float32{10, 20, 30}, []float32{40, 40, 40}, true},
		{[]float32{10, 60, 35}, []float32{25, 60, 35}, true},
		{[]float32{40, 40, 40}, []float32{40, 40, 40}, true},
		{[]float32{50, 60, 35}, []float32{50, 60, 35}, false},
	} {
		if got, fit := Share(120, c.needs); !slices.Equal(got, c.want) || fit != c.fit {
			t.Errorf("%v: got %v, %v", c.needs, got, fit)
		}
	}
}

func TestButtonsBreakIntoEvenRowsRatherThanShrink(t *testing.T) {
	for scale, rows := range map[look.Scale]int{look.Normal: 1, look.Largest: 2} {
		var buttons []*Button
		for _, label := range []string{"Faluröd", "Fjord", "Skogen", "Midnatt"} {
			buttons = append(buttons, NewButton(label, Plain, nil))
		}
		newDesk(t, scale, phone).show(Page{Buttons: buttons})
		perRow := map[float32]int{}
		for _, b := range buttons {
			perRow[b.Position().Y]++
			if b.Size().Width < b.Narrowest() || b.Size().Height < layout.TouchSize {
				t.Errorf("scale %v: %s has %v", scale, b.Label, b.Size())
			}
		}
		if len(perRow) != rows || perRow[0] != len(buttons)/rows {
			t.Errorf("scale %v: the rows are %v", scale, perRow)
		}
	}
}

func TestAWidePageStandsSideBySideOnlyInAWideWindow(t *testing.T) {
	for size, beside := range map[fyne.Size]bool{phone: false, fyne.NewSize(1280, 800): true} {
		left, right := Body("Left"), Body("Right")
		newDesk(t, look.Normal, size).show(Page{Wide: true, Body: []fyne.CanvasObject{Beside(left, right)}})
		if (left.Position().Y == right.Position().Y) != beside {
			t.Errorf("at %v they are at %v and %v", size, left.Position(), right.Position())
		}
	}
}

func TestAFoldTakesRoomOnlyWhenOpenAndAFieldIsATarget(t *testing.T) {
	d, entry := newDesk(t, look.Normal, phone), NewEntry("Name")
	fold := NewFold(text.Load(text.English), "Details", Caption("open /x: permission denied"))
	s := d.show(Page{Body: []fyne.CanvasObject{entry, fold}})
	closed := s.paper.Size().Height
	if fold.Size().Height != layout.TouchSize || entry.Size().Height < layout.TouchSize {
		t.Errorf("the closed fold has %v and the field %v", fold.Size(), entry.Size())
	}
	fold.Objects[0].(*Item).Activate()
	if s.paper.Size().Height <= closed {
		t.Error("the dialog did not grow")
	}
}

// animations is an app that keeps track of what is being animated.
type animations struct {
	fyne.App
	watched animator
}

type animator struct {
	fyne.Driver
	running map[*fyne.Animation]bool
}

func (a animations) Driver() fyne.Driver                    { return a.watched }
func (d animator) StartAnimation(animation *fyne.Animation) { d.running[animation] = true }
func (d animator) StopAnimation(animation *fyne.Animation)  { delete(d.running, animation) }

func TestAFocusedFieldIdles(t *testing.T) {
	d, entry := newDesk(t, look.Normal, phone), NewEntry("Name")
	app, running := fyne.CurrentApp(), map[*fyne.Animation]bool{}
	fyne.SetCurrentApp(animations{app, animator{app.Driver(), running}})
	defer fyne.SetCurrentApp(app)
	s := d.show(Page{Body: []fyne.CanvasObject{entry}})
	for i, step := range []func(){
		func() { d.Focus(entry) },
		func() { test.Type(entry, strings.Repeat("long ", 20)) },
		func() { entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome}) },
		func() { entry.TypedShortcut(&fyne.ShortcutSelectAll{}) },
		func() { test.Tap(entry) },
		s.Rebuild,
	} {
		step()
		if len(running) > 0 {
			t.Fatalf("step %d leaves an animation running", i)
		}
	}
}
