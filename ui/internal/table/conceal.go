package table

import (
	"slices"

	"harpan/game"
)

// Conceal draws some cards as question marks where they lie face up. It is for a line that
// was never played, whose new cards the player has not seen. It belongs after [Table.Show].
func (t *Table) Conceal(cards []game.Card) {
	if !slices.Equal(cards, t.concealed) {
		t.concealed, t.spoken.told = cards, telling{}
		t.aim(Glide)
		t.place()
	}
}

func (c *card) conceal(concealed bool) {
	if concealed != c.concealed {
		c.concealed = concealed
		c.picture.Refresh()
	}
}

// faceAt returns the card that the player can read at a place in a pile, or [game.NoCard].
func (t *Table) faceAt(p game.Pile, index int) game.Card {
	a := t.arrangement
	card := a.Position.Card(p, index)
	if index < a.Position.FaceDown(p) && !a.Revealed || slices.Contains(t.concealed, card) {
		return game.NoCard
	}
	return card
}
