package window

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/internal/files/store"
	"harpan/ui/internal/chrome"
	"harpan/ui/internal/look"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// action is one thing that the player can ask for. The toolbar, the menu,
// the keys and the list of keys are all made from the same actions.
type action struct {
	name     text.ID
	icon     look.Icon
	key      fyne.KeyName
	shortcut fyne.KeyboardShortcut
	// do is nil for a command, which the mode does if it can.
	do func()
	// desktopOnly actions are left out of a phone's menus.
	desktopOnly bool
	// otherwise, unless nil, takes its row and its keys while only that can be done. While both can, the row offers the two.
	otherwise *action
	// givesDeal actions would give away the answer to a puzzle, and are not done while one is on the table.
	givesDeal bool
}

type actions struct {
	toolbar              []chrome.Button
	all                  []*action
	allUp, sitting, quit *action
	daily, chooseDeal    *action
}

func ctrl(key fyne.KeyName, more fyne.KeyModifier) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
}

func (w *Window) newActions() (t actions) {
	add := func(a action) *action {
		t.all = append(t.all, &a)
		return &a
	}
	command := func(c play.Command, icon look.Icon, key fyne.KeyName, shortcut fyne.KeyboardShortcut) *action {
		return add(action{name: text.ID(c), icon: icon, key: key, shortcut: shortcut})
	}
	const shift = fyne.KeyModifierShift
	x := w.Exchange

	command(play.Draw, "", fyne.KeyD, nil)
	t.allUp = command(play.AllUp, "", fyne.KeyA, nil)
	undo := command(play.Undo, look.IconUndo, fyne.KeyU, &fyne.ShortcutUndo{})
	redo := command(play.Redo, look.IconRedo, fyne.KeyY, &fyne.ShortcutRedo{})
	hint := command(play.Hint, look.IconHint, fyne.KeyH, nil)
	newDeal := command(play.NewDeal, look.IconNew, fyne.KeyF2, ctrl(fyne.KeyN, 0))
	restart := command(play.Restart, look.IconRestart, "", ctrl(fyne.KeyR, 0))
	canWin := command(play.CanWin, look.IconEye, "", ctrl(fyne.KeyK, 0))
	watch := command(play.Watch, look.IconPlay, "", ctrl(fyne.KeyP, 0))
	review := command(play.Review, look.IconSearch, "", ctrl(fyne.KeyE, 0))
	review.otherwise = add(action{name: text.ID(play.ReviewLast), icon: look.IconSearch})
	t.daily = add(action{name: "action.daily", icon: look.IconCalendar, shortcut: ctrl(fyne.KeyD, 0), do: w.pages.Daily})
	byNumber := add(action{name: "action.by_number", icon: look.IconNumber, shortcut: ctrl(fyne.KeyG, 0), do: func() { w.pages.DealNumber(w.Play.Deals.OpenDeal) }})
	t.chooseDeal = add(action{name: "action.choose_deal", icon: look.IconGauge, do: func() { w.pages.ChooseDeal(w.Play.Settings.ChooseDeals, w.entry(byNumber)) }})
	t.sitting = add(action{name: "action.sitting", key: fyne.KeyT, do: w.Play.Sitting.Tell})
	statistics := add(action{name: "action.statistics", icon: look.IconChart, shortcut: ctrl(fyne.KeyT, 0), do: w.openStatistics})
	add(action{name: "action.history", icon: look.IconHistory, shortcut: ctrl(fyne.KeyT, shift), do: w.openHistory})
	share := add(action{name: "action.share", icon: look.IconShare, do: w.gameMenu("action.share",
		add(action{name: "action.copy_deal", icon: look.IconNumber, shortcut: ctrl(fyne.KeyC, shift), do: x.CopyDeal, givesDeal: true}),
		add(action{name: "action.copy_game", icon: look.IconCopy, shortcut: &fyne.ShortcutCopy{}, do: x.CopyGame, givesDeal: true}),
		add(action{name: "action.paste", icon: look.IconPaste, shortcut: &fyne.ShortcutPaste{}, do: x.Paste}),
		add(action{name: "action.save", icon: look.IconSave, shortcut: ctrl(fyne.KeyS, 0), do: x.SaveGame, givesDeal: true}),
		add(action{name: "action.open", icon: look.IconFolder, shortcut: ctrl(fyne.KeyO, 0), do: x.OpenFile}),
	)})
	settings := add(action{name: "action.settings", icon: look.IconSettings, shortcut: ctrl(fyne.KeyComma, 0), do: w.openSettings})
	add(action{name: "action.mute", key: fyne.KeyS, do: w.toggleSound})
	fullScreen := add(action{name: "action.full_screen", icon: look.IconFullScreen, key: fyne.KeyF11, desktopOnly: true, do: func() { w.native.SetFullScreen(!w.native.FullScreen()) }})
	learn := add(action{name: "action.learn", shortcut: ctrl(fyne.KeyL, 0), do: func() { w.pages.Learn(w.Play.Arrival.Guide) }})
	help := add(action{name: "action.help", icon: look.IconHelp, do: w.menu("action.help",
		add(action{name: "action.how_to", icon: look.IconHelp, key: fyne.KeyF1, do: func() { w.pages.HowToPlay(w.scene.Game.Rules(), w.prefs) }}),
		add(action{name: "action.keys", icon: look.IconKeys, key: fyne.KeyK, desktopOnly: true, do: func() { w.pages.Keys(w.keyList()) }}),
		add(action{name: "action.about", icon: look.IconInfo, do: func() { w.pages.About(w.setup.Version) }}),
	)})
	menu := add(action{name: "action.menu", icon: look.IconMenu, key: fyne.KeyM, do: w.mainMenu(mainMenu{
		daily: t.daily, learn: learn, statistics: statistics,
		game: []*action{restart, canWin, watch, review, share}, other: []*action{t.chooseDeal, settings, fullScreen, help},
	})})
	t.quit = add(action{name: "action.quit", shortcut: ctrl(fyne.KeyQ, 0), do: w.quit})

	captions := map[*action]text.ID{newDeal: "caption.new"}
	for _, a := range []*action{menu, settings, newDeal, restart, hint, redo, undo} {
		t.toolbar = append(t.toolbar, chrome.Button{
			Name: a.name, Caption: cmp.Or(captions[a], a.name), Icon: a.icon, Spare: a == settings || a == restart,
			Enabled: func() bool { return w.can(a) || w.scene.RunsByItself() }, Do: func() { w.run(a) },
		})
	}
	return t
}

