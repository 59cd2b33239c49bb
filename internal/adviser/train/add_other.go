//go:build !amd64

package main

func addScaled(sum, term *row, factor float32) { addScaledPortable(sum, term, factor) }
