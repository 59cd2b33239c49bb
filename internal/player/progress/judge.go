// Package progress follows a player over many games: it keeps the coach's
// judgements, and says whether their accuracy is rising.
package progress

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/record"
)

// Judge judges a finished game.
func Judge(ctx context.Context, r game.Record) (coach.Judgement, error) { return judge(ctx, r, nil) }

// JudgeGently is [Judge] on half a core: it rests for as long as it has worked. A thread of
// low priority would not do, since the collector stops every goroutine until that one has had its turn.
func JudgeGently(ctx context.Context, r game.Record) (coach.Judgement, error) {
	const longestRest = 100 * time.Millisecond
	began := time.Now()
	return judge(ctx, r, func(coach.Judgement) {
		time.Sleep(min(time.Since(began), longestRest))
		began = time.Now()
	})
}

func judge(ctx context.Context, r game.Record, step func(coach.Judgement)) (coach.Judgement, error) {
	return coach.Judge(ctx, r, coach.Options{FreeStop: record.EndedByHelp.Of(r.Facts), Progress: step})
}
