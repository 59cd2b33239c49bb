// Package slot keeps the game in progress. Each running copy holds the lock of
// one numbered file, so no copy writes another's game.
package slot

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 64 << 20

// Games are what a slot holds. They are saved together, so that ending one game
// and beginning the next is a single step.
type Games struct {
	// Current is nil if there is no game in progress.
	Current *game.Record
	// Finished games wait here until the history has them.
	Finished []game.Record
}

func (g Games) text() string {
	var text strings.Builder
	if g.Current != nil {
		text.WriteString(record.Format(*g.Current))
	}
	for _, r := range g.Finished {
		text.WriteString("\n" + record.Format(r))
	}
	return text.String()
}

func (g *Games) add(r game.Record) {
	if r.Ended.IsZero() && g.Current == nil {
		g.Current = &r
	} else {
		g.Finished = append(g.Finished, r)
	}
}

// file is one slot as it was found.
type file struct {
	Games
	path     string
	unlock   disk.Unlock // nil if the folder cannot be written
	modified time.Time   // zero if there is no file
	damaged  bool
}

func pathOf(folder string, number int) string {
	if number == 1 {
		return filepath.Join(folder, "game"+record.Extension)
	}
	return filepath.Join(folder, fmt.Sprintf("game-%d%s", number, record.Extension))
}

func modifiedAt(path string) time.Time {
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	if link, err := os.Lstat(path); err == nil { // a link whose target is away is no free slot
		return link.ModTime()
	}
	return time.Time{}
}

// read returns an error only for a file that must be left alone.
func (f *file) read() error {
	f.modified = modifiedAt(f.path)
	if f.modified.IsZero() {
		return nil
	}
	text, err := disk.ReadText(f.path, MaxSize)
	if err != nil && !errors.Is(err, record.ErrTooLarge) {
		return err
	}
	records, err := parse(text, f.modified)
	if errors.Is(err, record.ErrNewerVersion) {
		return err
	}
	f.damaged = err != nil
	if f.damaged {
		records = record.Salvage(text)
	}
	for _, r := range records {
		f.add(r)
	}
	return nil
}

// parse accepts only whole, legal games.
func parse(text string, modified time.Time) ([]game.Record, error) {
	records, err := record.ParseGames(text)
	for i, r := range records {
		if _, err := game.Resume(r); err != nil {
			return nil, err
		}
		if r.ID == "" { // the same at each reading, so that a file that cannot be written is not counted twice
			records[i].ID = game.ID(fmt.Sprintf("%.8X", sha256.Sum256(fmt.Append(nil, modified.UnixNano(), record.Format(r)))))
		}
	}
	return records, err
}

// write replaces the file, after setting it aside if it is damaged. It returns where that was.
func (f *file) write(d disk.Disk, games Games) (aside string, err error) {
	if f.damaged {
		if aside, err = d.SetAside(f.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if text := games.text(); text != "" {
		err = d.WriteText(f.path, text)
	} else {
		err = f.remove()
	}
	f.damaged = f.damaged && err != nil
	return aside, err
}

// remove spares the player's link. The games behind it do no harm, since the history takes each only once.
func (f *file) remove() error {
	if disk.IsLink(f.path) {
		return nil
	}
	if err := os.Remove(f.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f *file) release() {
	if f.unlock != nil {
		f.unlock()
		f.unlock = nil
	}
}
