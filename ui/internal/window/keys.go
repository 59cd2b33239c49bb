package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/game"
	"harpan/ui/internal/keyboard"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play"
)

var arrows = map[fyne.KeyName]layout.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

var choosingKeys = []fyne.KeyName{fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter}

var pileKeys = map[fyne.KeyName]game.Pile{
	fyne.KeyW: game.Waste, fyne.Key1: game.Column(0), fyne.Key2: game.Column(1), fyne.Key3: game.Column(2),
	fyne.Key4: game.Column(3), fyne.Key5: game.Column(4), fyne.Key6: game.Column(5), fyne.Key7: game.Column(6),
}

// listen connects the keys and the app's comings and goings.
func (w *Window) listen() {
	c := w.native.Canvas()
	c.SetOnTypedKey(w.typedKey)
	for _, a := range w.actions.all {
		if a.shortcut != nil {
			c.AddShortcut(a.shortcut, func(fyne.Shortcut) { w.run(a) })
		}
		if _, isRedo := a.shortcut.(*fyne.ShortcutRedo); isRedo {
			c.AddShortcut(ctrl(fyne.KeyZ, fyne.KeyModifierShift), func(fyne.Shortcut) { w.run(a) })
		}
	}
	life := w.setup.App.Lifecycle()
	life.SetOnEnteredForeground(func() { w.Play.Input.SetAway(false) })
	life.SetOnExitedForeground(func() {
		w.surface.Gesture.Cancel()
		w.Play.Input.SetAway(true)
	})
}

func (w *Window) typedKey(e *fyne.KeyEvent) {
	switch key := keyboard.Name(w.native, e); {
	case w.sheets.Top() != nil:
		w.sheets.TypedKey(e)
	case e.Name == mobile.KeyBack && w.surface.lostCards:
		w.surface.lostCards = false
	case w.interrupt():
	case key == fyne.KeyEscape || key == mobile.KeyBack:
		w.backOut(key == mobile.KeyBack)
	case w.scene.Review != nil && w.panel.TypedKey(key):
	case w.scene.Can(play.Onward) && slices.Contains(choosingKeys, key):
		w.Play.Input.Do(play.Onward)
	case w.scene.TakesMoves() && w.tableKey(key):
	default:
		if i := slices.IndexFunc(w.actions.all, func(a *action) bool { return a.key != "" && a.key == key }); i >= 0 {
			w.run(w.actions.all[i])
		}
	}
}

// backOut puts down the cards, and leaves a mode or puts a note away. With nothing
// such to do, Esc leaves full screen and Android's Back leaves the app.
func (w *Window) backOut(mayLeave bool) {
	grip := w.hand.Grip()
	w.native.Canvas().Unfocus()
	w.surface.Gesture.Cancel()
	w.hand.Deselect()
	idle := !w.Play.Input.Back() && grip.Selected.Count == 0 && grip.Held.Count == 0
	if phone, isPhone := w.setup.App.Driver().(mobile.Driver); idle && mayLeave && isPhone {
		phone.GoBack()
	} else if idle && !w.setup.Phone && w.native.FullScreen() {
		w.native.SetFullScreen(false)
	}
}

func (w *Window) tableKey(key fyne.KeyName) bool {
	direction, isArrow := arrows[key]
	pile, isPile := pileKeys[key]
	var act func()
	switch {
	case isArrow:
		act = func() { w.hand.Steer(direction) }
	case isPile:
		act = func() { w.hand.ChoosePile(pile) }
	case slices.Contains(choosingKeys, key):
		act = w.hand.Choose
	case key == fyne.KeyF:
		act = w.hand.SendUp
	default:
		return false
	}
	w.native.Canvas().Unfocus()
	w.surface.Gesture.Cancel()
	act()
	return true
}

// keyList returns the keys of all actions that have any.
func (w *Window) keyList() (list []pages.KeyEntry) {
	for _, a := range w.actions.all {
		var keys []string
		if a.key != "" {
			keys = append(keys, string(a.key))
		}
		if a.shortcut != nil {
			keys = append(keys, shortcutName(a.shortcut))
		}
		if keys != nil {
			list = append(list, pages.KeyEntry{Keys: strings.Join(keys, ", "), Does: a.name})
		}
	}
	return list
}

func shortcutName(s fyne.KeyboardShortcut) string {
	name := "Ctrl+"
	if s.Mod()&fyne.KeyModifierSuper != 0 {
		name = "Cmd+"
	}
	if s.Mod()&fyne.KeyModifierShift != 0 {
		name += "Shift+"
	}
	return name + string(s.Key())
}
