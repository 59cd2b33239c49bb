//go:build !android

package android

// WhitenBarIcons does nothing here.
func WhitenBarIcons() {}
