package look

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Scale is how many times their normal size the words are. Everything but the cards follows it.
type Scale float32

// The scales of the three text sizes, in a window that is not large.
const (
	Normal  Scale = 1
	Large   Scale = 1.25
	Largest Scale = 1.5
)

// sizeNameScale carries the scale in the theme, so that Fyne lays everything out anew when it changes.
const sizeNameScale fyne.ThemeSizeName = "harpanScale"

// Current returns the scale in force.
func Current() Scale { return max(Normal, Scale(theme.Size(sizeNameScale))) }

// In returns the scale for a window. Beyond a laptop's size the words grow
// with it, though slower than the cards, and in steps, since each lays all out anew.
func (s Scale) In(window fyne.Size) Scale {
	const long, short, share, step = 1100, 800, 0.6, 0.125
	larger := min(max(window.Width, window.Height)/long, min(window.Width, window.Height)/short)
	return s * Scale(1+step*math.Round(float64(max(0, larger-1))*share/step))
}

// Words returns a length that grows as the words do.
func (s Scale) Words(units float32) float32 { return units * float32(s) }

// Room returns a length for a target, an icon or a gap. Those grow half as
// fast as the words, or a phone would have no room left for the words.
func (s Scale) Room(units float32) float32 { return units * (1 + float32(s)) / 2 }
