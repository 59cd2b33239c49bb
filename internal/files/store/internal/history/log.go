// Package history keeps finished games and resets in one text file, to which
// running copies take turns to add. docs/files.md describes the format.
package history

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"

	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
)

// Log is a history file. Its methods wait for the disk, and may be called from any goroutine.
type Log struct {
	Disk disk.Disk
	Path string
	// Changed is called whenever the index is brought up to date. It must not keep the index.
	Changed func(*Index)
	// Replaced is called before Changed when the file has been read anew, with the games that it no longer has.
	// They are all of them, if counted is true, and else those that were last in the file.
	Replaced func(gone []*Game, counted bool)
	// Damaged is called with a damaged file and the place where it is kept.
	Damaged func(path, keptAt string)

	mu    sync.Mutex
	index *Index // nil until the file is read
	// known is what the file was last found to hold: an index, or the games of a tail.
	known *Index
	file  *os.File
	seen  snapshot
	// flaw is why the file must be written anew before anything is added to it.
	flaw flaw
}

type flaw uint8

const (
	sound   flaw = iota
	missing      // there is no file yet
	resaved      // an editor changed its encoding or its last line break
	damaged
)

// snapshot tells whether a file has changed, and whether it only grew.
type snapshot struct {
	info  fs.FileInfo
	stamp disk.Stamp
	end   []byte
}

func endOf(f *os.File, size int64) []byte {
	end := make([]byte, min(size, 4<<10))
	n, _ := f.ReadAt(end, size-int64(len(end))) // a short end just compares unequal
	return end[:n]
}

// View calls look with the index, which it must not keep. It works in a read-only folder too.
func (l *Log) View(look func(*Index) error) error {
	return l.withFile(func(error) error { return look(l.index) })
}

// CatchUp reads the history again if it has been read in full, and has changed since.
func (l *Log) CatchUp() {
	l.mu.Lock()
	stale := l.index != nil && l.seen.stamp != disk.StampOf(l.Path)
	l.mu.Unlock()
	if stale {
		_ = l.Read() // whatever needs the history meets the same error
	}
}

// Read brings the index up to date.
func (l *Log) Read() error { return l.View(func(*Index) error { return nil }) }

// change calls write when the file is sound or missing, and then reads what was written.
func (l *Log) change(write func() error) error {
	return l.withFile(func(unwritable error) error {
		if unwritable != nil {
			return unwritable
		}
		if err := write(); err != nil {
			return err
		}
		return l.load()
	})
}

// withFile calls use with the lock held, the file open and the index up to date.
// It tells use why the file cannot be written, if it cannot.
func (l *Log) withFile(use func(unwritable error) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	unlock, unwritable := disk.Lock(l.Path)
	if errors.Is(unwritable, disk.ErrBusy) {
		return unwritable
	} else if unwritable == nil {
		defer unlock()
	}
	defer l.closeFile()
	if err := l.load(); err != nil {
		return err
	}
	if l.flaw > missing {
		var err error
		if unwritable, err = l.repair(unwritable); err != nil {
			return err
		}
	}
	return use(unwritable)
}

// repair sets a damaged file aside and writes what could be read in its place.
// If that cannot be done, the index still has all of it.
func (l *Log) repair(unwritable error) (stillUnwritable, err error) {
	wasDamaged, keptAt := l.flaw == damaged, l.Path
	if wasDamaged && unwritable == nil {
		var aside string
		aside, unwritable = l.Disk.SetAside(l.Path)
		if unwritable == nil {
			keptAt = aside
		}
	}
	if unwritable == nil {
		unwritable = l.rewrite(l.index)
	}
	if wasDamaged {
		l.Damaged(l.Path, keptAt)
	}
	return unwritable, l.load()
}

// rewrite replaces the file with an index.
func (l *Log) rewrite(x *Index) error {
	err := l.Disk.Replace(l.Path, func(w io.Writer) error {
		defer l.closeFile() // Windows cannot replace an open file
		return x.write(w, l.file)
	})
	if err == nil {
		l.index = nil
	}
	return err
}

func (l *Log) closeFile() {
	if l.file != nil {
		_ = l.file.Close() // it was only read
		l.file = nil
	}
}

// load opens the file and reads what is new in it.
func (l *Log) load() (err error) {
	l.closeFile()
	var info fs.FileInfo
	switch l.file, info, err = disk.Open(l.Path, MaxSize); {
	case disk.IsAbsent(err):
		l.index, l.flaw, l.seen, err = newIndex(0), missing, snapshot{}, nil
	case err == nil:
		err = l.read(info)
	}
	if err != nil {
		l.index = nil
		return err
	}
	if l.known != nil && l.known != l.index {
		l.Replaced(l.index.lacking(l.known), !l.known.partial)
	}
	l.known = l.index
	l.Changed(l.index)
	return nil
}

func (l *Log) read(info fs.FileInfo) error {
	old := l.seen.info
	same := l.index != nil && old != nil && os.SameFile(old, info) && bytes.Equal(l.seen.end, endOf(l.file, old.Size()))
	if same && old.Size() == info.Size() && old.ModTime().Equal(info.ModTime()) {
		return nil
	}
	l.seen = snapshot{info, disk.StampFrom(info), endOf(l.file, info.Size())}
	if same && l.flaw == sound && old.Size() < info.Size() {
		return l.readLines(newReader(io.NewSectionReader(l.file, old.Size(), info.Size()-old.Size()), old.Size()), true)
	}

	l.index, l.flaw = newIndex(info.Size()), sound
	var first [1]byte
	_, _ = l.file.ReadAt(first[:], 0) // the reader meets any error again
	// After a byte-order mark, the text's offsets are not the file's.
	plain := first[0] < 0x80
	r := newReader(record.Decode(io.NewSectionReader(l.file, 0, info.Size())), 0)
	if err := r.heading(); errors.Is(err, ErrNoHistory) {
		r.damagedLines++
	} else if err != nil {
		return err
	}
	return l.readLines(r, plain)
}

func (l *Log) readLines(r *reader, trueOffsets bool) error {
	err := r.each(func(next line) {
		if !trueOffsets {
			next.offset = -1
		}
		l.index.add(next)
	})
	switch {
	case r.damagedLines > 0 || r.balance == nil || *r.balance != l.index.bank:
		l.flaw = damaged
	case r.unended || !trueOffsets:
		l.flaw = resaved
	}
	return err
}
