package kit

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"harpan/ui/internal/look"
)

func TestLinesNeverPartANumberFromItsUnit(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	const words = "Banken står på –1\u00a0252\u00a0kr · Vegas · 3 omgångar\nVarje kort ger 5 kr och 12\u00a0%."
	text := Body(words)
	for width := float32(100); width < 400; width += 7 {
		text.Resize(fyne.NewSize(width, HeightFor(text, width)))
		var lines []string
		for _, o := range test.LaidOutObjects(text) {
			if line, ok := o.(*canvas.Text); ok {
				lines = append(lines, line.Text)
			}
		}
		shown := strings.Join(lines, "\n")
		for _, whole := range []string{"–1\u00a0252\u00a0kr ·", "Vegas ·", "3 omgångar\n", "5 kr", "12\u00a0%"} {
			if !strings.Contains(shown, whole) {
				t.Errorf("at %v, %q is parted in %q", width, whole, shown)
			}
		}
		if text.AccessibilityLabel() != words || strings.ReplaceAll(shown, "\n", " ") != strings.ReplaceAll(words, "\n", " ") {
			t.Errorf("at %v the words are %q", width, shown)
		}
	}
}
