package exchange

import (
	"errors"
	"io"
	"io/fs"
	"strconv"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// CopyDeal copies the deal on the table, with its rules.
func (x *Exchange) CopyDeal() {
	r := x.Games.Shown()
	x.copy(record.Invitation(r.Deal, r.Rules), "note.deal_copied")
}

// CopyGame copies the whole game on the table.
func (x *Exchange) CopyGame() { x.copy(record.Format(x.Games.Shown()), "note.game_copied") }

func (x *Exchange) copy(content string, said text.ID) {
	if x.Copy(content) {
		x.Screen.Remark(x.Pages.Say.Get(said))
	}
}

// Copy puts text on the clipboard, or tells the player that it could not. Fyne does not
// report a failure, which on Android 5 to 8 is the rule, so the text is read back.
func (x *Exchange) Copy(content string) (copied bool) {
	x.Clipboard.SetContent(content)
	if x.Clipboard.Content() != content {
		x.Pages.Message("clipboard.not_copied", x.Pages.Say.Get("clipboard.refused"))
		return false
	}
	return true
}

// Paste opens what is on the clipboard.
func (x *Exchange) Paste() { x.openParsed(importer.Parse(x.Clipboard.Content(), x.Rules())) }

// SaveGame saves the game on the table to a file.
func (x *Exchange) SaveGame() {
	r, name := x.Games.Shown(), "harpan"
	if n := r.Deal.Number(); n != 0 {
		name += "-" + strconv.Itoa(int(n))
	}
	x.writeFile(name+record.Extension, func(_ books.Data, file io.Writer) error {
		_, err := io.WriteString(file, record.Format(r))
		return err
	})
}

// OpenFile opens a game from a file.
func (x *Exchange) OpenFile() {
	rules := x.Rules()
	x.readFile(record.Extension, func(file io.Reader) func() {
		r, err := importer.Read(file, rules)
		return func() { x.openParsed(r, err) }
	})
}

func (x *Exchange) openParsed(r game.Record, err error) {
	if err != nil {
		x.CannotOpen(err)
		return
	}
	x.OpenGame(r)
}

// OpenGame opens a saved or shared game, or says why it cannot.
func (x *Exchange) OpenGame(r game.Record) {
	if err := x.Games.Open(r); err != nil {
		x.CannotOpen(err)
	}
}

// CannotOpen says why a game cannot be opened.
func (x *Exchange) CannotOpen(cause error) {
	words, detail := whyNoGame(x.Pages.Say, cause), ""
	switch {
	case words != "":
	case errors.As(cause, new(*fs.PathError)):
		words, detail = x.Pages.Trouble(cause)
	default:
		words, detail = x.Pages.Say.Get("fault.unreadable"), cause.Error()
	}
	x.Pages.Problem("problem.open", words, detail)
}
