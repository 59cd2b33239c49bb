package kittest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

func TestEachKindOfFaultIsFound(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	at := func(o fyne.CanvasObject, x, y, w, h float32) fyne.CanvasObject {
		kit.Place(o, layout.Rect{X: x, Y: y, W: w, H: h})
		return o
	}
	for want, objects := range map[string][]fyne.CanvasObject{
		"":                {at(kit.Body("Two lines of it"), 0, 0, 70, 50), at(kit.NewButton("OK", kit.Plain, nil), 0, 60, 48, 48)},
		"shrunk":          {at(&canvas.Text{Text: "Small", TextSize: 12}, 0, 0, 100, 20)},
		`"of it" is cut`:  {at(kit.Body("Two lines of it"), 0, 0, 80, 22)},
		`"Edge" is cut`:   {at(kit.Body("Edge"), 180, 0, 100, 22)},
		"broken":          {at(kit.Body("Inställningar"), 0, 0, 50, 100)},
		"lies on":         {at(kit.Body("One"), 0, 0, 100, 22), at(kit.Body("Other"), 10, 5, 100, 22)},
		"a whole message": {at(kit.Body("¿some.id"), 0, 0, 100, 22)},
		"only 60×40":      {at(kit.NewButton("OK", kit.Plain, nil), 0, 0, 60, 40)},
		"out of reach":    {at(kit.NewButton("OK", kit.Plain, nil), 0, 160, 60, 48)},
	} {
		w := test.NewTempWindow(t, container.NewWithoutLayout(objects...))
		w.SetPadded(false)
		w.Resize(fyne.NewSquareSize(200))
		if got := strings.Join(Faults(w.Canvas(), look.Normal), "; "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
