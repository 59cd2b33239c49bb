package progress

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"harpan/game"
	"harpan/internal/engine/coach"
)

// report is what is kept of a judgement. Game comes first, so that a line can be passed over unparsed.
type report struct {
	Game     game.ID        `json:"game"`
	Version  string         `json:"version"`
	Accuracy coach.Accuracy `json:"accuracy"`
	Mistakes []mistake      `json:"mistakes,omitempty"`
}

type mistake struct {
	At     int          `json:"at"`
	Better string       `json:"better"`
	Cost   coach.Amount `json:"cost"`
	coach.Reason
}

// cache is a file with a report to a line, which is only ever added to, so that several running
// copies can share it. It may be deleted or damaged: what cannot be read was never there.
type cache struct {
	path string

	mu      sync.Mutex
	unsaved []report // what the disk would not take lasts for this run
}

func (c *cache) add(r report) {
	c.mu.Lock()
	defer c.mu.Unlock()
	err := c.write(r)
	if err != nil {
		c.unsaved = append(c.unsaved, r)
	}
}

func (c *cache) write(r report) error {
	line, err := json.Marshal(r)
	err = errors.Join(err, os.MkdirAll(filepath.Dir(c.path), 0o700))
	if err != nil {
		return err
	}
	f, err := os.OpenFile(c.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if endsMidLine(f) {
		line = append([]byte{'\n'}, line...)
	}
	_, err = f.Write(append(line, '\n'))
	return errors.Join(err, f.Close())
}

func endsMidLine(f *os.File) bool {
	info, err := f.Stat()
	if err != nil || info.Size() == 0 {
		return false
	}
	var last [1]byte
	_, err = f.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}

// find returns the reports that today's coach has made of some games. Its memory does not grow with the file.
func (c *cache) find(games map[game.ID]game.Rules) map[game.ID]*report {
	c.mu.Lock()
	defer c.mu.Unlock()
	found, versions := map[game.ID]*report{}, map[game.Rules]string{}
	for _, rules := range games {
		if versions[rules] == "" {
			versions[rules] = coach.Version(rules)
		}
	}
	take := func(r report) {
		if rules, wanted := games[r.Game]; wanted && r.Version == versions[rules] && r.Accuracy.Possible() {
			found[r.Game] = &r
		}
	}
	for line := range c.lines {
		id, _, _ := bytes.Cut(bytes.TrimPrefix(line, []byte(`{"game":"`)), []byte(`"`))
		if _, wanted := games[game.ID(id)]; !wanted {
			continue
		}
		var r report
		if err := json.Unmarshal(line, &r); err == nil {
			take(r)
		}
	}
	for _, r := range c.unsaved {
		take(r)
	}
	return found
}

// lines yields the file's lines, each valid until the next.
func (c *cache) lines(yield func([]byte) bool) {
	const longestLine = 1 << 16
	f, err := os.Open(c.path)
	if err != nil {
		return
	}
	defer f.Close()
	for lines := bufio.NewReaderSize(f, longestLine); err == nil || errors.Is(err, bufio.ErrBufferFull); {
		var line []byte
		line, err = lines.ReadSlice('\n')
		if !yield(line) {
			return
		}
	}
}
