package cli

import (
	"fmt"
	"slices"
	"strings"
)

// command is one thing that the program can be asked to do, with its help.
type command struct {
	name, operands   string
	summary, example string
	// fields names what --json prints.
	fields string
	flags  []string
	run    func(Program, *options, []string) error
}

var (
	ruleFlags   = []string{"draw", "scoring", "passes", "whole-runs"}
	lineFlags   = slices.Concat(ruleFlags, []string{"json", "jobs"})
	searchFlags = slices.Concat(lineFlags, []string{"budget"})
)

var windowCommand = command{flags: slices.Concat(ruleFlags, []string{"deal", "no-terminal"}), run: Program.window}

var commands = []command{
	{
		name: "deal", operands: "N...", flags: lineFlags, run: Program.deal,
		summary: "print the 52 cards of each deal number, or of a range such as 1-100",
		fields:  "number, cards",
		example: "harpan deal 4711",
	},
	{
		name: "daily", operands: "[DATE...]", flags: lineFlags, run: Program.daily,
		summary: "print the numbers of each date's two daily deals, or of today's",
		fields:  "date, easy, classic",
		example: "harpan daily --draw 1 2026-12-24",
	},
	{
		name: "replay", operands: "[FILE...]", flags: lineFlags, run: eachGame(replay),
		summary: "show the position after the moves",
		fields:  "played, score, foundation, won",
		example: `echo "4711 : 53 d d" | harpan replay`,
	},
	{
		name: "solve", operands: "[FILE...]", flags: searchFlags, run: eachGame(solve),
		summary: "say whether the game can still be won, seeing every card, and how",
		fields:  "verdict (win, loss or unknown), moves",
		example: "harpan deal 1-100 | harpan solve --draw 1 --budget 1s",
	},
	{
		name: "review", operands: "[FILE...]", flags: searchFlags, run: eachGame(review),
		summary: "find the move that lost the game, and the most cards that could have gone up",
		fields:  "verdict, lost_at, lost_at_proven, par, par_moves, par_proven",
		example: "harpan review yesterday.harpan",
	},
	{
		name: "hint", operands: "[FILE...]", flags: lineFlags, run: eachGame(hint),
		summary: "give the next move and a reason, from the seen cards alone",
		fields:  `move ("" if nothing is left worth trying), reason`,
		example: `echo "4711 : 53 d" | harpan hint`,
	},
	{
		name: "autoplay", operands: "[FILE...]", flags: lineFlags, run: Program.autoplay,
		summary: "play each game to its end by hints, and sum up on standard error",
		fields:  "won, foundation, score, moves (those added)",
		example: "harpan deal 1-100 | harpan autoplay --draw 1",
	},
	{
		name: "coach", operands: "[FILE...]", flags: lineFlags, run: eachGame(coaching),
		summary: "split a game's result into skill and luck, and explain its mistakes",
		fields:  "unit, expected, cost, luck, result, mistakes (at, move, better, onward, cost, kind, reason), prospects, accuracy",
		example: "harpan coach yesterday.harpan",
	},
	{
		name: "grade", operands: "[FILE...]", flags: searchFlags, run: eachGame(gradeDeal),
		summary: "say how hard the deal is for a person who cannot see the hidden cards",
		fields:  "grade (easy, medium, hard, expert, impossible or unknown), wins, tries",
		example: "harpan deal 1-100 | harpan grade --draw 1",
	},
	{
		name: "puzzle", operands: "[FILE...]", flags: lineFlags, run: eachGame(findPuzzle),
		summary: "find a puzzle in the game's moves or, if it has none, in a game played on its deal",
		fields:  `game ("" if none was found), goal (turn_up, cards or win), count, solution, theme, level`,
		example: "harpan deal 1-100 | harpan puzzle",
	},
}

const notationHelp = `A game line is a deal, then optionally ":" and the moves so far: 4711 : 53 d d
  deal  a number from 1 to 999999999, or 52 cards such as TH (the ten of hearts)
  move  d clicks the stock. Other moves go from w (waste), 1-7 (columns) or
        C D H S (foundations) to 1-7 or f (foundation): w3, 3f, H5, 37x4 (four cards)
A whole board may stand for a game line: a column to a line, deepest card first,
then the stock; or as PySol, KSolve, Solvitaire and some other solvers write it.
Game lines, boards and saved games are read from the files named, or from
standard input. A saved game keeps its own rules.
`

const statusHelp = "Exit status: 0 all well, 1 some line failed, 2 wrong usage.\n"

func (c command) help(o *options) string {
	if c.name == "" {
		return overview(o)
	}
	return fmt.Sprintf("harpan %s: %s\n\nUsage: harpan %[1]s [flags] %[3]s\n\nFlags:\n%s\nJSON fields: %s\n\n%s\nExample: %s\n\n%s",
		c.name, c.summary, c.operands, o.usage(c.flags), c.fields, notationHelp, c.example, statusHelp)
}

func overview(o *options) string {
	var list strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&list, "  %-9s %s\n", c.name, c.summary)
	}
	return `Harpan is a Las Vegas (Klondike) solitaire.

Usage:
  harpan [flags]             open the window
  harpan [flags] --deal N    open it on that deal
  harpan [flags] FILE        open a saved or shared game, or a board
  harpan COMMAND [flags]     answer without a window; see harpan COMMAND --help

Commands:
` + list.String() + "\nFlags:\n" + o.flags.FlagUsages() + "\n" + notationHelp + "\n" + statusHelp
}
