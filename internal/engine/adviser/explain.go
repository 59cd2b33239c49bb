package adviser

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// occasion is a move to be explained, with the rest of its plan.
type occasion struct {
	plannedMove
	board board.Board
	later []plannedMove
	wins  bool
}

// explain gives the most telling reason for the first move of a plan.
func explain(p plan) Reason {
	o := occasion{plannedMove: p.moves[0], board: board.Of(p.moves[0].before), later: p.moves[1:], wins: p.wins}
	r := o.forMove()
	r.Delay = o.delay()
	return r
}

func (o *occasion) forMove() Reason {
	if o.move == game.StockClick() {
		return o.forClick()
	}
	card := o.before.Moved(o.move)
	var kind Kind
	var other game.Card
	switch {
	case card != o.step.Card.Game():
		kind, other = Uncover, o.step.Card.Game()
	case o.turnsUp():
		kind = o.forTurningUp()
	case o.step.To == board.Home:
		kind, other = o.forGoingUp()
	case o.step.From == board.Talon:
		kind, other = o.forPlacing()
	case o.step.From == board.Home && o.later[0].move.From == o.move.From:
		kind, other = TakeBackTwo, o.later[0].step.Card.Game()
	case o.step.From == board.Home:
		kind, other = TakeBack, o.nextOnto(o.move.To)
	default:
		kind, other = ClearColumn, o.nextOnto(o.move.From)
	}
	return Reason{Kind: kind, Card: card, Other: other}
}

func (o *occasion) forClick() Reason {
	waiting := o.playableWaste()
	if o.step == board.Draw() {
		switch scouting := o.board.Scouting(); {
		case scouting && waiting != game.NoCard:
			return Reason{Kind: WaitAndScout, Card: waiting}
		case scouting:
			return Reason{Kind: Scout}
		case waiting != game.NoCard:
			return Reason{Kind: WaitAndDraw, Card: waiting}
		default:
			return Reason{Kind: DrawNew}
		}
	}
	wanted, nextPass := o.step.Card.Game(), o.board.NeedsTurn(o.step.Card)
	switch {
	case waiting == game.NoCard && nextPass:
		return Reason{Kind: DrawToNextPass, Card: wanted}
	case waiting == game.NoCard:
		return Reason{Kind: DrawTo, Card: wanted}
	case !o.reachWithout(board.CardOf(waiting)).Has(o.step.Card):
		return Reason{Kind: WaitToKeepReach, Card: waiting, Other: wanted}
	case nextPass:
		return Reason{Kind: WaitForNextPass, Card: waiting, Other: wanted}
	default:
		return Reason{Kind: WaitFor, Card: waiting, Other: wanted}
	}
}

// playableWaste returns the top card of the waste if it has a move.
func (o *occasion) playableWaste() game.Card {
	if slices.ContainsFunc(o.before.LegalMoves(), func(m game.Move) bool { return m.From == game.Waste }) {
		return o.before.Top(game.Waste)
	}
	return game.NoCard
}

// reachWithout returns the stock cards within reach once this one is played.
func (o *occasion) reachWithout(c board.Card) board.Set {
	b := o.board
	b.Play(board.Step{Card: c, From: board.Talon, To: board.Home})
	return b.Reachable()
}

func (o *occasion) turnsUp() bool { return turnsUp(o.before, o.move) }

func (o *occasion) forTurningUp() Kind {
	switch down := o.board.Down[o.step.From]; down {
	case 1:
		return TurnUpLast
	case slices.Max(o.board.Down[:]):
		return TurnUpLongest
	default:
		return TurnUp
	}
}

func (o *occasion) forGoingUp() (Kind, game.Card) {
	card := o.step.Card.Game()
	if o.wins && o.board.Unseen == 0 {
		return Winning, game.NoCard
	}
	if o.step.From == board.Talon {
		if other := o.broughtInReach(); other != game.NoCard {
			return BringInReach, other
		}
	}
	if o.board.Safe(o.step.Card) {
		return SafeUp, game.NoCard
	}
	if o.step.From.IsColumn() {
		if kind, other := o.forLeavingColumn(); other != game.NoCard {
			return kind, other
		}
	}
	follower := game.NewCard(card.Rank()+1, card.Suit())
	switch {
	case slices.ContainsFunc(o.later, func(m plannedMove) bool {
		return m.move.To == game.OwnFoundation && m.step.Card.Game() == follower
	}):
		return LeadUp, follower
	case o.board.Rules.Scoring == game.Vegas:
		return Earn, game.NoCard
	default:
		return BuildUp, game.NoCard
	}
}

// forLeavingColumn returns the card that gains from the place that this one leaves, if any.
func (o *occasion) forLeavingColumn() (Kind, game.Card) {
	column := o.move.From
	under := o.before.Card(column, o.before.Len(column)-2)
	newcomer := o.nextOnto(column)
	switch {
	case under == game.NoCard:
		return ClearColumn, newcomer
	case newcomer != game.NoCard:
		return UncoverPlace, newcomer
	case o.before.Len(game.Foundation(under.Suit())) == int(under.Rank())-1:
		return Uncover, under
	default:
		return Uncover, game.NoCard
	}
}

func (o *occasion) forPlacing() (Kind, game.Card) {
	goesOnUp := board.Step{Card: o.step.Card, From: o.step.To, To: board.Home}
	if o.board.Rules.Scoring == game.Standard && len(o.later) > 0 && o.later[0].step == goesOnUp {
		return ByColumn, game.NoCard
	}
	children := o.step.Card.Set().Children()
	if other := o.nextOnto(o.move.To); other != game.NoCard {
		if o.coveringHeads().Has(board.CardOf(other)) {
			return MakePlaceToTurnUp, other
		}
		return MakePlace, other
	}
	if other := o.broughtInReach(); other != game.NoCard {
		return BringInReach, other
	}
	b := &o.board
	lastPass := !b.Unlimited() && b.Turns == 0
	stockLeft := o.before.Len(game.Stock) > 0
	switch heads, known := children&o.coveringHeads(), children&o.reachWithout(o.step.Card); {
	case heads != 0:
		return MakePlaceToTurnUp, heads.Lowest().Game()
	case o.before.Len(o.move.To) == 0:
		return StartColumn, game.NoCard
	case known != 0:
		return MakePlace, known.Lowest().Game()
	case lastPass && stockLeft:
		return LastPass, game.NoCard
	case !lastPass && b.Rules.Draw == game.DrawThree && o.before.Len(game.Stock) > int(game.DrawThree):
		return ShiftStock, game.NoCard
	default:
		return IntoPlay, game.NoCard
	}
}

// coveringHeads returns the face-up cards that lie on a face-down one.
func (o *occasion) coveringHeads() board.Set {
	var heads board.Set
	for i, run := range o.board.Runs {
		if o.board.Down[i] > 0 {
			heads |= run.Highest().Set()
		}
	}
	return heads
}

// nextOnto returns the card that the plan puts on a column before anything else happens to it.
func (o *occasion) nextOnto(column game.Pile) game.Card {
	for _, m := range o.later {
		if m.move.From == column {
			break
		}
		if m.move.To == column {
			return m.before.Moved(m.move)
		}
	}
	return game.NoCard
}

// broughtInReach returns a stock card of the plan that only this move brings within reach.
func (o *occasion) broughtInReach() game.Card {
	gained := o.reachWithout(o.step.Card) &^ o.board.Reachable()
	for _, m := range o.later {
		if m.step.From == board.Talon && gained.Has(m.step.Card) {
			return m.step.Card.Game()
		}
	}
	return game.NoCard
}
