package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const progressInterval = 500 * time.Millisecond

// progress keeps one line on a terminal up to date while games are being worked on.
type progress struct {
	screen io.Writer
	began  time.Time
	done   chan struct{}

	mutex          sync.Mutex
	busy, finished int
	shown          int // the width of the line on the screen
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// startProgress shows nothing unless the screen is a terminal.
func startProgress(screen io.Writer) *progress {
	if !isTerminal(screen) {
		screen = io.Discard
	}
	return newProgress(screen)
}

func newProgress(screen io.Writer) *progress {
	p := &progress{screen: screen, began: time.Now(), done: make(chan struct{})}
	go func() {
		for ticks := time.Tick(progressInterval); ; {
			select {
			case <-ticks:
				p.show()
			case <-p.done:
				return
			}
		}
	}()
	return p
}

// working counts a game as being worked on, until the function that it returns is called.
func (p *progress) working() (finish func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.busy++
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.busy--
		p.finished++
	}
}

func (p *progress) show() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
	if p.busy > 0 {
		p.shown, _ = fmt.Fprintf(p.screen, "%d done, working on %d, %v", p.finished, p.busy, time.Since(p.began).Truncate(time.Second))
	}
}

// erase uses spaces, since older Windows consoles know no escape sequences.
func (p *progress) erase() {
	if p.shown > 0 {
		fmt.Fprint(p.screen, "\r"+strings.Repeat(" ", p.shown)+"\r")
		p.shown = 0
	}
}

// aside takes the line away while something else is written.
func (p *progress) aside(write func() error) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
	return write()
}

func (p *progress) stop() {
	p.done <- struct{}{}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
}