func (w *Window) can(a *action) bool {
	return a.do != nil && !w.withholds(a) || w.scene.Can(play.Command(a.name))
}

func (w *Window) withholds(a *action) bool { return a.givesDeal && w.scene.Task != "" }

// inForce returns an action, or the one that has taken its place.
func (w *Window) inForce(a *action) *action {
	if a.otherwise != nil && !w.can(a) && w.can(a.otherwise) {
		return a.otherwise
	}
	return a
}

// run does an action if it can be done now. While something runs by itself, it only stops that.
func (w *Window) run(a *action) {
	if a != w.actions.quit && w.covered() {
		return
	}
	w.surface.Gesture.Cancel()
	switch {
	case a != w.actions.quit && w.interrupt():
	case w.withholds(a):
		w.Play.Screen.Remark(w.say.Get("puzzle.not_shared"))
	case a.do != nil:
		a.do()
	default:
		w.Play.Input.Do(play.Command(w.inForce(a).name))
	}
}

func (w *Window) openStatistics() {
	w.pages.Statistics(w.Exchange.DataActions(w.openHistory))
}

func (w *Window) openHistory() {
	w.pages.History(pages.PastGameActions{Review: w.Play.Reviews.Open, Again: w.Play.Deals.PlayAgain, Failed: w.Exchange.CannotOpen})
}

func (w *Window) openSettings() {
	done := w.Play.Settings.Open()
	w.pages.Settings(w.Play.Settings.Preferences, w.Play.Settings.Change).OnClosed = done
}

func (w *Window) toggleSound() {
	w.Play.Settings.Change(func(p *store.Preferences) { p.Sound = !p.Sound })
	if w.prefs.Sound {
		w.Play.Screen.Remark(w.say.Get("note.sound_on"))
	} else {
		w.Play.Screen.Remark(w.say.Get("note.sound_off"))
	}
}
