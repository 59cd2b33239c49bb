// Package memory gives freed memory back to the operating system.
package memory

import "runtime/debug"

// Release returns what Go and the graphics driver have freed. It takes some
// milliseconds, and is for a quiet moment off the main thread.
func Release() {
	debug.FreeOSMemory()
	trimC()
}
