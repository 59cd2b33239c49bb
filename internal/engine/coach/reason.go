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

// Reason says what was wrong with a decision: what it did to which card, and what that card was good for.
// It never tells where an unseen card lies.
type Reason struct {
	Sentence Sentence `json:"sentence"`
	// Card is the card that was played or passed over, and Other the one that suffered. Either may be [game.NoCard].
	Card  game.Card `json:"card"`
	Other game.Card `json:"other"`
	// Gain is zero if the sentence says it all.
	Gain Gain `json:"gain,omitzero"`
	// Lead is set where it is not plain that the better line gets further than the one played, or what its gain is good for.
	Lead Gain `json:"lead,omitzero"`
	// Return is set for a card that a click on the stock passed over.
	Return Return `json:"return,omitempty"`
}

// Sentence is a way to say what a decision did. It is its key under [why] in the message files, whose wording says what it claims.
type Sentence string

// The sentences.
const (
	DrewPast          Sentence = "drew_past"
	DrewPastKing      Sentence = "drew_past_king"
	DrewPastUp        Sentence = "drew_past_up"
	DrewPastAfter     Sentence = "drew_past_after"
	TurnedOver        Sentence = "turned_over"
	TurnedOverAfter   Sentence = "turned_over_after"
	TurnUpFirst       Sentence = "turn_up_first"
	TurnUpAfter       Sentence = "turn_up_after"
	TurnUpInstead     Sentence = "turn_up_instead"
	TurnUpLater       Sentence = "turn_up_later"
	DeeperColumn      Sentence = "deeper_column"
	NeededNow         Sentence = "needed_now"
	NeededLater       Sentence = "needed_later"
	MayBeNeeded       Sentence = "may_be_needed"
	OtherKing         Sentence = "other_king"
	OtherKingLater    Sentence = "other_king_later"
	KeepForKing       Sentence = "keep_for_king"
	KeepForUnseen     Sentence = "keep_for_unseen"
	OutOfReach        Sentence = "out_of_reach"
	Regrouped         Sentence = "regrouped"
	UncoveredEarly    Sentence = "uncovered_early"
	CouldWait         Sentence = "could_wait"
	TookPlace         Sentence = "took_place"
	TookPlaceNextPass Sentence = "took_place_next_pass"
	TookPlaceLater    Sentence = "took_place_later"
	KeepPlace         Sentence = "keep_place"
	EmptiedEarly      Sentence = "emptied_early"
	CoveredRising     Sentence = "covered_rising"
	CoveredWaiting    Sentence = "covered_waiting"
	StoppedWithCard   Sentence = "stopped_with_card"
	StoppedEarly      Sentence = "stopped_early"
	StoppedWithDraw   Sentence = "stopped_with_draw"
	BetterCard        Sentence = "better_card"
	BetterDraw        Sentence = "better_draw"
)

var kinds = map[Sentence]Kind{
	DrewPast: MissedCard, DrewPastKing: MissedCard, DrewPastUp: MissedCard, DrewPastAfter: MissedCard,
	TurnedOver: WastedPass, TurnedOverAfter: WastedPass,
	TurnUpFirst: MissedTurnUp, TurnUpAfter: MissedTurnUp, TurnUpInstead: MissedTurnUp, TurnUpLater: MissedTurnUp, DeeperColumn: MissedTurnUp,
	NeededNow: EarlyFoundation, NeededLater: EarlyFoundation, MayBeNeeded: EarlyFoundation,
	OtherKing: WrongKing, OtherKingLater: WrongKing, KeepForKing: WrongKing, KeepForUnseen: WrongKing,
	OutOfReach: StockOrder, Regrouped: StockOrder, UncoveredEarly: StockOrder, CouldWait: StockOrder,
	TookPlace: Blocked, TookPlaceNextPass: Blocked, TookPlaceLater: Blocked, KeepPlace: Blocked, EmptiedEarly: Blocked,
	CoveredRising: Blocked, CoveredWaiting: Blocked,
	StoppedWithCard: GaveUp, StoppedEarly: GaveUp, StoppedWithDraw: GaveUp,
	BetterCard: Other, BetterDraw: Other,
}

