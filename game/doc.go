// Package game holds the rules of Las Vegas (Klondike) solitaire: cards,
// numbered deals, positions, moves, scoring, the notation, and a game with
// its undo history and record.
//
// A [Position] is a small comparable value, and applying a [Move] gives a new
// one. A [View] is a position without the cards the player has not seen. A
// [Game] is a deal and the moves played on it; its [Record] is what is saved.
package game
