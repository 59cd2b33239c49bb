package practice

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
)

// olderFile is where an earlier release keeps the tries at exercises, in the state folder.
// It is only read, so that that release finds it as it left it.
const olderFile = "exercises.jsonl"

// TakeOlderTries puts that release's tries in the history, if it lacks them. It belongs before an export.
func (q *Queue) TakeOlderTries() {
	q.olderTaken.Do(func() {
		if tries := olderTries(q.olderPath); len(tries) > 0 {
			q.store.AddTries(tries...)
		}
	})
}

// olderTries skips the lines that it cannot read, as that release does.
func olderTries(path string) (tries []store.Try) {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	text, _ := io.ReadAll(record.Decode(f)) // the rest is read at another start
	for line := range bytes.Lines(text) {
		var t struct {
			Game  game.ID
			At    int
			When  time.Time
			Found bool
		}
		if json.Unmarshal(line, &t) == nil && isWord(t.Game) && t.At > 0 {
			tries = append(tries, store.Try{At: t.When, Subject: string(exerciseName(t.Game, t.At)), Found: t.Found})
		}
	}
	return tries
}

func isWord(id game.ID) bool {
	for _, c := range bytes.ToUpper([]byte(id)) {
		if (c < '0' || c > '9') && (c < 'A' || c > 'Z') {
			return false
		}
	}
	return id != ""
}
