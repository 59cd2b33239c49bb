package window

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/testdeals"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// seesEveryRank fails if a note lies over a rank, the stock, the waste or a foundation.
func (p *player) seesEveryRank(screen string) {
	p.tb.Helper()
	a := p.table.Arrangement()
	lying := map[string]layout.Rect{}
	if p.scene.Stock != nil {
		lying["the seen stock"] = p.placeOf(p.strip)
	}
	for place := range play.Places {
		if p.notes.At(place).Visible() {
			lying[p.scene.Note(place).Words] = p.placeOf(p.notes.At(place))
		}
	}
	for name, note := range lying {
		for pile := range layout.Piles {
			hides := !pile.IsColumn() && note.Overlap(a.Extent(pile)) > 0
			for i := range a.Position.Len(pile) {
				hides = hides || note.Overlap(a.RankAt(pile, i)) > 0
			}
			if hides {
				p.tb.Errorf("%s: %q hides some of pile %v", screen, name, pile)
			}
		}
	}
}

func (p *player) noteScrolls() (scrolls bool) {
	kit.Walk(p.notes.Box, func(o fyne.CanvasObject) {
		_, isScroll := o.(*container.Scroll)
		scrolls = scrolls || isScroll
	})
	return scrolls
}

func TestNoMessageHidesARankOfTheLongestColumn(t *testing.T) {
	p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Phone = true })
	p.open(testdeals.LongestColumn(t).Record())
	p.Play.Input.Do(play.PlayOn)
	p.settle()
	p.do("action.hint")
	for _, language := range text.Languages() {
		for size, scale := range scales {
			p.set(func(p *store.Preferences) { p.Language, p.TextSize = store.Language(language), size })
			for _, window := range []fyne.Size{portraitSize, landscapeSize, desktopSize} {
				p.native.Resize(window)
				p.time.Advance(10 * time.Second)
				screen, before := fmt.Sprint(language, scale, window), p.table.Arrangement().Table
				if p.scene.Prompt.Words == "" || p.table.Arrangement().Position.Len(game.Column(6)) != 19 || p.noteScrolls() {
					t.Fatalf("%s: there is no whole hint beside the longest column:\n%s", screen, p.words())
				}
				p.fits(screen, scale.In(window))
				p.Play.Input.Try(game.Move{From: game.Column(6), To: game.Column(0), Count: 13})
				p.fits(screen+" with a refusal", scale.In(window))
				if !p.notes.At(play.RemarkPlace).Visible() || !p.table.Arrangement().SamePiles(before) {
					t.Errorf("%s: the refusal does not show, or moved the cards", screen)
				}
			}
		}
	}
}

func TestWordsThatNoScreenHasRoomForScroll(t *testing.T) {
	p := sit(t)
	p.Play.Screen.Remark(strings.Repeat("Many words. ", 200))
	p.fits("a very long note", 1)
	if !p.noteScrolls() {
		t.Error("the words do not scroll")
	}
}

func TestATapOnANoteReachesNoCard(t *testing.T) {
	p := sit(t)
	p.getStuck()
	note := p.placeOf(p.notes.At(play.PromptPlace))
	p.time.Advance(kit.GuardTime)
	p.click(layout.Point{X: note.X + 20, Y: note.Y + 10})
	if selected := p.hand.Grip().Selected; selected.Count > 0 {
		t.Errorf("the tap took %+v", selected)
	}
	p.sees("dead end")
}

func TestAFlickThatSetsOffAcrossANoteStillMovesItsCard(t *testing.T) {
	p := sitAtTops(t)
	p.do("action.hint")
	var note *kit.Shield
	kit.Walk(p.notes.At(play.PromptPlace), func(o fyne.CanvasObject) {
		if shield, is := o.(*kit.Shield); is {
			note = shield
		}
	})
	from := p.at(game.Column(0), 1)
	way := p.at(game.Foundation(game.Hearts), 0).Sub(from)
	// This is what a phone's driver sends when the first step ends on the note.
	touch := &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.Position(from), AbsolutePosition: fyne.Position(from)}}
	p.surface.TouchDown(touch)
	p.surface.TouchCancel(touch)
	note.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(way.X, way.Y)})
	note.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.Position(from.Add(way))}})
	note.DragEnd()
	p.hasPlayed("1f")
}
