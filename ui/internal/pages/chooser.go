package pages

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// mostListed keeps a huge folder from stalling the dialog. Any name can still be typed.
const mostListed = 150

// chooser picks a file on a desktop and on iOS. Fyne's own chooser can neither change
// language nor be closed from the keyboard.
type chooser struct {
	*Pages
	sheet     *kit.Sheet
	extension string
	saving    bool
	chosen    func(path string)

	entry      *kit.Entry
	listing    loaded[listing]
	inspecting loop.Job
	missing    string // a typed name that was not found
}

type listing struct{ folders, files []string }

// ChooseToOpen asks for a file, listing those with an extension.
func (p *Pages) ChooseToOpen(extension string, chosen func(path string)) {
	(&chooser{Pages: p, extension: extension, chosen: chosen}).open("")
}

// ChooseToSave asks where to save a file, and before replacing one.
func (p *Pages) ChooseToSave(name string, chosen func(path string)) {
	(&chooser{Pages: p, extension: filepath.Ext(name), saving: true, chosen: chosen}).open(name)
}

func (c *chooser) open(name string) {
	c.entry = kit.NewEntry(c.Say.Get("chooser.name"))
	c.entry.SetText(name)
	c.entry.CursorColumn = len(name) - len(filepath.Ext(name))
	c.sheet = c.Sheets.Open(c.page)
	if c.folder != "" {
		c.enter(c.folder)
		return
	}
	c.inspect(xdg.UserDirs.Documents, func(documents place) {
		if documents.isFolder {
			c.enter(documents.path)
		} else {
			c.enter(xdg.Home)
		}
	})
}

// place is a path, and what lies there.
type place struct {
	path             string
	exists, isFolder bool
}

// inspect looks at a path off the main thread, since it may be on a drive that does not answer.
// Unless it is a folder, a file to save gets the extension if it has none.
func (c *chooser) inspect(path string, then func(place)) {
	file := path
	if c.saving && filepath.Ext(path) == "" {
		file += c.extension
	}
	loop.Run(c.Loop, &c.inspecting, func(context.Context) place {
		if isFolder(path) {
			return place{path: path, exists: true, isFolder: true}
		}
		_, err := os.Stat(file)
		return place{path: file, exists: err == nil}
	}, func(found place) {
		if c.Sheets.Top() == c.sheet {
			then(found)
		}
	})
}

func (c *chooser) page(s *kit.Sheet) kit.Page {
	verb := c.Say.Get("button.open")
	if c.saving {
		verb = c.Say.Get("button.save")
	}
	head := kit.Column(kit.Close, c.entry, kit.Caption(c.folder))
	if c.Phone {
		head = kit.Column(kit.Close, kit.Body(c.Say.Get("chooser.files_app")))
	}
	if c.missing != "" {
		head.Objects = append(head.Objects, kit.Caption(c.Say.Fill("chooser.missing", text.With{"Name": c.missing})).Inked(look.Loss))
	}
	var items parts
	if parent := filepath.Dir(c.folder); parent != c.folder && (!c.Phone || c.folder != xdg.UserDirs.Documents) {
		items = append(items, kit.NewItem(look.IconPrevious, c.Say.Get("chooser.up"), "", func() { c.enter(parent) }))
	}
	head.Objects = append(head.Objects, kit.Column(0, append(items, c.listing.or(c.Pages, c.items)...)...))
	return kit.Page{Title: verb, Body: parts{head}, Tall: true, Buttons: []*kit.Button{
		c.button(s, "button.cancel", kit.Plain, nil), kit.NewButton(verb, kit.Primary, func() { c.pick(c.entry.Text) }),
	}}
}

func (c *chooser) items(l listing) (items parts) {
	for i, name := range slices.Concat(l.files, l.folders) {
		icon := look.IconFolder
		if i < len(l.files) {
			icon = look.IconFile
		}
		if i == mostListed {
			return append(items, kit.Caption(c.Say.Get("chooser.more")))
		}
		items = append(items, kit.NewItem(icon, name, "", func() { c.pick(filepath.Join(c.folder, name)) }))
	}
	return items
}

func (c *chooser) enter(folder string) {
	c.folder, c.missing = folder, ""
	c.sheet.ScrollToTop()
	if !c.Phone { // where the keyboard would cover the list
		c.focus(c.entry)
	}
	c.listing.load(c.Pages, c.sheet, func(books.Archive) (l listing, err error) {
		entries, err := os.ReadDir(folder)
		for _, e := range entries {
			switch name := e.Name(); {
			case strings.HasPrefix(name, "."):
			case isFolder(filepath.Join(folder, name)):
				l.folders = append(l.folders, name)
			case strings.EqualFold(filepath.Ext(name), c.extension):
				l.files = append(l.files, name)
			}
		}
		return l, err
	})
}

// pick acts on a name or a path: it enters a folder, and chooses a file.
func (c *chooser) pick(typed string) {
	c.inspect(c.resolve(typed), func(found place) {
		choose := func() {
			c.sheet.Close()
			c.chosen(found.path)
		}
		switch {
		case found.isFolder:
			if typed == c.entry.Text {
				c.entry.SetText("")
			}
			c.enter(found.path)
		case found.exists && c.saving:
			c.confirm("chooser.replace_title", "chooser.replace", "button.cancel", choose, func() parts { return parts{kit.Body(found.path)} })
		case found.exists || c.saving:
			choose()
		default:
			c.missing = typed
			c.sheet.Rebuild()
			c.focus(c.entry)
		}
	})
}

func (c *chooser) resolve(typed string) string {
	path := strings.Trim(typed, ` "`) // Windows puts a copied path in quotes
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(xdg.Home, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.folder, path)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
