//go:build !amd64 && !arm64

package value

func forward(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32) {
	return forwardPortable(rows, head, features)
}
