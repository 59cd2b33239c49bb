package pages

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// mostListed keeps a huge folder from stalling the dialog. Any name can still be typed.
const mostListed = 150

// chooser picks a file on a desktop. Fyne's own chooser can neither change
// language nor be closed from the keyboard.
type chooser struct {
	*Pages
	sheet     *kit.Sheet
	extension string
	saving    bool
	chosen    func(path string)

	entry   *kit.Entry
	listing loaded[listing]
	missing string // a typed name that was not found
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
	if c.folder == "" {
		c.folder = xdg.UserDirs.Documents
		if !isFolder(c.folder) {
			c.folder = xdg.Home
		}
	}
	c.entry = kit.NewEntry(c.Say.Get("chooser.name"))
	c.entry.SetText(name)
	c.entry.CursorColumn = len(name) - len(filepath.Ext(name))
	c.sheet = c.Sheets.Open(c.page)
	c.enter(c.folder)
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
	path := c.resolve(typed)
	if isFolder(path) {
		if typed == c.entry.Text {
			c.entry.SetText("")
		}
		c.enter(path)
		return
	}
	if c.saving && filepath.Ext(path) == "" {
		path += c.extension
	}
	done := func() {
		c.sheet.Close()
		c.chosen(path)
	}
	switch _, err := os.Stat(path); {
	case err == nil && c.saving:
		c.confirm("chooser.replace_title", "chooser.replace", "button.cancel", done, func() parts { return parts{kit.Body(path)} })
	case err == nil || c.saving:
		done()
	default:
		c.missing = typed
		c.sheet.Rebuild()
		c.focus(c.entry)
	}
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
