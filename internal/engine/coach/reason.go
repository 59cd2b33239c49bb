package coach

import (
	"maps"
	"slices"

	"harpan/game"
	"harpan/internal/engine/english"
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

var sentences = map[Sentence]Kind{
	NeededNow:       EarlyFoundation,
	NeededLater:     EarlyFoundation,
	TurnUpFirst:     MissedTurnUp,
	PlaceToTurnUp:   MissedTurnUp,
	DeeperColumn:    MissedTurnUp,
	TurnUpInstead:   MissedTurnUp,
	DrewPast:        MissedCard,
	DrewPastUp:      MissedCard,
	LastChance:      MissedCard,
	BetterUp:        MissedCard,
	TurnedOver:      WastedPass,
	CostsAPass:      WastedPass,
	OtherKing:       WrongKing,
	KeepForKing:     WrongKing,
	KeepEmpty:       WrongKing,
	OutOfReach:      StockOrder,
	CouldWait:       StockOrder,
	ShiftedStock:    StockOrder,
	TookPlace:       Blocked,
	CoveredRising:   Blocked,
	EmptiedEarly:    Blocked,
	KeepPlace:       Blocked,
	StoppedWithCard: GaveUp,
	StoppedWithDraw: GaveUp,
	BetterCard:      Other,
	BetterDraw:      Other,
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
func (r Reason) Kind() Kind { return sentences[r.Sentence] }

// Phrases returns the reason's messages, a sentence each.
func (r Reason) Phrases() []english.Phrase {
	return []english.Phrase{{ID: "why." + string(r.Sentence), Card: r.Card, Other: r.Other}}
}

// Cards returns the cards that the reason names. Some may be unseen: a view cannot say where those lie.
func (r Reason) Cards() []game.Card {
	var cards []game.Card
	for _, p := range r.Phrases() {
		cards = append(cards, p.Cards()...)
	}
	return cards
}

// String returns the reason in English, without the last full stop.
func (r Reason) String() string { return english.Say(r.Phrases()...) }
