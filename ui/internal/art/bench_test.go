package art

import (
	"testing"

	"harpan/game"
)

func BenchmarkFace(b *testing.B) {
	for name, ranks := range map[string][2]game.Rank{"ace": {1, 1}, "number": {2, 10}, "court": {game.Jack, game.King}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			count := int(ranks[1]-ranks[0]) + 1
			for i := 0; b.Loop(); i++ {
				Face(game.NewCard(ranks[0]+game.Rank(i/4%count), suits[i%4]), usual, Style{})
			}
		})
	}
}

func BenchmarkBack(b *testing.B) {
	for _, name := range Backs {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Back(name, usual)
			}
		})
	}
}

func BenchmarkSlot(b *testing.B) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		Slot(slots[i%len(slots)], game.Hearts, usual, Style{})
	}
}

func BenchmarkLiftShadow(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		LiftShadow(usual)
	}
}
