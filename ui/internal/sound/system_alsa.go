//go:build !nosound && cgo && !android && !darwin && !windows

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void silenceALSA(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// prepareSystem stops ALSA from printing a complaint about each device it cannot open.
func prepareSystem() { C.silenceALSA() }
