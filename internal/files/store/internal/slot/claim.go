package slot

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
)

// maxSlots is how many copies can run at once.
const maxSlots = 100

// Slot is this copy's place for its game. Its methods are for one goroutine at a time.
type Slot struct {
	Disk   disk.Disk
	Folder string
	// Damaged is called with a damaged file and the place where it is kept.
	Damaged func(path, keptAt string)
	// Skipped is called for a file that cannot be read and is left as it is.
	Skipped func(path string, err error)

	own *file
}

// Claim picks a slot that no running copy has, and returns its games with the
// finished games of all other free slots.
func (s *Slot) Claim() Games {
	free := s.freeSlots()
	if len(free) == 0 {
		return Games{}
	}
	s.own = slices.MinFunc(free, byUrgency)
	games := s.own.Games
	donors := slices.DeleteFunc(slices.Clone(free), func(f *file) bool { return f == s.own || len(f.Finished) == 0 })
	for _, f := range donors {
		games.Finished = append(games.Finished, f.Finished...)
	}
	// The finished games leave their slots only when this one has them.
	if len(donors) > 0 && s.own.unlock != nil && s.write(s.own, games) == nil {
		for _, f := range donors {
			_ = s.write(f, Games{Current: f.Current}) // the history takes a game only once
		}
	}
	for _, f := range free {
		if f != s.own {
			f.release()
		}
	}
	return games
}

// byUrgency puts a game that is under way first, so that one left by a second
// copy comes back as soon as the first slot has none, and then the latest deal.
func byUrgency(a, b *file) int {
	underWay := func(f *file) bool { return f.Current != nil && !f.Current.Started.IsZero() }
	switch {
	case underWay(a) && underWay(b):
		return 0
	case underWay(a):
		return -1
	case underWay(b):
		return 1
	default:
		return b.modified.Compare(a.modified)
	}
}

// freeSlots locks and reads the slots that have a file and no owner.
func (s *Slot) freeSlots() []*file {
	var free []*file
	for _, number := range s.numbersInUse() {
		f := &file{path: pathOf(s.Folder, number)}
		var err error
		if f.unlock, err = disk.TryLock(f.path); errors.Is(err, disk.ErrBusy) {
			continue
		}
		if err := f.read(); err != nil {
			s.Skipped(f.path, err)
			f.release()
			continue
		}
		if f.damaged && (f.unlock == nil || s.write(f, f.Games) != nil) {
			s.Damaged(f.path, f.path)
		}
		free = append(free, f)
	}
	return free
}

// FirstPath returns the file of the first slot.
func (s *Slot) FirstPath() string { return pathOf(s.Folder, 1) }

// Any reports whether there is a slot's file in the folder.
func (s *Slot) Any() bool { return len(s.numbersInUse()) > 0 }

func (s *Slot) numbersInUse() []int {
	entries, _ := os.ReadDir(s.Folder) // no folder, no games
	var numbers []int
	for _, entry := range entries {
		stem, isGame := strings.CutSuffix(entry.Name(), record.Extension)
		if stem == "game" {
			stem = "game-1"
		}
		digits, isSlot := strings.CutPrefix(stem, "game-")
		if number, err := strconv.Atoi(digits); isGame && isSlot && err == nil && number >= 1 && number <= maxSlots {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func (s *Slot) write(f *file, games Games) error {
	aside, err := f.write(s.Disk, games)
	if aside != "" && err == nil {
		s.Damaged(f.path, aside)
	}
	return err
}

// Save writes the games, to an unused slot if this copy has none yet.
func (s *Slot) Save(games Games) error {
	if s.own == nil || s.own.unlock == nil {
		if err := s.lock(); err != nil {
			return err
		}
	}
	return s.write(s.own, games)
}

// lock takes the slot that was read without its lock, unless another copy has
// used it since, or else the first slot that has no file.
func (s *Slot) lock() error {
	var candidates []*file
	if s.own != nil {
		candidates = append(candidates, s.own)
	}
	for number := 1; number <= maxSlots; number++ {
		candidates = append(candidates, &file{path: pathOf(s.Folder, number)})
	}
	for _, f := range candidates {
		var err error
		if f.unlock, err = disk.TryLock(f.path); errors.Is(err, disk.ErrBusy) {
			continue
		} else if err != nil {
			return err
		}
		if modifiedAt(f.path).Equal(f.modified) {
			s.own = f
			return nil
		}
		f.release()
	}
	return disk.ErrBusy
}

// Release lets another copy have the slot.
func (s *Slot) Release() {
	if s.own != nil {
		s.own.release()
	}
}
