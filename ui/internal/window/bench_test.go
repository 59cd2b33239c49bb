package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/loop/looptest"
	"harpan/ui/internal/play"
	"harpan/ui/internal/table"
)

// These measure the app's own work on the main thread. Fyne's painting is not in them.

func sitAtDesktop(b *testing.B) *player {
	p := sit(b)
	p.native.Resize(desktopSize)
	p.open(testdeals.LongestColumn(b).Record())
	p.settle()
	b.ReportAllocs()
	return p
}

func BenchmarkFrameOfDraggingThirteenCards(b *testing.B) {
	p, step := sitAtDesktop(b), layout.Point{X: -300, Y: 9}
	p.press(p.at(game.Column(6), int(game.King)))
	for b.Loop() {
		p.slide(step)
		step = step.Scaled(-1)
	}
}

func BenchmarkFrameOfDealing(b *testing.B) {
	p := sitAtDesktop(b)
	for b.Loop() {
		if !p.time.Animating() {
			p.table.Show(p.game().Start(), table.Deal)
		}
		p.time.Advance(looptest.Frame)
	}
}

func BenchmarkFrameOfTheCascade(b *testing.B) {
	p := sitAtDesktop(b)
	p.dragAll(p.winnable(drawOne))
	for b.Loop() {
		if !p.time.Animating() {
			p.table.Celebrate(func() {})
		}
		p.time.Advance(looptest.Frame)
	}
}

func BenchmarkMoveOrUndo(b *testing.B) {
	p := sitAtDesktop(b)
	for b.Loop() {
		if p.scene.Can(play.Redo) {
			p.key(fyne.KeyD)
		} else {
			p.key(fyne.KeyU)
		}
	}
}
