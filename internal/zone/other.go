//go:build !cgo || !unix

package zone

import "time"

func at(time.Time) *time.Location { return time.Local }
