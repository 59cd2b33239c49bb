//go:build cgo && !android

package memory

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimC is needed since glibc keeps the holes that textures of earlier sizes leave.
func trimC() { C.trim() }
