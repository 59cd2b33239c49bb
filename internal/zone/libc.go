//go:build cgo && unix

package zone

// #include <time.h>
import "C"

import "time"

// at asks the C library, which on every platform knows the system's setting.
func at(t time.Time) *time.Location {
	var local C.struct_tm
	seconds := C.time_t(t.Unix())
	C.tzset()                       // localtime_r need not look for a change
	C.localtime_r(&seconds, &local) //nolint:gocritic // it sees the checks that cgo writes
	return time.FixedZone(C.GoString(local.tm_zone), int(local.tm_gmtoff))
}
