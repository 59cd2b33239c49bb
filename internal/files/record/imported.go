package record

import (
	"harpan/game"
	"harpan/internal/files/facts"
)

// These go with a record from where it is read to the window. No game keeps them.
var (
	fromBoard    = facts.Flag("read-from-board")
	withoutRules = facts.Flag("read-without-rules")
)

// Chosen returns the record of a deal that was named, with all its moves played.
func Chosen(deal game.Deal, rules game.Rules, moves []game.Move) game.Record {
	return game.Record{Facts: game.Facts{Origin: game.ChosenDeal}, Rules: rules, Deal: deal, Moves: moves, Cursor: len(moves)}
}

// IsBoard reports whether a record was read from a board, which the player is then told.
func IsBoard(r game.Record) bool { return fromBoard.Of(r.Facts) }

// MarkAsBoard makes [IsBoard] true.
func MarkAsBoard(r *game.Record) { fromBoard.Set(&r.Facts, true) }

// LeaveRulesOpen is for a game line or a board that is read before the player's rules are known.
func LeaveRulesOpen(r *game.Record) { withoutRules.Set(&r.Facts, true) }

// SettleRules gives a record the rules if its own were left open. Any other record is returned as it is.
func SettleRules(r game.Record, rules game.Rules) game.Record {
	if withoutRules.Of(r.Facts) {
		withoutRules.Clear(&r.Facts)
		r.Rules = rules
	}
	return r
}
