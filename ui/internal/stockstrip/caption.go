package stockstrip

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/seenstock"
)

// phrase is a part of the caption: words, perhaps after the sign that they explain.
type phrase struct {
	sign  art.Sign
	words string
}

// signRoom is the width that a sign takes in the caption, and phraseGap that between two phrases.
func signRoom() float32  { return theme.CaptionTextSize() }
func phraseGap() float32 { return theme.CaptionTextSize() * 0.7 }

func (p phrase) width() float32 {
	width := fyne.MeasureText(p.words, theme.CaptionTextSize(), fyne.TextStyle{}).Width
	if p.sign != art.NoSign {
		width += signRoom()
	}
	return width
}

func lineWidth(line []phrase) float32 {
	width := phraseGap() * float32(len(line)-1)
	for _, p := range line {
		width += p.width()
	}
	return width
}

// captionLines gives a change a line of its own, unless one line surely holds both it and the legend.
func (s *Strip) captionLines(width float32) int {
	const both = 540 // at the normal scale
	if s.shown.CanChange() && width < look.Current().Words(both) {
		return 2
	}
	return 1
}

func (s *Strip) legend() []phrase {
	if len(s.shown.Cards) == 0 {
		return []phrase{{words: s.say.Get("strip.empty")}}
	}
	legend := []phrase{{art.Pointer, s.say.Get("strip.this_pass")}}
	if slices.ContainsFunc(s.shown.Cards, func(c seenstock.Card) bool { return c.NextPass }) {
		legend = append(legend, phrase{art.Ring, s.say.Get("strip.next_pass")})
	}
	return legend
}

// change says what taking the waste's top card does, in a sentence too if there is room for one.
func (s *Strip) change(room float32) []phrase {
	if s.shown.Taken == game.NoCard {
		return nil
	}
	signs := []phrase{{art.Cross, s.say.Get("strip.lost")}, {art.Plus, s.say.Get("strip.gained")}}
	full := append(slices.Clone(signs), phrase{words: s.shown.Sentence(s.say)})
	if full[len(signs)].words != "" && lineWidth(full) <= room {
		return full
	}
	return append([]phrase{{words: s.shown.Take(s.say) + ":"}}, signs...)
}

// caption returns the words and signs under the row.
func (s *Strip) caption(width float32) (parts []fyne.CanvasObject) {
	if s.shown == nil {
		return nil
	}
	legend, room := s.legend(), width-2*padding
	lines := [][]phrase{legend, s.change(room)}
	if s.captionLines(width) == 1 {
		lines = [][]phrase{append(legend, s.change(room-lineWidth(legend)-phraseGap())...)}
	}
	height := kit.LineHeight(theme.SizeNameCaptionText)
	for i, line := range lines {
		x, y := (width-lineWidth(line))/2, rowHeight(width)+float32(i)*height
		for _, p := range line {
			words := kit.Line(false)
			words.Move(fyne.NewPos(x+p.width()-kit.SetLine(words, p.words, theme.SizeNameCaptionText, look.OnFeltMuted).Width, y))
			parts = append(parts, words)
			if p.sign != art.NoSign {
				sign := canvas.NewRaster(func(w, h int) image.Image { return p.sign.Draw(max(w, h)) })
				sign.Resize(fyne.NewSquareSize(signRoom() * 0.72))
				kit.Centre(sign, x+sign.Size().Width/2, y+height/2)
				parts = append(parts, sign)
			}
			x += p.width() + phraseGap()
		}
	}
	return parts
}
