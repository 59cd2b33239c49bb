// Package keyboard names the letter keys of layouts that have no Latin letters.
package keyboard

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// Name returns a key's name. Fyne has none for ф or α, so a key that gives no Latin
// letter is named for the one that an American keyboard has in its place.
func Name(w fyne.Window, e *fyne.KeyEvent) fyne.KeyName {
	name := e.Name
	isSign := len(name) == 1 && unicode.IsPunct(rune(name[0])) // Hebrew has its apostrophe on W
	if native, ok := w.(driver.NativeWindow); ok && (name == fyne.KeyUnknown || isSign) {
		native.RunNative(func(system any) {
			if letter, found := letterAt(system, e.Physical.ScanCode); found {
				name = letter
			}
		})
	}
	return name
}

// The letters by scan code, as GLFW has them: a PC's three rows, and a Mac's own order.
const (
	pc  = "................QWERTYUIOP....ASDFGHJKL.....ZXCVBNM"
	mac = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM"
)

func letterAt(system any, code int) (letter fyne.KeyName, found bool) {
	var letters string
	switch system.(type) {
	case driver.WindowsWindowContext, driver.WaylandWindowContext:
		letters = pc
	case driver.X11WindowContext:
		letters, code = pc, code-8
	case driver.MacWindowContext:
		letters = mac
	}
	if code < 0 || code >= len(letters) || letters[code] == '.' {
		return "", false
	}
	return fyne.KeyName(letters[code : code+1]), true
}
