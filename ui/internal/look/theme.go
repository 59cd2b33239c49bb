// Package look is the design that the toolbar and the dialogs share: paper
// and Falu red by day, charcoal and amber by night.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colours of our own, beside Fyne's.
const (
	Muted       fyne.ThemeColorName = "harpanMuted"
	Faint       fyne.ThemeColorName = "harpanFaint" // what is switched off
	Gain        fyne.ThemeColorName = "harpanGain"
	Loss        fyne.ThemeColorName = "harpanLoss"
	OnFelt      fyne.ThemeColorName = "harpanOnFelt"
	OnFeltMuted fyne.ThemeColorName = "harpanOnFeltMuted"
	OnCard      fyne.ThemeColorName = "harpanOnCard"
	NoteGround  fyne.ThemeColorName = "harpanNoteGround"
	NoteAccent  fyne.ThemeColorName = "harpanNoteAccent"
)

// Colours that are the same in light and dark, since they lie on the felt or the cards.
var (
	Gold = rgb(0xFFC83D)
	// Played is the colour of a move that was made in place of a better one.
	Played = rgb(0xE5483C)
	// Named is the colour of a frame around a card that the words are about.
	Named = rgb(0x3DB8FF)
	Ink   = rgb(0x1E1C1A)
	White = rgb(0xFFFFFF)
	Badge = color.NRGBA{R: 0x14, G: 0x14, B: 0x14, A: 0xD8}
	Scrim = color.NRGBA{A: 0x80}
)

type shades struct{ light, dark color.NRGBA }

var (
	surface = shades{rgb(0xF8F3E8), rgb(0x22262A)}
	raised  = shades{rgb(0xEBE3D2), rgb(0x333940)}
	accent  = shades{rgb(0x9C2B22), rgb(0xF0B75A)}
	muted   = shades{rgb(0x5E574D), rgb(0xB4B0A8)}
	rule    = shades{rgb(0xD8CEB9), rgb(0x444B53)}
	wash    = shades{color.NRGBA{A: 0x14}, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0x18}}
	press   = shades{color.NRGBA{A: 0x30}, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0x38}}
)

var palette = map[fyne.ThemeColorName]shades{
	theme.ColorNameBackground:          surface,
	theme.ColorNameOverlayBackground:   surface,
	theme.ColorNameMenuBackground:      surface,
	theme.ColorNameButton:              raised,
	theme.ColorNameInputBackground:     raised,
	theme.ColorNameForeground:          {Ink, rgb(0xF3EFE6)},
	theme.ColorNamePrimary:             accent,
	theme.ColorNameHyperlink:           accent,
	theme.ColorNameForegroundOnPrimary: {White, Ink},
	theme.ColorNamePlaceHolder:         muted,
	theme.ColorNameDisabled:            muted, // Fyne also writes a menu's shortcuts in it
	Faint:                              {rgb(0xA39B8B), rgb(0x6C727A)},
	theme.ColorNameSeparator:           rule,
	theme.ColorNameInputBorder:         muted,
	theme.ColorNameHover:               wash,
	theme.ColorNamePressed:             press,
	theme.ColorNameFocus:               press,
	theme.ColorNameSelection:           press,
	Muted:                              muted,
	Gain:                               {rgb(0x1B6238), rgb(0x7FD6A0)},
	Loss:                               {accent.light, rgb(0xFF9D8F)},
	OnFelt:                             {White, White},
	OnCard:                             {Ink, Ink},
	OnFeltMuted:                        {rgb(0xE6EBE4), rgb(0xE6EBE4)},
	NoteGround:                         {rgb(0x15181B), rgb(0x15181B)},
	NoteAccent:                         {accent.dark, accent.dark},
}

// SizeNameFigure is the text size of a figure's value.
const SizeNameFigure fyne.ThemeSizeName = "harpanFigure"

// The sizes at the normal scale: those that grow as words, and those that grow as room.
var (
	wordSizes = map[fyne.ThemeSizeName]float32{
		sizeNameScale:                1,
		theme.SizeNameCaptionText:    13,
		theme.SizeNameText:           15,
		SizeNameFigure:               17,
		theme.SizeNameSubHeadingText: 19,
		theme.SizeNameHeadingText:    34,
	}
	roomSizes = map[fyne.ThemeSizeName]float32{
		theme.SizeNameInnerPadding:    14, // makes a field as tall as a button
		theme.SizeNameInputRadius:     10,
		theme.SizeNameLineSpacing:     2,
		theme.SizeNameModalBlurRadius: 0,
	}
)

// Theme is Harpan's Fyne theme.
type Theme struct {
	// Fixed makes the theme keep to Variant instead of following the system.
	Fixed   bool
	Variant fyne.ThemeVariant
	// Scale is Normal if it is 0.
	Scale Scale
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.Fixed {
		variant = t.Variant
	}
	shade, ours := palette[name]
	switch {
	case !ours:
		return theme.DefaultTheme().Color(name, variant)
	case variant == theme.VariantLight:
		return shade.light
	default:
		return shade.dark
	}
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	scale := max(Normal, t.Scale)
	if size, ours := wordSizes[name]; ours {
		return scale.Words(size)
	}
	if size, ours := roomSizes[name]; ours {
		return scale.Room(size)
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}
