// Package zone gives times in the device's time zone as it is set now.
//
// time.Local will not do. It is UTC on iOS and one fixed offset on Android, and
// nowhere does it follow a change of zone while the program runs.
package zone

import "time"

// Local returns the same instant as the device's clock and calendar show it.
// Days that are counted from it keep its offset from UTC.
func Local(t time.Time) time.Time { return t.In(at(t)) }
