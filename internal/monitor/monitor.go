//go:build cgo && !(android || ios || mobile || ci)

// Package monitor asks GLFW, on which Fyne's desktop driver stands, how large the screen is. Fyne does not tell.
package monitor

import (
	"image"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// Room returns the largest size, in screen coordinates, that the inside of a window can have on the screen
// that it is on, or zero if that is not known. The window is the one whose OpenGL context is current.
func Room() image.Point {
	window := glfw.GetCurrentContext()
	if window == nil {
		return image.Point{}
	}
	if glfw.GetPlatform() == glfw.PlatformWayland {
		return roomOnWayland()
	}
	// The middle of the top edge tells the screen, since the rest may hang out of it.
	x, y := window.GetPos()
	width, _ := window.GetSize()
	area := workArea(glfw.GetPrimaryMonitor())
	for _, m := range glfw.GetMonitors() {
		if image.Pt(x+width/2, y).In(workArea(m)) {
			area = workArea(m)
		}
	}
	left, top, right, bottom := window.GetFrameSize()
	return area.Size().Sub(image.Pt(left+right, top+bottom))
}

// Wayland does not say where a window is, and gives a screen's size in pixels, not in a window's coordinates.
func roomOnWayland() image.Point {
	m := glfw.GetPrimaryMonitor()
	if m == nil {
		return image.Point{}
	}
	scale, _ := m.GetContentScale()
	return workArea(m).Size().Div(max(1, int(scale)))
}

func workArea(m *glfw.Monitor) image.Rectangle {
	if m == nil {
		return image.Rectangle{}
	}
	x, y, width, height := m.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}
