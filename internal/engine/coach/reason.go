package coach

import (
	"maps"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser"
)

// Kind is a habit that mistakes come from. Its words are stable: programs and caches hold them.
type Kind string

// The kinds of mistake.
const (
	EarlyFoundation Kind = "early_foundation"
	MissedTurnUp    Kind = "missed_turn_up"
	MissedCard      Kind = "missed_card"
	WastedPass      Kind = "wasted_pass"
	WrongKing       Kind = "wrong_king"
	StockOrder      Kind = "stock_order"
	Blocked         Kind = "blocked"
	GaveUp          Kind = "gave_up"
	Other           Kind = "other"
)

// Kinds returns every kind of mistake.
func Kinds() []Kind {
	return []Kind{EarlyFoundation, MissedTurnUp, MissedCard, WastedPass, WrongKing, StockOrder, Blocked, GaveUp, Other}
}

// Sentence is one way to explain a mistake. It is also its key in the message files.
type Sentence string

// The sentences. The English wording below says what each one claims.
const (
	NeededNow       Sentence = "needed_now"
	NeededLater     Sentence = "needed_later"
	TurnUpFirst     Sentence = "turn_up_first"
	PlaceToTurnUp   Sentence = "place_to_turn_up"
	DeeperColumn    Sentence = "deeper_column"
	TurnUpInstead   Sentence = "turn_up_instead"
	DrewPast        Sentence = "drew_past"
	DrewPastUp      Sentence = "drew_past_up"
	LastChance      Sentence = "last_chance"
	BetterUp        Sentence = "better_up"
	TurnedOver      Sentence = "turned_over"
	CostsAPass      Sentence = "costs_a_pass"
	OtherKing       Sentence = "other_king"
	KeepForKing     Sentence = "keep_for_king"
	KeepEmpty       Sentence = "keep_empty"
	OutOfReach      Sentence = "out_of_reach"
	CouldWait       Sentence = "could_wait"
	ShiftedStock    Sentence = "shifted_stock"
	TookPlace       Sentence = "took_place"
	CoveredRising   Sentence = "covered_rising"
	EmptiedEarly    Sentence = "emptied_early"
	KeepPlace       Sentence = "keep_place"
	StoppedWithCard Sentence = "stopped_with_card"
	StoppedWithDraw Sentence = "stopped_with_draw"
	BetterCard      Sentence = "better_card"
	BetterDraw      Sentence = "better_draw"
)

var sentences = map[Sentence]struct {
	kind    Kind
	english string
}{
	NeededNow:       {EarlyFoundation, "{card} went up too early: {other} could have gone on it"},
	NeededLater:     {EarlyFoundation, "{card} went up too early: {other} may still need to go on it"},
	TurnUpFirst:     {MissedTurnUp, "moving {card} first would have turned up a card"},
	PlaceToTurnUp:   {MissedTurnUp, "{card} would have made a place for {other}, and turned up a card"},
	DeeperColumn:    {MissedTurnUp, "{other} should have moved rather than {card}: it has more face-down cards under it"},
	TurnUpInstead:   {MissedTurnUp, "moving {other} rather than {card} would have turned up a card"},
	DrewPast:        {MissedCard, "the draw buried {card}, which could have gone to a column"},
	DrewPastUp:      {MissedCard, "the draw buried {card}, which could have gone up"},
	LastChance:      {MissedCard, "the draw buried {card} in the last pass, when it could have been played"},
	BetterUp:        {MissedCard, "{card} could have gone up, and did less good in a column"},
	TurnedOver:      {WastedPass, "the waste was turned over while {card} could still be played"},
	CostsAPass:      {WastedPass, "{card} could have been played now, and coming back to it takes a pass"},
	OtherKing:       {WrongKing, "{card} took the empty column that {other} needed more"},
	KeepForKing:     {WrongKing, "{card} took the last empty column, which was better kept for {other}"},
	KeepEmpty:       {WrongKing, "{card} took the last empty column, which was better kept for a king not yet seen"},
	OutOfReach:      {StockOrder, "playing {card} shifted the stock, and put {other} out of reach"},
	CouldWait:       {StockOrder, "{card} could have waited: it comes on top next pass too, and playing it now shifts the cards behind it"},
	ShiftedStock:    {StockOrder, "playing {card} now shifted the stock, so that other cards come on top next pass"},
	TookPlace:       {Blocked, "{card} took the place that {other} needed more"},
	CoveredRising:   {Blocked, "{card} covered {other}, which could have gone up"},
	EmptiedEarly:    {Blocked, "{card} emptied a column that no king was ready for, and took a place that {other} may need"},
	KeepPlace:       {Blocked, "{card} took a place that was better kept for {other}"},
	StoppedWithCard: {GaveUp, "the game was given up while {card} could still be played"},
	StoppedWithDraw: {GaveUp, "the game was given up while the stock had cards not yet seen"},
	BetterCard:      {Other, "it was better to begin with {card}"},
	BetterDraw:      {Other, "it was better to leave {card} and draw"},
}

// Sentences returns every sentence, in order of their keys.
func Sentences() []Sentence { return slices.Sorted(maps.Keys(sentences)) }

// Reason says what was wrong with a decision. It names only cards that had been seen, or could be told from them.
type Reason struct {
	Sentence Sentence
	// Card is the card that was played or passed over, and Other the one that suffered. Either may be [game.NoCard].
	Card, Other game.Card
}

// Kind returns the kind of mistake that the reason tells of.
func (r Reason) Kind() Kind { return sentences[r.Sentence].kind }

// String returns the reason as an English sentence, without a full stop.
func (r Reason) String() string {
	return adviser.English(sentences[r.Sentence].english, r.Card, r.Other)
}
