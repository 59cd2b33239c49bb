package value

func forward(rows *[Rows]Row, head *Head, features []Feature) (win, rest int32) {
	var sum Row
	sumRowsNEON(&sum, rows, features)
	return head.outputs(&sum)
}

//go:noescape
func sumRowsNEON(sum *Row, rows *[Rows]Row, features []Feature)
