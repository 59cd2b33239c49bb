package progress

import (
	"bufio"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"
)

// journal is a file with a JSON object to a line, which is only ever added to, so that several
// running copies can share it. It may be deleted or damaged: what cannot be read was never there.
type journal[T any] struct {
	path string

	mu      sync.Mutex
	unsaved []T // what the disk would not take lasts for this run
}

func (j *journal[T]) add(entry T) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.write(entry) != nil {
		j.unsaved = append(j.unsaved, entry)
	}
}

func (j *journal[T]) write(entry T) error {
	line, err := json.Marshal(entry)
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(j.path), 0o700)); err != nil {
		return err
	}
	f, err := os.OpenFile(j.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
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

// all yields the entries, oldest first.
func (j *journal[T]) all(yield func(T) bool) {
	const longestLine = 1 << 16
	j.mu.Lock()
	defer j.mu.Unlock()
	if f, err := os.Open(j.path); err == nil {
		defer f.Close()
		for lines := bufio.NewReaderSize(f, longestLine); err == nil || errors.Is(err, bufio.ErrBufferFull); {
			var line []byte
			var entry T
			if line, err = lines.ReadSlice('\n'); json.Unmarshal(line, &entry) == nil && !yield(entry) {
				return
			}
		}
	}
	for _, entry := range j.unsaved {
		if !yield(entry) {
			return
		}
	}
}
