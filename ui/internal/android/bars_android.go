package android

// #cgo LDFLAGS: -landroid
// #include <stdint.h>
// void whiten_bar_icons(uintptr_t vm, uintptr_t jni, uintptr_t activity);
import "C"

import "fyne.io/fyne/v2/driver"

// WhitenBarIcons makes the icons of the system's bars white, to be read on the felt.
// Fyne's activity darkens them again whenever it is made or turned in the system's light mode.
func WhitenBarIcons() {
	_ = driver.RunNative(func(context any) error { // it fails only before there is an activity
		if c, ok := context.(*driver.AndroidContext); ok {
			C.whiten_bar_icons(C.uintptr_t(c.VM), C.uintptr_t(c.Env), C.uintptr_t(c.Ctx))
		}
		return nil
	})
}
