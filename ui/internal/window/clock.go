package window

import "time"

// setAway notes that the app has left or come back to the foreground.
func (w *Window) setAway(away bool) {
	if away == w.away {
		return
	}
	w.away = away
	if away {
		w.stopWatching()
		w.surface.Gesture.Cancel()
		w.table.SkipCelebration()
	}
	w.updatePause()
}

// coverChanged is called when a dialog opens or closes.
func (w *Window) coverChanged() {
	if w.covered() {
		w.stopWatching()
		w.surface.Gesture.Cancel()
	}
	w.updatePause()
	w.tidySoon()
}

func (w *Window) covered() bool { return w.sheets.Top() != nil }

func (w *Window) updatePause() {
	w.session.SetPaused(w.away || w.covered() || w.review != nil)
	w.tick()
}

// tick shows the time and, while the clock runs, comes back when the next second starts.
func (w *Window) tick() {
	elapsed := w.session.Elapsed()
	w.chrome.status.setTime(w.say, elapsed)
	if !w.session.Ticking() {
		w.clock.Cancel()
		return
	}
	w.clock.After(w.loop, time.Second-elapsed%time.Second, func() {
		w.session.Save()
		w.tick()
	})
}
