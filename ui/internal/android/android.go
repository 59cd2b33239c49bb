// Package android does the two things that Harpan needs of Android and Fyne's
// driver leaves undone. On other systems it does nothing.
package android

// A touch that the system takes away, as for its Back gesture, is to Fyne a
// finger that never lifts. taken_android.c has it end in a move this many pixels to the left.
const farLeft = 1_000_000

// TookTouch reports whether a touch's x, or a step in x, says that the system has taken the touch away.
func TookTouch(x float32) bool {
	const mostPixelsToAUnit = 4
	return x < -farLeft/mostPixelsToAUnit/2
}
