package adviser

import (
	"fmt"
	"strings"

	"harpan/game"
)

// Kind is a kind of reason for a hint.
type Kind uint8

// The kinds of reason. The English wording below says what each one claims.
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

var wordings = [kindCount]struct{ id, english string }{
	NothingLeft:       {"nothing_left", "nothing left worth trying"},
	AlreadyWon:        {"already_won", "the game is won"},
	Winning:           {"winning", "no card is hidden any more, and from here the game can be won"},
	Scout:             {"scout", "look through the stock first: you can go round it as often as you like"},
	WaitAndScout:      {"wait_and_scout", "wait with {card}: see the whole stock first, and it will come round again"},
	DrawNew:           {"draw_new", "draw: the stock has cards you have not seen"},
	WaitAndDraw:       {"wait_and_draw", "{card} could be played, but leaving it and drawing looks better"},
	DrawTo:            {"draw_to", "draw on to reach {card}"},
	DrawToNextPass:    {"draw_to_next_pass", "draw on: {card} comes within reach next pass"},
	WaitFor:           {"wait_for", "wait with {card}: {other} is further on in the stock and should go first"},
	WaitForNextPass:   {"wait_for_next_pass", "wait with {card}: drawing first brings {other} within reach next pass"},
	WaitToKeepReach:   {"wait_to_keep_reach", "wait with {card}: playing it now would put {other} out of reach"},
	TurnUp:            {"turn_up", "move {card} to turn up a card"},
	TurnUpLongest:     {"turn_up_longest", "move {card} to turn up a card in the column with the most face-down cards"},
	TurnUpLast:        {"turn_up_last", "move {card} to turn up the column's last face-down card"},
	ClearColumn:       {"clear_column", "move {card} to clear a column for {other}"},
	Uncover:           {"uncover", "move {card}, so that {other} can go to its foundation"},
	UncoverPlace:      {"uncover_place", "move {card} up to leave its place to {other}"},
	TakeBack:          {"take_back", "bring {card} back down: {other} can lie on it"},
	TakeBackTwo:       {"take_back_two", "bring {card} back down, so that {other} can come down too"},
	MakePlace:         {"make_place", "{card} makes a place for {other}"},
	MakePlaceToTurnUp: {"make_place_to_turn_up", "{card} makes a place for {other}, which covers a face-down card"},
	BringInReach:      {"bring_in_reach", "play {card} to bring {other} within reach"},
	SafeUp:            {"safe_up", "{card} is not needed in the columns, so it can safely go up"},
	LeadUp:            {"lead_up", "{other} can follow {card} to the foundation"},
	Earn:              {"earn", "{card} earns 5 kr on the foundation"},
	BuildUp:           {"build_up", "{card} is next on its foundation"},
	StartColumn:       {"start_column", "{card} starts a new column"},
	LastPass:          {"last_pass", "this is the last pass: play {card} before it is buried"},
	ShiftStock:        {"shift_stock", "play {card}, so that new cards come on top next pass"},
	IntoPlay:          {"into_play", "move {card} from the waste to a column"},
	ByColumn:          {"by_column", "{card} earns 5 more points by going up by way of a column"},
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
func (k Kind) ID() string { return wordings[k].id }

// Reason says why a hint is given. It names only cards that the player has seen.
type Reason struct {
	Kind Kind
	// Card is the card that moves, is drawn for or should wait, and Other the
	// one that this is done for. Either may be [game.NoCard].
	Card, Other game.Card
}

// String returns the reason as an English sentence, without a full stop.
func (r Reason) String() string { return English(wordings[r.Kind].english, r.Card, r.Other) }

// English puts the cards' names for {card} and {other} in a wording, and begins it with a capital.
func English(wording string, card, other game.Card) string {
	text := strings.NewReplacer("{card}", cardName(card), "{other}", cardName(other)).Replace(wording)
	return strings.ToUpper(text[:1]) + text[1:]
}

func cardName(c game.Card) string {
	ranks := [...]string{
		game.Ace: "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
	}
	suits := [...]string{game.Clubs: "clubs", game.Diamonds: "diamonds", game.Hearts: "hearts", game.Spades: "spades"}
	return fmt.Sprintf("the %s of %s", ranks[c.Rank()], suits[c.Suit()])
}
