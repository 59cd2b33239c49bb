package cli

import (
	"context"
	"iter"
)

// lookAhead is how many answers may wait behind a slow one before reading pauses.
const lookAhead = 4096

// inOrder works on up to jobs inputs at once, and yields each result as soon as
// it and those before it are ready. The work's context ends when the caller stops.
func inOrder[In, Out any](inputs iter.Seq[In], jobs int, work func(context.Context, In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		results, busy := make(chan chan Out, lookAhead), make(chan struct{}, jobs)
		go func() {
			defer close(results)
			for input := range inputs {
				result := make(chan Out, 1)
				if !send(ctx, results, result) || !send(ctx, busy, struct{}{}) {
					return
				}
				go func() {
					result <- work(ctx, input)
					<-busy
				}()
			}
		}()
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) (sent bool) {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
