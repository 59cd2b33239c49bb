package window

import (
	"reflect"

	"harpan/ui/internal/play"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/stockstrip"
	"harpan/ui/internal/table"
)

// Draw implements play.View. It redraws only what differs from the last scene.
func (w *Window) Draw(s play.Scene) {
	was := w.scene
	w.scene = s
	restyled := w.takePreferences()
	w.toolbar.Show(w.say)
	w.status.Show(w.say, s, w.prefs)
	if s.Review != nil {
		w.panel.Show(w.say, s, w.prefs.FourColour)
	}
	if (s.Review == nil) != (was.Review == nil) {
		w.stackLayers()
	}
	dealt := s.Deals != was.Deals
	moved := dealt || s.Game.Position() != w.table.Arrangement().Position || was.Celebrating && !s.Celebrating
	w.showStock(s.Stock)
	newNotes, newSigns := w.notes.Show(w.say, s), w.signRow.Show(w.signs())
	switch {
	case restyled || s.Review != nil || w.options() != w.laidOut:
		w.rearrange()
	case newNotes || newSigns || moved && w.notes.Showing():
		w.makeRoom(table.Glide)
	}
	w.guardToolbar(was, s)

	if dealt || !s.TakesMoves() && (moved || was.TakesMoves() && s.Dialog == nil) {
		w.surface.Gesture.Cancel()
		w.hand.Deselect()
		w.hand.HideCursor()
	}
	if moved {
		motion := table.Glide
		if dealt {
			motion = table.Deal
		} else if s.Game.Deal() != was.Game.Deal() {
			motion = table.Jump // cards that glide from another deal would show where they hide
		}
		w.table.Show(s.Game.Position(), motion)
		w.hand.LetGo()
		w.table.SetGrip(w.hand.Grip())
	}
	w.table.Conceal(s.Concealed)
	pointed := !reflect.DeepEqual(s.Pointing, was.Pointing)
	if pointed && s.Pointing.Move.Count > 0 && w.hand.Grip().Held.Count == 0 {
		w.hand.Deselect()
	}
	if moved || pointed {
		w.table.PointAt(s.Pointing)
	}
	if s.Celebrating && !was.Celebrating {
		w.table.Celebrate(func() { w.Play.Input.Interrupt() })
	}
	w.pages.Follow(s.Dialog)
}

func (w *Window) showStock(stock *seenstock.Strip) {
	if stock == nil {
		w.notes.SetStrip(nil, nil)
		return
	}
	w.strip.Set(w.say, stock, stockstrip.Look{Back: string(w.prefs.Back), Felt: string(w.prefs.Felt), FourColour: w.prefs.FourColour})
	w.notes.SetStrip(w.strip, w.strip.Fit)
}

// guardToolbar keeps a second tap off the toolbar when it has just taken the
// review panel's place, and when the first tap has left a game for a new deal.
func (w *Window) guardToolbar(was, s play.Scene) {
	if was.Review != nil && s.Review == nil || s.Deals != was.Deals && was.Game.MoveCount() > 0 {
		w.sheets.DoubleTapShield.Cover(w.screen.Toolbar)
	}
}
