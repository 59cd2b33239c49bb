package solver

import (
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// MemoryBudget returns how many bytes the tables of all searches may hold
// together. The package keeps to it by itself: a search that finds the budget
// spent goes on with what it has. Each also needs up to 6 MiB of its own.
func MemoryBudget() int64 {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		return 32 << 20
	}
	return 176 << 20
}

const (
	// idleDelay is how long after the last search its memory is given back.
	idleDelay = time.Second
	// fewPages are kept for the next search, as they are not worth a garbage collection.
	fewPages = 32
)

// pool hands the pages of finished searches to new ones, so that they do not pile up as garbage.
type pool struct {
	mutex sync.Mutex
	free  []*page
	inUse int
	idle  *time.Timer
}

var pagePool pool

// take returns an empty page, or nil if the budget is spent and the page is not vital.
func (p *pool) take(vital bool) *page {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !vital && int64(p.inUse) >= MemoryBudget()/pageBytes {
		return nil
	}
	p.inUse++
	last := len(p.free) - 1
	if last < 0 {
		return new(page)
	}
	reused := p.free[last]
	p.free[last], p.free = nil, p.free[:last]
	*reused = page{}
	return reused
}

func (p *pool) give(pages []*page) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.inUse -= len(pages)
	p.free = append(p.free, pages...)
	switch {
	case len(p.free) <= fewPages:
	case p.idle == nil:
		p.idle = time.AfterFunc(idleDelay, p.drain)
	default:
		p.idle.Reset(idleDelay)
	}
}

// drain returns the free pages to the operating system.
func (p *pool) drain() {
	p.mutex.Lock()
	p.free = nil
	p.mutex.Unlock()
	debug.FreeOSMemory()
}
