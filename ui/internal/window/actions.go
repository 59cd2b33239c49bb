package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// action is one thing that the player can ask for. The toolbar, the menus,
// the keys and the list of keys are all made from the same actions.
type action struct {
	name     text.ID
	caption  text.ID // under its icon in the toolbar
	icon     look.Icon
	key      fyne.KeyName
	shortcut fyne.KeyboardShortcut
	when     func() bool // nil is always
	ticked   func() bool // nil if it is no switch
	do       func()
}

func (a *action) available() bool { return a.when == nil || a.when() }

// menu is a titled list of actions, in which nil is a separator.
type menu struct {
	title   text.ID
	actions []*action
}

type actions struct {
	toolbar           []*action // the first is the one that moves out when room is short
	menuBar           []menu
	more              []*action // behind the toolbar's menu button
	all               []*action
	allUp, undo, quit *action
}

func ctrl(key fyne.KeyName, more fyne.KeyModifier) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
}

func (w *Window) newActions() (t actions) {
	add := func(a action) *action {
		t.all = append(t.all, &a)
		return &a
	}
	begun := func() bool { return w.review == nil && !w.game().Facts.Started.IsZero() }
	canUndo := func() bool { return w.playable() && w.session.CanUndo() }
	canRedo := func() bool { return w.playable() && w.session.CanRedo() }
	const shift = fyne.KeyModifierShift

	draw := add(action{name: "action.draw", key: fyne.KeyD, when: w.playable, do: func() { w.try(game.StockClick()) }})
	t.allUp = add(action{name: "action.all_up", key: fyne.KeyA, when: w.playable, do: w.allUp})
	t.undo = add(action{name: "action.undo", caption: "action.undo", icon: look.IconUndo, key: fyne.KeyU, shortcut: &fyne.ShortcutUndo{}, when: canUndo, do: w.undo})
	redo := add(action{name: "action.redo", caption: "action.redo", icon: look.IconRedo, key: fyne.KeyY, shortcut: &fyne.ShortcutRedo{}, when: canRedo, do: w.redo})
	hint := add(action{name: "action.hint", caption: "action.hint", icon: look.IconHint, key: fyne.KeyH, when: w.playable, do: w.hint})
	newDeal := add(action{name: "action.new", caption: "caption.new", icon: look.IconNew, key: fyne.KeyF2, shortcut: ctrl(fyne.KeyN, 0), do: w.newDeal})
	restart := add(action{name: "action.restart", caption: "action.restart", icon: look.IconRestart, shortcut: ctrl(fyne.KeyR, 0), when: begun, do: w.restart})
	canWin := add(action{name: "action.can_win", icon: look.IconEye, shortcut: ctrl(fyne.KeyK, 0), when: w.playable, do: w.canItBeWon})
	watch := add(action{name: "action.watch", icon: look.IconPlay, shortcut: ctrl(fyne.KeyP, 0), when: w.playable, do: w.watch})
	review := add(action{name: "action.review", icon: look.IconSearch, shortcut: ctrl(fyne.KeyE, 0), when: begun, do: w.reviewThisGame})
	daily := add(action{name: "action.daily", icon: look.IconCalendar, shortcut: ctrl(fyne.KeyD, 0), do: func() { w.pages.Daily(w.rules(), w.openDaily) }})
	byNumber := add(action{name: "action.by_number", icon: look.IconNumber, shortcut: ctrl(fyne.KeyG, 0), do: func() { w.pages.DealNumber(w.OpenDeal) }})
	statistics := add(action{name: "action.statistics", icon: look.IconChart, shortcut: ctrl(fyne.KeyT, 0), do: w.openStatistics})
	history := add(action{name: "action.history", icon: look.IconHistory, shortcut: ctrl(fyne.KeyT, shift), do: w.openHistory})
	copyDeal := add(action{name: "action.copy_deal", icon: look.IconNumber, shortcut: ctrl(fyne.KeyC, shift), do: w.copyDeal})
	copyGame := add(action{name: "action.copy_game", icon: look.IconCopy, shortcut: &fyne.ShortcutCopy{}, do: w.copyGame})
	paste := add(action{name: "action.paste", icon: look.IconPaste, shortcut: &fyne.ShortcutPaste{}, do: w.paste})
	save := add(action{name: "action.save", icon: look.IconSave, shortcut: ctrl(fyne.KeyS, 0), do: w.saveGame})
	open := add(action{name: "action.open", icon: look.IconFolder, shortcut: ctrl(fyne.KeyO, 0), do: w.openFile})
	share := add(action{name: "action.share", icon: look.IconShare, do: func() { w.openMenu("action.share", copyDeal, copyGame, paste, save, open) }})
	options := add(action{name: "action.settings", caption: "caption.settings", icon: look.IconSettings, shortcut: ctrl(fyne.KeyComma, 0), do: w.openSettings})
	mute := add(action{name: "action.mute", key: fyne.KeyS, ticked: func() bool { return w.prefs.Sound }, do: w.toggleSound})
	fullScreen := add(action{name: "action.full_screen", key: fyne.KeyF11, do: func() { w.native.SetFullScreen(!w.native.FullScreen()) }})
	more := add(action{name: "action.menu", caption: "action.menu", icon: look.IconMenu, key: fyne.KeyM, do: func() { w.openMenu("action.menu", w.actions.more...) }})
	howTo := add(action{name: "action.how_to", icon: look.IconHelp, key: fyne.KeyF1, do: func() { w.pages.HowToPlay() }})
	keys := add(action{name: "action.keys", icon: look.IconKeys, key: fyne.KeyK, do: func() { w.pages.Keys(w.keyList()) }})
	about := add(action{name: "action.about", icon: look.IconInfo, do: func() { w.pages.About(w.setup.Version) }})
	t.quit = add(action{name: "action.quit", shortcut: ctrl(fyne.KeyQ, 0), do: w.setup.App.Quit})

	t.toolbar = []*action{more, options, newDeal, restart, hint, redo, t.undo}
	t.more = []*action{statistics, history, daily, byNumber, share, canWin, watch, review, howTo, keys, about}
	t.menuBar = []menu{
		{"menu.game", []*action{newDeal, restart, daily, byNumber, nil, open, save, nil, statistics, history, nil, t.quit}},
		{"menu.edit", []*action{t.undo, redo, nil, copyDeal, copyGame, paste, nil, options}},
		{"menu.play", []*action{draw, t.allUp, nil, hint, watch, canWin, review}},
		{"menu.view", []*action{fullScreen, mute}},
		{"menu.help", []*action{howTo, keys, about}},
	}
	return t
}

// run does an action if it can be done now. While something runs by itself, it only stops that.
func (w *Window) run(a *action) {
	if a == w.actions.quit {
		a.do()
		return
	}
	if w.covered() {
		return
	}
	w.surface.Gesture.Cancel()
	if !w.interrupt() && a.available() {
		a.do()
	}
}

func (w *Window) toggleSound() {
	w.change(func(p *store.Preferences) { p.Sound = !p.Sound })
	if w.prefs.Sound {
		w.notes.answer.flash(w.say.Get("note.sound_on"))
	} else {
		w.notes.answer.flash(w.say.Get("note.sound_off"))
	}
}
