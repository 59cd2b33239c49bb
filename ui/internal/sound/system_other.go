//go:build !nosound && (windows || (android && cgo) || (darwin && !(ios && cgo)))

package sound

// prepareSystem has nothing to do where oto's driver is quiet and shares the output by itself.
func prepareSystem() {}
