package window

import (
	"runtime"

	"fyne.io/fyne/v2"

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
	return bar
}

func (w *Window) menuItem(a *action) *fyne.MenuItem {
	if a == nil {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: w.say.Get(a.name), Action: func() { w.runFromMenu(a) }, IsQuit: a == w.actions.quit}
	// Fyne's own menus write a shortcut too faintly to read, so there it is part of the label.
	switch {
	case a.shortcut != nil && runtime.GOOS == "darwin":
		item.Shortcut = a.shortcut
	case a.shortcut != nil:
		item.Label += " (" + shortcutName(a.shortcut) + ")"
	case a.key != "":
		item.Label += " (" + string(a.key) + ")"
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

// runFromMenu runs an action, unless a text field has the keyboard: a Mac's menu
// bar gets every shortcut first, and must hand paste and the like back.
func (w *Window) runFromMenu(a *action) {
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
