package window

import (
	"errors"
	"io"
	"slices"
	"strconv"

	"harpan/game"
	"harpan/internal/record"
	"harpan/internal/store"
	"harpan/ui/internal/session"
	"harpan/ui/internal/text"
)

func (w *Window) copyDeal() {
	w.copy(record.Invitation(w.shownGame().Deal(), w.shownGame().Rules()), "note.deal_copied")
}

func (w *Window) copyGame() { w.copy(record.Format(w.shownRecord()), "note.game_copied") }

func (w *Window) copy(content string, said text.ID) {
	w.setup.App.Clipboard().SetContent(content)
	w.notes.answer.flash(w.say.Get(said))
}

// shownRecord returns the game on the table. Of a review it returns the whole game, whichever move is looked at.
func (w *Window) shownRecord() game.Record {
	w.session.Elapsed()
	r := w.shownGame().Record()
	if w.review != nil {
		r.Cursor = w.review.Length()
	}
	return r
}

func (w *Window) paste() { w.openParsed(record.Parse(w.setup.App.Clipboard().Content(), w.rules())) }

func (w *Window) saveGame() {
	r, name := w.shownRecord(), "harpan"
	if n := r.Deal.Number(); n != 0 {
		name += "-" + strconv.Itoa(int(n))
	}
	w.writeFile(name+record.Extension, func(file io.Writer) error {
		_, err := io.WriteString(file, record.Format(r))
		return err
	})
}

func (w *Window) openFile() {
	rules := w.rules()
	w.readFile(record.Extension, func(file io.Reader) func() {
		r, err := record.Read(file, rules)
		return func() { w.openParsed(r, err) }
	})
}

func (w *Window) openParsed(r game.Record, err error) {
	if err != nil {
		w.CannotOpen(err)
		return
	}
	w.OpenGame(r)
}

// OpenGame opens a saved or shared game, after asking about any game in
// progress. A bare deal is played like a chosen one, a won game is reviewed,
// and any other goes on as practice.
func (w *Window) OpenGame(r game.Record) {
	g, err := game.Resume(r)
	switch {
	case err != nil:
		w.CannotOpen(err)
	case len(r.Moves) == 0:
		w.openChosen(w.newGame(r.Deal, r.Rules, game.ChosenDeal))
	case g.Position().Won():
		w.reviewShared(r)
	case r.ID == w.game().Facts.ID && slices.Equal(g.Moves(), w.game().Moves()):
		w.closeReview()
	default:
		w.confirmLeaving("action.play_other", func() { w.begin(session.Practice(r)) })
	}
}

// CannotOpen says why a game cannot be opened.
func (w *Window) CannotOpen(cause error) { w.tellProblem("problem.open", cause) }

// reviewShared reviews someone's game. On the deal that is being played, that is a look at hidden cards.
func (w *Window) reviewShared(r game.Record) {
	if r.Deal.Cards() == w.game().Deal().Cards() && !w.session.Over() {
		w.confirmPractice(func() { w.openReview(r) })
	} else {
		w.openReview(r)
	}
}

var knownCauses = map[error]text.ID{
	record.ErrNoGame:       "cause.no_game",
	record.ErrSeveralGames: "cause.several_games",
	record.ErrNewerVersion: "cause.newer_version",
	record.ErrTooLarge:     "cause.too_large",
	record.ErrCutOff:       "cause.cut_off",
	store.ErrNotAnExport:   "cause.not_an_export",
}

// tellProblem says what could not be done and why, in the player's language where the cause is a known one.
func (w *Window) tellProblem(title text.ID, err error) {
	cause := w.say.Fill("cause.other_cause", text.With{"Detail": err.Error()})
	for known, words := range knownCauses {
		if errors.Is(err, known) {
			cause = w.say.Get(words)
		}
	}
	if illegal := (*game.IllegalMoveError)(nil); errors.As(err, &illegal) {
		cause = w.say.Fill("cause.illegal_move", text.With{
			"Number": strconv.Itoa(illegal.Number), "Move": illegal.Move.String(), "Why": w.say.Refusal(illegal.Refusal),
		})
	}
	w.pages.Message(title, cause)
}
