package value

import "golang.org/x/sys/cpu"

func forward(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32) {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(rows, head, features)
	}
	return forwardPortable(rows, head, features)
}

// forwardAVX2 gives exactly what [forwardPortable] does.
//
//go:noescape
func forwardAVX2(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32)
