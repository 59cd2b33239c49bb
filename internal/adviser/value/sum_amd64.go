package value

// sumRows is [sumRowsPortable] in SSE2, which every amd64 processor has.
//
//go:noescape
func sumRows(sum *Row, rows *[Rows]Row, features []Feature)
