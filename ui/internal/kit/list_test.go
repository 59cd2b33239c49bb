package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/look"
)

const manyRows = 100_000

// longList shows numbered rows, of which one may be tall, and counts how many are built.
func longList(d *desk, tall int) (s *Sheet, built *int) {
	built = new(int)
	return d.show(Page{Tall: true, Body: []fyne.CanvasObject{List(manyRows, Close, func(i int) fyne.CanvasObject {
		*built++
		words := "row"
		if i == tall {
			words = strings.Repeat("row\n", 3)
		}
		return NewTile(fmt.Sprint(i), Body(words), nil)
	})}}), built
}

// inView returns the names that a screen reader is given, and fails unless their rows fill the view.
func inView(t *testing.T, s *Sheet) (names []string) {
	t.Helper()
	var reached float32
	for _, o := range s.echoes.Objects {
		e, _ := o.(*echo)
		if e.AccessibilityRole() != fyne.AccessibleRoleButton {
			continue
		}
		names = append(names, e.AccessibilityLabel())
		if gap := o.Position().Y - reached; gap < 0 || gap > 2*Close {
			t.Errorf("row %s is %v from the one before", e.AccessibilityLabel(), gap)
		}
		reached = o.Position().Y + o.Size().Height
	}
	if view := s.scroll.Size().Height; reached < view-2*Close {
		t.Errorf("the rows end at %v of %v", reached, view)
	}
	return names
}

func TestAListBuildsOnlyTheRowsInView(t *testing.T) {
	d := newDesk(t, look.Normal, phone)
	s, built := longList(d, -1)
	if rows := inView(t, s); rows[0] != "0" {
		t.Errorf("it begins with %v", rows)
	}
	d.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	if rows := inView(t, s); rows[len(rows)-1] != fmt.Sprint(manyRows-1) {
		t.Errorf("it ends with %v", rows)
	}
	s.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 3000}})
	inView(t, s)
	if *built > 50 {
		t.Errorf("%d rows were built", *built)
	}
}

func TestTheArrowsGoOnPastTheRowsThatWereBuilt(t *testing.T) {
	d := newDesk(t, look.Normal, phone)
	s, _ := longList(d, -1)
	for range 31 {
		d.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	}
	if tile, _ := d.canvas.Focused().(*Tile); tile == nil || tile.name != "30" || !slices.Contains(inView(t, s), "30") {
		t.Errorf("the focus is on %+v, among %v", tile, inView(t, s))
	}
}

func TestATallerRowKeepsTheListInItsPlace(t *testing.T) {
	d := newDesk(t, look.Normal, phone)
	s, _ := longList(d, 5003)
	s.scrollTo(5000.5 * (Touch() + Close))
	if rows := inView(t, s); rows[0] != "5000" {
		t.Errorf("it shows %v", rows)
	}
}

func BenchmarkScrollingALongListByARow(b *testing.B) {
	s, _ := longList(newDesk(b, look.Normal, phone), -1)
	row := 0
	for b.Loop() {
		row = (row + 1) % manyRows
		s.scrollTo(float32(row) * (Touch() + Close))
	}
}
