package window

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// notes are the messages that lie on the table, each with a role of its own.
type notes struct {
	window *Window
	// answer replies to what the player just did, and goes with their next move.
	answer *note
	// offer says what analysis has found, for as long as it holds.
	offer *note
	// notice tells of trouble with the files, until it is dismissed.
	notice  *note
	waiting []string // notices yet to be shown
}

type note struct {
	*kit.Note
	window *Window
	fade   loop.Job
}

func newNotes(w *Window) notes {
	one := func() *note { return &note{Note: kit.NewNote(w.typedKey), window: w} }
	return notes{window: w, answer: one(), offer: one(), notice: one()}
}

func (n *notes) all() []*note { return []*note{n.answer, n.offer, n.notice} }

func (n *notes) boxes() []fyne.CanvasObject {
	return []fyne.CanvasObject{n.notice.Box, n.offer.Box, n.answer.Box}
}

// place keeps the notes off the cards of a shown move, off the figures, and off each other.
func (n *notes) place() {
	const widest, margin = 440, 12
	a, spotlit := n.window.table.Arrangement(), n.window.table.Spotlit()
	taken := append(slices.Clone(spotlit), n.window.chrome.screen.Status)
	for _, one := range n.all() {
		if !one.Box.Visible() {
			continue
		}
		near, width := layout.Point{X: a.Area.Centre().X, Y: a.Area.Bottom()}, min(widest, a.Area.W-margin)
		if one.Steady {
			width = min(width, a.Columns().W)
		}
		if one == n.answer && len(spotlit) > 0 && !one.Steady {
			near = spotlit[0].Centre().Towards(spotlit[1].Centre(), 0.5)
		}
		size := one.Fit(width)
		box := a.FootOfColumns(size)
		if !one.Steady || box.Covers(taken) {
			box = a.PlaceNote(size, near, taken)
		}
		if box.Covers(taken) { // a narrow note fits where a wide one does not
			box = a.PlaceNote(one.Fit(width*0.55), near, taken)
		}
		kit.Place(one.Box, box)
		taken = append(taken, box)
	}
}

// show leaves a note on the table until it is hidden.
func (n *note) show(words string, offers ...kit.Offer) { n.put(false, words, offers) }

// pin shows one in a series of notes, whose buttons keep their place.
func (n *note) pin(words string, offers ...kit.Offer) { n.put(true, words, offers) }

func (n *note) put(steady bool, words string, offers []kit.Offer) {
	n.hide()
	n.Steady = steady
	n.Set(words, offers...)
	n.Box.Show()
	n.window.notes.place()
	n.Box.Refresh()
}

// flash shows a note for as long as it takes to read.
func (n *note) flash(words string, offers ...kit.Offer) {
	const least, perLetter, perOffer = 1500 * time.Millisecond, 45 * time.Millisecond, 5 * time.Second
	n.show(words, offers...)
	n.fade.After(n.window.loop, least+time.Duration(len(words))*perLetter+time.Duration(len(offers))*perOffer, n.hide)
}

func (n *note) hide() {
	n.fade.Cancel()
	if c := n.window.native.Canvas(); n.Holds(c.Focused()) {
		c.Unfocus()
	}
	n.Box.Hide()
}

func (w *Window) offer(label text.ID, do func()) kit.Offer {
	return kit.Offer{Label: w.say.Get(label), Do: do}
}

// ask does what the player waits on, in the background. If that takes more
// than half a second a note counts the seconds, and lets them cancel.
func ask[T any](w *Window, doing text.ID, work func(context.Context) T, done func(T)) {
	w.cancelRequest()
	began := w.loop.Now()
	var tell func()
	tell = func() {
		w.notes.answer.show(w.say.Get(doing)+" "+text.Clock(w.loop.Now().Sub(began)), w.offer("button.cancel", w.cancelRequest))
		w.progress.After(w.loop, time.Second, tell)
	}
	w.progress.After(w.loop, time.Second/2, tell)
	loop.Run(w.loop, &w.request, work, func(result T) {
		w.cancelRequest()
		done(result)
	})
}

func (w *Window) cancelRequest() {
	w.dealer.awaited = false
	w.request.Cancel()
	w.progress.Cancel()
	w.notes.answer.hide()
}
