//go:build !linux || !cgo || android

package memory

func trimC() {}
