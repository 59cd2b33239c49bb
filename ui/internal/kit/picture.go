package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"harpan/ui/internal/layout"
)

// NewPicture returns a picture that is drawn at whatever pixel size it gets, and only once for each.
// Its least size is given at the normal scale.
func NewPicture(least fyne.Size, draw func(size image.Point) *image.RGBA) *canvas.Raster {
	drawn := new(image.RGBA)
	picture := canvas.NewRaster(func(w, h int) image.Image {
		if size := image.Pt(max(w, 1), max(h, 1)); size != drawn.Rect.Size() {
			drawn = draw(size)
		}
		return drawn
	})
	picture.ScaleMode = canvas.ImageScaleFastest
	picture.SetMinSize(fyne.NewSize(Room(least.Width), Room(least.Height)))
	return picture
}

// OnGround lays an object on a rounded ground of a colour, with padding at the normal scale.
// Padding that is negative lets the ground reach out by that much, and leaves the object all the width.
func OnGround(fill color.Color, padding fyne.Size, o fyne.CanvasObject) *fyne.Container {
	box := container.NewWithoutLayout(&canvas.Rectangle{FillColor: fill, CornerRadius: Room(cornerRadius)}, o)
	box.Layout = &grounded{padding: padding}
	return box
}

// Middled centres an object in whatever height it is given.
func Middled(o fyne.CanvasObject) *fyne.Container { return OnGround(color.Transparent, fyne.Size{}, o) }

type grounded struct {
	padding fyne.Size
	height  float32
}

func (g *grounded) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	inset, reach := max(0, Room(g.padding.Width)), max(0, -g.padding.Width)
	inner := layout.Rect{X: inset, W: size.Width - 2*inset}
	inner.H = HeightFor(objects[1], inner.W)
	g.height = inner.H + 2*Room(g.padding.Height)
	height := max(g.height, size.Height)
	inner.Y = (height - inner.H) / 2
	Place(objects[0], layout.Rect{X: -reach, W: size.Width + 2*reach, H: height})
	Place(objects[1], inner)
}

func (g *grounded) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, g.height) }

// Illustrated sets a picture at its least size before some words, which get the rest. Both are centred in height.
func Illustrated(picture, words fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &illustrated{}, Objects: []fyne.CanvasObject{picture, words}}
}

type illustrated struct{ height float32 }

func (l *illustrated) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	least := objects[0].MinSize()
	picture := layout.Rect{W: least.Width, H: least.Height}
	words := layout.Rect{X: picture.W + Room(2*Close)}
	words.W = size.Width - words.X
	words.H = HeightFor(objects[1], words.W)
	l.height = max(picture.H, words.H)
	picture.Y, words.Y = (l.height-picture.H)/2, (l.height-words.H)/2
	Place(objects[0], picture)
	Place(objects[1], words)
}

func (l *illustrated) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, l.height) }
