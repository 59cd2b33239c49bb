//go:build !amd64

package value

func sumRows(sum *Row, rows *[Rows]Row, features []Feature) { sumRowsPortable(sum, rows, features) }
