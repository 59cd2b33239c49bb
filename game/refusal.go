package game

// Refusal is the reason why the rules forbid a move.
type Refusal uint8

// The reasons for refusing a move.
const (
	NoSuchMove Refusal = iota + 1
	NothingToDraw
	NoPassesLeft
	EmptyPile
	TooFewCards
	OneCardAtATime
	SamePile
	NeedsKing
	NeedsOtherColour
	NeedsOneLower
	NeedsAce
	NeedsOneHigher
	NeedsWholeRun
)

var refusalText = map[Refusal]string{
	NoSuchMove:       "cards cannot move between those piles",
	NothingToDraw:    "the stock and the waste are empty",
	NoPassesLeft:     "the stock is empty and no pass is left",
	EmptyPile:        "there is no card to take from that pile",
	TooFewCards:      "the column has fewer face-up cards than that",
	OneCardAtATime:   "only a move between columns takes more than one card",
	SamePile:         "the card is already on that pile",
	NeedsKing:        "only a king goes to an empty column",
	NeedsOtherColour: "colours must alternate in a column",
	NeedsOneLower:    "a column takes only the next lower rank",
	NeedsAce:         "a foundation starts with the ace",
	NeedsOneHigher:   "a foundation takes only the next higher rank",
	NeedsWholeRun:    "only a whole face-up run may move between columns",
}

// Error explains the refusal in English.
func (r Refusal) Error() string { return refusalText[r] }
