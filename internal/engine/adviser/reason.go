package adviser

import (
	"harpan/game"
	"harpan/internal/engine/english"
)

// Kind is a kind of reason for a hint.
type Kind uint8

// The kinds of reason. Its wording in package english says what each one claims.
const (
	NothingLeft Kind = iota
	AlreadyWon
	Winning
	Scout
	WaitAndScout
	DrawNew
	WaitAndDraw
	DrawTo
	DrawToNextPass
	WaitFor
	WaitForNextPass
	WaitToKeepReach
	TurnUp
	TurnUpLongest
	TurnUpLast
	ClearColumn
	Uncover
	UncoverPlace
	TakeBack
	TakeBackTwo
	MakePlace
	MakePlaceToTurnUp
	BringInReach
	SafeUp
	LeadUp
	Earn
	BuildUp
	StartColumn
	LastPass
	ShiftStock
	IntoPlay
	ByColumn
	kindCount
)

var ids = [kindCount]string{
	NothingLeft:       "nothing_left",
	AlreadyWon:        "already_won",
	Winning:           "winning",
	Scout:             "scout",
	WaitAndScout:      "wait_and_scout",
	DrawNew:           "draw_new",
	WaitAndDraw:       "wait_and_draw",
	DrawTo:            "draw_to",
	DrawToNextPass:    "draw_to_next_pass",
	WaitFor:           "wait_for",
	WaitForNextPass:   "wait_for_next_pass",
	WaitToKeepReach:   "wait_to_keep_reach",
	TurnUp:            "turn_up",
	TurnUpLongest:     "turn_up_longest",
	TurnUpLast:        "turn_up_last",
	ClearColumn:       "clear_column",
	Uncover:           "uncover",
	UncoverPlace:      "uncover_place",
	TakeBack:          "take_back",
	TakeBackTwo:       "take_back_two",
	MakePlace:         "make_place",
	MakePlaceToTurnUp: "make_place_to_turn_up",
	BringInReach:      "bring_in_reach",
	SafeUp:            "safe_up",
	LeadUp:            "lead_up",
	Earn:              "earn",
	BuildUp:           "build_up",
	StartColumn:       "start_column",
	LastPass:          "last_pass",
	ShiftStock:        "shift_stock",
	IntoPlay:          "into_play",
	ByColumn:          "by_column",
}

// Kinds returns every kind of reason.
func Kinds() []Kind {
	kinds := make([]Kind, kindCount)
	for i := range kinds {
		kinds[i] = Kind(i)
	}
	return kinds
}

// ID returns the kind's key in the message files, such as "turn_up_longest".
func (k Kind) ID() string { return ids[k] }

// Reason says why a hint is given. It never tells where an unseen card lies.
type Reason struct {
	Kind Kind
	// Card is the card that moves, is drawn for or should wait, and Other the
	// one that this is done for. Either may be [game.NoCard].
	Card, Other game.Card
	Delay       Delay
}

// Phrases returns the reason's messages, a sentence each.
func (r Reason) Phrases() []english.Phrase {
	phrases := []english.Phrase{{ID: "hint." + r.Kind.ID(), Card: r.Card, Other: r.Other}}
	if d := r.Delay; d.Cause != "" {
		phrases = append(phrases, english.Phrase{ID: "delay." + string(d.Cause), Card: d.Card, Other: d.Other})
	}
	return phrases
}

// Cards returns the cards that the reason names. One may be unseen: a view cannot say where that lies.
func (r Reason) Cards() []game.Card { return english.Cards(r.Phrases()) }

// String returns the reason in English, without the last full stop.
func (r Reason) String() string { return english.Say(r.Phrases()...) }
