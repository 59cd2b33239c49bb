package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"harpan/game"
)

// answer is what a command says of one game. Its String is for people, and its fields are for JSON.
type answer interface{ fmt.Stringer }

// answerer is a command's way to answer a game.
type answerer struct {
	answer func(context.Context, *options, *game.Game) answer
	// upToIllegal answers a game with an illegal move too, as it stood before that move.
	upToIllegal bool
}

// reply is all that is said of one question: an answer, an error or both.
type reply struct {
	place
	answer answer
	err    error
}

// eachGame makes a command that answers every game in its input.
func eachGame(a answerer) func(Program, *options, []string) error {
	return func(p Program, o *options, files []string) error { return p.answerAll(o, files, a, func(answer) {}) }
}

// answerAll prints a reply to every game, and shows each answer to note as well.
func (p Program) answerAll(o *options, files []string, a answerer, note func(answer)) error {
	if len(files) == 0 && isTerminal(p.In) {
		fmt.Fprintln(p.Err, "Type a game line, such as 4711 : d d, and press Enter. Ctrl+C ends.")
	}
	meter := startProgress(p.Err)
	defer meter.stop()
	work := func(ctx context.Context, q question) reply {
		defer meter.working()()
		return a.reply(ctx, o, q)
	}
	var outcome error
	for r := range inOrder(p.questions(files, o.rules()), o.jobs, work) {
		if err := meter.aside(func() error { return p.write(r, o.json) }); err != nil {
			return err
		}
		if r.err != nil {
			outcome = errReported
		} else {
			note(r.answer)
		}
	}
	return outcome
}

func (a answerer) reply(ctx context.Context, o *options, q question) reply {
	r := reply{place: q.place, err: q.err}
	if q.err != nil {
		return r
	}
	g, err := game.Resume(q.record)
	r.err = err
	if err == nil || a.upToIllegal && errors.As(err, new(*game.IllegalMoveError)) {
		r.answer = a.answer(ctx, o, g)
	}
	return r
}

func (p Program) write(r reply, asJSON bool) error {
	if r.aboutWholeFile() {
		p.complain(r.err)
		return nil
	}
	if r.err != nil {
		r.err = fmt.Errorf("%v: %w", r.place, r.err)
	}
	if asJSON {
		return p.writeJSON(r)
	}
	if r.err != nil {
		defer p.complain(r.err)
	}
	if r.answer == nil {
		return nil
	}
	return p.print(fmt.Sprintf("%v: %v\n", r.place, r.answer))
}

// writeJSON writes the place, the error and the answer's fields as one object.
func (p Program) writeJSON(r reply) error {
	head := struct {
		place
		Error string `json:"error,omitempty"`
	}{place: r.place}
	if r.err != nil {
		head.Error = r.err.Error()
	}
	object, err := json.Marshal(head)
	if err == nil && r.answer != nil {
		var fields []byte
		if fields, err = json.Marshal(r.answer); err == nil {
			object = slices.Concat(object[:len(object)-1], []byte(","), fields[1:])
		}
	}
	if err != nil {
		return err
	}
	return p.print(string(object) + "\n")
}
