package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"harpan/ui/internal/look"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/text"
)

func (w *Window) menuBar() *fyne.MainMenu {
	bar := &fyne.MainMenu{}
	w.chrome.menuItems = map[*action]*fyne.MenuItem{}
	for _, m := range w.actions.menuBar {
		items := make([]*fyne.MenuItem, len(m.actions))
		for i, a := range m.actions {
			items[i] = w.menuItem(a)
		}
		bar.Items = append(bar.Items, fyne.NewMenu(w.say.Get(m.title), items...))
	}
	quit := &fyne.MenuItem{Label: w.say.Get("action.quit"), IsQuit: true, Action: w.setup.App.Quit, Shortcut: ctrl(fyne.KeyQ, 0)}
	bar.Items[0].Items = append(bar.Items[0].Items, fyne.NewMenuItemSeparator(), quit)
	return bar
}

func (w *Window) menuItem(a *action) *fyne.MenuItem {
	if a == nil {
		return fyne.NewMenuItemSeparator()
	}
	item := fyne.NewMenuItem(w.say.Get(a.name), func() { w.runShortcut(a) })
	switch {
	case a.shortcut != nil:
		item.Shortcut = a.shortcut
	case a.key != "":
		item.Shortcut = &desktop.CustomShortcut{KeyName: a.key}
	}
	w.chrome.menuItems[a] = item
	return item
}

// refreshMenuBar greys out and ticks the items. Fyne rebuilds the whole bar to show that, so only on a change.
func (w *Window) refreshMenuBar() {
	changed := false
	for a, item := range w.chrome.menuItems {
		disabled, ticked := !a.available(), a.ticked != nil && a.ticked()
		changed = changed || disabled != item.Disabled || ticked != item.Checked
		item.Disabled, item.Checked = disabled, ticked
	}
	if changed {
		w.native.SetMainMenu(w.native.MainMenu())
	}
}

// runShortcut runs an action, unless a text field has the keyboard: the menu
// bar gets every shortcut first, and must hand paste and the like back.
func (w *Window) runShortcut(a *action) {
	if field, ok := w.native.Canvas().Focused().(fyne.Shortcutable); ok && a.shortcut != nil {
		field.TypedShortcut(a.shortcut)
		return
	}
	w.run(a)
}

// openMenu lists the actions that can be done now, in a dialog.
func (w *Window) openMenu(title text.ID, list ...*action) {
	var entries []pages.MenuEntry
	for _, a := range list {
		if a.available() && (a.icon != look.IconKeys || !w.onPhone()) {
			entries = append(entries, pages.MenuEntry{Icon: a.icon, Name: a.name, Do: func() { w.run(a) }})
		}
	}
	w.pages.Menu(title, entries)
}
