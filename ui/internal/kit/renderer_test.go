package kit

import (
	"testing"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/look"
)

func TestARebuilderKeepsItsPartsUntilSomethingChanges(t *testing.T) {
	newDesk(t, look.Normal, phone)
	builds, owner := 0, NewShield(nil)
	owner.Resize(phone)
	r := NewRebuilder(owner, nil, func(fyne.Size) []fyne.CanvasObject {
		builds++
		return nil
	})
	r.Layout(phone)
	if builds != 1 {
		t.Errorf("%d builds at one size", builds)
	}
	r.Refresh()
	r.Layout(phone.AddWidthHeight(1, 0))
	if builds != 3 {
		t.Errorf("%d builds after a change of state and one of size", builds)
	}
}
