package solver

import (
	"context"
	"time"
)

// Limits bound the work of one call. The zero value sets no limit on nodes or
// time, and lets the call use all of [MemoryBudget].
type Limits struct {
	// Nodes is how many positions may be searched, some hundreds to the
	// millisecond. Unlike Time, it gives the same answer on every machine.
	Nodes int64
	// Bytes bounds the table of lost positions. A full table slows a search but does not end it.
	Bytes int64
	// Time is how long the search may go on, by the clock on the wall.
	Time time.Duration
}

// budget is what is left of the limits, for one search or several in turn.
type budget struct {
	ctx      context.Context
	nodes    int64
	maxNodes int64
	time     time.Duration
	deadline time.Time
	bytes    int64
	nextPoll int64
	spent    bool
}

func newBudget(ctx context.Context, l Limits) *budget {
	b := &budget{ctx: ctx, maxNodes: l.Nodes, time: l.Time, bytes: MemoryBudget()}
	if l.Bytes > 0 {
		b.bytes = l.Bytes
	}
	if l.Time != 0 {
		b.deadline = time.Now().Add(l.Time)
	}
	return b
}

// exhausted looks at the clock and the context several times a millisecond.
func (b *budget) exhausted() bool {
	const pollEvery = 128
	if b.nodes >= b.nextPoll {
		b.nextPoll = b.nodes + pollEvery
		b.spent = b.ctx.Err() != nil || !b.deadline.IsZero() && time.Now().After(b.deadline)
	}
	return b.spent || b.maxNodes != 0 && b.nodes >= b.maxNodes
}

// used returns how much of the budget is spent, from 0 to 1.
func (b *budget) used() float64 {
	var share float64
	if b.maxNodes > 0 {
		share = float64(b.nodes) / float64(b.maxNodes)
	}
	if b.time > 0 {
		share = max(share, 1-float64(time.Until(b.deadline))/float64(b.time))
	}
	return min(share, 1)
}
