package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/look"
)

// Text is plain text that wraps, with no padding around it.
type Text struct {
	widget.BaseWidget

	words   string
	segment *widget.TextSegment
	rich    *widget.RichText
}

func newText(words string, size fyne.ThemeSizeName, ink fyne.ThemeColorName, bold bool) *Text {
	t := &Text{words: words, segment: &widget.TextSegment{Text: words, Style: widget.RichTextStyle{
		SizeName: size, ColorName: ink, TextStyle: fyne.TextStyle{Bold: bold}, Inline: true,
	}}}
	t.rich = widget.NewRichText(t.segment)
	t.rich.Wrapping = fyne.TextWrapWord
	t.ExtendBaseWidget(t)
	return t
}

// Body returns running text.
func Body(words string) *Text {
	return newText(words, theme.SizeNameText, theme.ColorNameForeground, false)
}

// Strong returns text that heads or names something.
func Strong(words string) *Text {
	return newText(words, theme.SizeNameText, theme.ColorNameForeground, true)
}

// Caption returns small text that explains.
func Caption(words string) *Text { return newText(words, theme.SizeNameCaptionText, look.Muted, false) }

// Title returns a dialog's title.
func Title(words string) *Text {
	return newText(words, theme.SizeNameSubHeadingText, theme.ColorNameForeground, true)
}

// Headline returns one large figure.
func Headline(words string) *Text {
	return newText(words, theme.SizeNameHeadingText, theme.ColorNameForeground, true)
}

// Aligned sets the alignment, before the text is shown.
func (t *Text) Aligned(a fyne.TextAlign) *Text {
	t.segment.Style.Alignment = a
	return t
}

// Inked sets the colour, before the text is shown.
func (t *Text) Inked(ink fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = ink
	return t
}

// Set changes the words.
func (t *Text) Set(words string) {
	if words != t.words {
		t.words = words
		t.Refresh()
	}
}

// Unwrapped returns the width of the text where no line is wrapped.
func (t *Text) Unwrapped() float32 { return t.widest(func(r rune) bool { return r == '\n' }) }

// Narrowest returns the width below which a word would be broken.
func (t *Text) Narrowest() float32 {
	return t.widest(func(r rune) bool { return r == '\n' || r == ' ' })
}

func (t *Text) widest(splits func(rune) bool) (width float32) {
	for part := range strings.FieldsFuncSeq(t.words, splits) {
		width = max(width, t.measure(part))
	}
	return width
}

func (t *Text) measure(line string) float32 {
	const slack = 2 // Fyne wraps a line that fits exactly
	return fyne.MeasureText(line, theme.Size(t.segment.Style.SizeName), t.segment.Style.TextStyle).Width + slack
}

// restyle changes the words and the colour of a text that is part of another widget.
func (t *Text) restyle(words string, ink fyne.ThemeColorName) {
	if words != t.words || ink != t.segment.Style.ColorName {
		t.words, t.segment.Style.ColorName = words, ink
		t.Refresh()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Text) AccessibilityLabel() string { return t.words }

// AccessibilityRole implements fyne.Accessible.
func (*Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Refresh implements fyne.CanvasObject.
func (t *Text) Refresh() {
	t.segment.Text = t.brokenAt(t.Size().Width)
	t.rich.Refresh()
	t.BaseWidget.Refresh()
}

// brokenAt returns the words with line breaks for a width, so that a number stays with what follows it
// and no line begins with a dot. Fyne would break at any space, even a no-break one.
func (t *Text) brokenAt(width float32) string {
	if width <= 0 || !strings.ContainsAny(t.words, digits+"\u00a0·") || t.Unwrapped() <= width {
		return t.words
	}
	broken := []byte(t.words)
	start, last := 0, -1 // of the line, and the last place to break it
	for i := range len(broken) + 1 {
		ends := i == len(broken) || broken[i] == '\n'
		if !ends && (broken[i] != ' ' || i == 0 || strings.IndexByte(digits, broken[i-1]) >= 0 || strings.HasPrefix(t.words[i:], " ·")) {
			continue
		}
		if last > start && t.measure(t.words[start:i]) > width {
			broken[last], start = '\n', last+1
		}
		last = i
		if ends {
			start = i + 1
		}
	}
	return string(broken)
}

const digits = "0123456789"

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size { return fyne.NewSize(0, t.rich.MinSize().Height-2*theme.InnerPadding()) }
	return NewRenderer(t, least, func(size fyne.Size) {
		if pad := theme.InnerPadding(); size.Width > 0 {
			if broken := t.brokenAt(size.Width); broken != t.segment.Text {
				t.segment.Text = broken
				t.rich.Refresh()
			}
			t.rich.Move(fyne.NewSquareOffsetPos(-pad))
			t.rich.Resize(size.AddWidthHeight(2*pad, 2*pad))
		}
	}, t.rich)
}
