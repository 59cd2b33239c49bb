package exchange

import (
	"errors"
	"strconv"
	"strings"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
	"harpan/ui/internal/text"
)

var knownCauses = map[error]text.ID{
	record.ErrNoGame:       "cause.no_game",
	record.ErrSeveralGames: "cause.several_games",
	record.ErrNewerVersion: "cause.newer_version",
	record.ErrCutOff:       "cause.cut_off",
}

var faults = [importer.Causes]text.ID{
	importer.TooLarge:        "fault.too_large",
	importer.NotText:         "fault.not_text",
	importer.OtherProgram:    "fault.other_program",
	importer.LongNumber:      "fault.long_number",
	importer.NoSuchCard:      "fault.no_such_card",
	importer.CardTwice:       "fault.card_twice",
	importer.CardsMissing:    "fault.cards_missing",
	importer.UnknownWords:    "fault.unknown_words",
	importer.NumberAmongText: "fault.number_among_text",
	importer.InProgress:      "fault.in_progress",
	importer.Ambiguous:       "fault.ambiguous",
	importer.NoSuchMove:      "fault.no_such_move",
	importer.NoColon:         "fault.no_colon",
	importer.BadResult:       "fault.bad_result",
}

// whyNoGame says in the player's language why a text gave no game. It is empty for an error of another kind.
func whyNoGame(say *text.Catalog, err error) string {
	if fault, ok := errors.AsType[*importer.Fault](err); ok {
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

func faultWords(say *text.Catalog, f *importer.Fault) string {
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
