//go:build !cgo || android || ios || mobile || ci

package monitor

import "image"

// Room returns zero, since there is no GLFW to ask.
func Room() image.Point { return image.Point{} }
