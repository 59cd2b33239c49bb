package window

import (
	"harpan/ui/internal/pages"
	"harpan/ui/internal/text"
)

// mainMenu is the actions of the menu, in their groups.
type mainMenu struct {
	daily, learn, statistics *action
	game, other              []*action
}

// mainMenu returns what opens the menu.
func (w *Window) mainMenu(m mainMenu) func() {
	return func() {
		w.pages.MainMenu(pages.MainMenu{
			Daily: w.entry(m.daily), Learn: w.entry(m.learn), Statistics: w.entry(m.statistics),
			Deal: w.dealName(), Game: w.entries(m.game), Other: w.entries(m.other),
		})
	}
}

// menu returns what opens a list of actions.
func (w *Window) menu(title text.ID, list ...*action) func() {
	return func() { w.pages.Menu(title, "", w.entries(list)) }
}

// gameMenu is like menu, for actions on the game. They stand under the name of its deal.
func (w *Window) gameMenu(title text.ID, list ...*action) func() {
	return func() { w.pages.Menu(title, w.dealName(), w.entries(list)) }
}

// dealName keeps a puzzle's deal to itself.
func (w *Window) dealName() string {
	if w.scene.Task != "" {
		return w.scene.Task
	}
	g := w.scene.Game
	return w.say.DealOrRetry(g.Deal().Number(), g.Facts, w.scene.Retry)
}

// entries returns a menu's rows. They keep their places, and are greyed when they do not apply.
func (w *Window) entries(list []*action) (entries []pages.MenuEntry) {
	for _, a := range list {
		if !a.desktopOnly || !w.setup.Phone {
			entries = append(entries, w.row(a))
		}
	}
	return entries
}

// row lets an action and its alternative share one row, so that the menu gets no longer.
func (w *Window) row(a *action) pages.MenuEntry {
	if a.otherwise == nil || !w.can(a) || !w.can(a.otherwise) {
		return w.entry(w.inForce(a))
	}
	const title = "button.review"
	both := func() { w.pages.Menu(title, "", []pages.MenuEntry{w.entry(a), w.entry(a.otherwise)}) }
	return pages.MenuEntry{Icon: a.icon, Name: title, Do: both}
}

func (w *Window) entry(a *action) pages.MenuEntry {
	return pages.MenuEntry{Icon: a.icon, Name: a.name, Keys: w.menuKeys(a), Disabled: !w.can(a), Do: func() { w.run(a) }}
}

func (w *Window) menuKeys(a *action) string {
	switch {
	case w.setup.Phone:
		return ""
	case a.shortcut != nil:
		return shortcutName(a.shortcut)
	default:
		return string(a.key)
	}
}
