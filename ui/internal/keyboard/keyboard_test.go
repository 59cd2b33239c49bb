package keyboard

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

type window struct {
	fyne.Window
	system any
}

func (w window) RunNative(f func(any)) { f(w.system) }

func TestKeysWithoutALatinLetterAreNamedByTheirPlace(t *testing.T) {
	x11, windows, wayland, mac := driver.X11WindowContext{}, driver.WindowsWindowContext{}, driver.WaylandWindowContext{}, driver.MacWindowContext{}
	for _, test := range []struct {
		system      any
		code        int
		given, want fyne.KeyName
	}{
		{x11, 40, "", fyne.KeyD}, {x11, 30, "", fyne.KeyU}, {x11, 58, "", fyne.KeyM},
		{windows, 0x10, "", fyne.KeyQ}, {windows, 0x26, "", fyne.KeyL}, {wayland, 0x23, "", fyne.KeyH},
		{mac, 0, "", fyne.KeyA}, {mac, 0x10, "", fyne.KeyY}, {mac, 0x20, "", fyne.KeyU}, {mac, 0x22, "", fyne.KeyI},
		{mac, 0x28, "", fyne.KeyK}, {mac, 0x2E, "", fyne.KeyM},
		{x11, 25, fyne.KeyApostrophe, fyne.KeyW}, // Hebrew
		{x11, 24, fyne.KeyA, fyne.KeyA},          // French
		{x11, 34, "", ""},                        // å
		{x11, 3, "", ""}, {windows, 0x15D, "", ""}, {driver.AndroidWindowContext{}, 0x10, "", ""},
	} {
		e := &fyne.KeyEvent{Name: test.given, Physical: fyne.HardwareKey{ScanCode: test.code}}
		if got := Name(window{system: test.system}, e); got != test.want {
			t.Errorf("%T, code %#x: got %q, want %q", test.system, test.code, got, test.want)
		}
	}
}
