package kit

import "fyne.io/fyne/v2"

// Spot is an unseen button over something else, with a name for screen readers.
type Spot struct {
	Shield
	Name string
}

// NewSpot returns a spot that has yet to be named.
func NewSpot(onTap func()) *Spot {
	s := &Spot{}
	s.ExtendBaseWidget(s)
	s.init(s, onTap)
	return s
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Spot) AccessibilityLabel() string { return s.Name }

// AccessibilityRole implements fyne.Accessible.
func (*Spot) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