// Sentences returns every sentence, in order of their keys.
func Sentences() []Sentence { return slices.Sorted(maps.Keys(kinds)) }

// Gain says what the card that suffered was good for.
type Gain struct {
	Use Use `json:"use"`
	// Card is the card that suffered, and Other one that it would have helped.
	Card  game.Card `json:"card"`
	Other game.Card `json:"other"`
	// Count is a number of face-down cards, or of cards that go up.
	Count int `json:"count,omitempty"`
}

// Use is a way to say what a card is good for. It is its key under [gain] in the message files.
type Use string

// The uses that the better line shows.
const (
	TurnsUp           Use = "turns_up"
	TurnsUpDeep       Use = "turns_up_deep"
	TurnsUpDeeper     Use = "turns_up_deeper"
	PlaceToTurnUp     Use = "place_to_turn_up"
	PlaceToTurnUpDeep Use = "place_to_turn_up_deep"
	LeadsToTurnUp     Use = "leads_to_turn_up"
	LeadsToTurnUpDeep Use = "leads_to_turn_up_deep"
	GoesUp            Use = "goes_up"
	LeadsUp           Use = "leads_up"
	MoreUp            Use = "more_up"
	MoreTurnedUp      Use = "more_turned_up"
	MoreOut           Use = "more_out"
	EmptiesColumn     Use = "empties_column"
	LeadsOut          Use = "leads_out"
	GetsOut           Use = "gets_out"
	UpInAll           Use = "up_in_all"
	StillTurnsUp      Use = "still_turns_up"
	GoesOnToTurnUp    Use = "goes_on_to_turn_up"
	GoesOnToSendUp    Use = "goes_on_to_send_up"
)

// The uses that depend on the cards to come.
const (
	CoversCards      Use = "covers_cards"
	PlaceFor         Use = "place_for"
	PlaceForUnseen   Use = "place_for_unseen"
	BringsOnTop      Use = "brings_on_top"
	Regroups         Use = "regroups"
	StaysInStock     Use = "stays_in_stock"
	MayShow          Use = "may_show"
	MayShowComesBack Use = "may_show_comes_back"
	MayShowNoHurry   Use = "may_show_no_hurry"
	WaitForKing      Use = "wait_for_king"
	MayGetPlace      Use = "may_get_place"
	NewCardMayHelp   Use = "new_card_may_help"
	MayGoUp          Use = "may_go_up"
	ThenTurnsUp      Use = "then_turns_up"
	ThenTakes        Use = "then_takes"
	SeeBeforeDraw    Use = "see_before_draw"
	SeeFirst         Use = "see_first"
	SeeStockFirst    Use = "see_stock_first"
)

// Return says whether a card that was passed over comes back. It is its key under [return] in the message files.
type Return string

// The returns.
const (
	NoPassLeft  Return = "no_pass_left"
	NotNextPass Return = "not_next_pass"
	TakesAPass  Return = "takes_a_pass"
)

// Kind returns the kind of mistake that the reason tells of.
func (r Reason) Kind() Kind { return kinds[r.Sentence] }

// Phrases returns the reason's messages, a sentence each.
func (r Reason) Phrases() []english.Phrase {
	phrases := []english.Phrase{{ID: "why." + string(r.Sentence), Card: r.Card, Other: r.Other}}
	if r.Return != "" {
		phrases = append(phrases, english.Phrase{ID: "return." + string(r.Return)})
	}
	for _, g := range []Gain{r.Gain, r.Lead} {
		if g.Use != "" {
			phrases = append(phrases, english.Phrase{ID: "gain." + string(g.Use), Card: g.Card, Other: g.Other, Count: g.Count})
		}
	}
	return phrases
}

// Cards returns the cards that the reason names. Some may be unseen: a view cannot say where those lie.
func (r Reason) Cards() []game.Card { return english.Cards(r.Phrases()) }

// String returns the reason in English, without the last full stop.
func (r Reason) String() string { return english.Say(r.Phrases()...) }
