package main

// addScaled is [addScaledPortable] in SSE.
//
//go:noescape
func addScaled(sum, term *row, factor float32)
