package game_test

import (
	"fmt"

	"harpan/game"
)

func Example() {
	deal, moves, _ := game.ParseLine("4711 : 53 d wf")
	g := game.New(deal, game.DefaultRules())
	for _, m := range moves {
		if err := g.Play(m); err != nil {
			fmt.Printf("%v: %v\n", m, err)
		}
	}
	p, third := g.Position(), game.Column(2)
	fmt.Printf("%v %v %d kr\n", p.Cards(third)[p.FaceDown(third):], p.Cards(game.Waste), p.Score())
	// Output:
	// wf: a foundation starts with the ace
	// [JS TH] [5S AC JC] -52 kr
}
