package exchange

import (
	"errors"
	"strconv"
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/text"
)

var knownCauses = map[error]text.ID{
	record.ErrNoGame:       "cause.no_game",
	record.ErrSeveralGames: "cause.several_games",
	record.ErrNewerVersion: "cause.newer_version",
	record.ErrCutOff:       "cause.cut_off",
}

var faults = [record.Causes]text.ID{
	record.TooLarge:     "fault.too_large",
	record.NotText:      "fault.not_text",
	record.OtherProgram: "fault.other_program",
	record.LongNumber:   "fault.long_number",
	record.NoSuchCard:   "fault.no_such_card",
	record.CardTwice:    "fault.card_twice",
	record.CardsMissing: "fault.cards_missing",
	record.UnseenCards:  "fault.unseen_cards",
	record.InProgress:   "fault.in_progress",
	record.Ambiguous:    "fault.ambiguous",
	record.NoSuchMove:   "fault.no_such_move",
	record.NoColon:      "fault.no_colon",
	record.BadResult:    "fault.bad_result",
}

// whyNoGame says in the player's language why a text gave no game. It is empty for an error of another kind.
func whyNoGame(say *text.Catalog, err error) string {
	if fault, ok := errors.AsType[*record.Fault](err); ok {
		return faultWords(say, fault)
	}
	if illegal, ok := errors.AsType[*game.IllegalMoveError](err); ok {
		return say.Fill("cause.illegal_move", text.With{
			"Number": strconv.Itoa(illegal.Number), "Move": illegal.Move.String(), "Why": say.Refusal(illegal.Refusal),
		})
	}
	for known, words := range knownCauses {
		if errors.Is(err, known) {
			return say.Get(words)
		}
	}
	return ""
}

func faultWords(say *text.Catalog, f *record.Fault) string {
	const megabyte = 1 << 20
	words := say.Fill(faults[f.Cause], text.With{
		"Item": f.Item, "Number": strconv.Itoa(f.Count), "Card": say.Card(f.Twice),
		"Game": strconv.Itoa(record.MaxSize / megabyte), "Moves": strconv.Itoa(game.MaxLineSize / megabyte),
	})
	if len(f.Lacking) > 0 {
		names := make([]string, len(f.Lacking))
		for i, card := range f.Lacking {
			names[i] = say.Card(card)
		}
		words += " " + say.Fill("fault.lacking", text.With{"Cards": strings.Join(names, ", ")})
	}
	if f.Cause.IsOfBoard() {
		words += "\n\n" + say.Get("board.form")
	}
	return words
}
