package art

import "image"

// Top returns the first rows of a card's picture, and shares their pixels.
func Top(picture *image.RGBA, rows int) *image.RGBA {
	return &image.RGBA{Pix: picture.Pix[:rows*picture.Stride], Stride: picture.Stride, Rect: image.Rect(0, 0, picture.Rect.Dx(), rows)}
}

// Covered is [Top] for a face of that size and index with another card on it. However
// much shows of a large face, it is bare under the index, with no slivers of more suit marks.
func Covered(face *image.RGBA, size image.Point, index Index, rows int) *image.RGBA {
	bare := Margin(size) + int(float32(size.X)*index.Strip())
	if index <= Ordinary || rows <= bare {
		return Top(face, rows)
	}
	top := image.NewRGBA(image.Rect(0, 0, face.Rect.Dx(), rows))
	for y := range rows {
		copy(top.Pix[y*top.Stride:][:top.Stride], face.Pix[min(y, bare)*face.Stride:])
	}
	return top
}
