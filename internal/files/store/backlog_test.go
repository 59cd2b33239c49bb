package store

import (
	"strings"
	"sync/atomic"
	"testing"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
)

func rescued(s *Store) string {
	var text strings.Builder
	check(s.Rescue(&text))
	return text.String()
}

func TestWhatQuittingWouldLoseIsCounted(t *testing.T) {
	d := newWindowDevice(t)
	full := d.breakable("write")
	s := d.start()
	var watched atomic.Int64
	s.WatchBacklog(func() { watched.Store(int64(s.Backlog().Games)) })
	for n := range game.DealNumber(10) {
		if n == 5 {
			check(s.historySaver.now())
			full.Store(true)
		}
		s.Finish(ended(onDeal(1+n)), fresh(20))
	}
	s.Save(onDeal(21))
	s.AddTries(someTries()...)
	if unsaved := s.Flush(); unsaved != (Unsaved{Games: 5, Tries: 2, Moves: true}) || s.Backlog().Why.Cause != DiskFull {
		t.Errorf("%+v is unsaved, and the backlog is %+v", unsaved, s.Backlog())
	}
	eventually(t, "the watcher knows", func() bool { return watched.Load() == 5 })
	if got := must(newDevice(t).start().Import(strings.NewReader(rescued(s)))); got != (Imported{Added: 10}) {
		t.Errorf("an export meanwhile holds %+v", got)
	}

	full.Store(false)
	if unsaved := s.Flush(); unsaved != (Unsaved{}) {
		t.Errorf("with room on the disk, %+v is unsaved", unsaved)
	}
	eventually(t, "the backlog is gone", func() bool { return watched.Load() == 0 && s.Backlog() == Backlog{} })
}

func TestGamesThatWaitForANewerVersionAreABacklog(t *testing.T) {
	d := newWindowDevice(t)
	writeFile(d.historyPath(), "Harpan history, format 2\n")
	s := d.start()
	s.Finish(ended(onDeal(1)), fresh(2))
	eventually(t, "the game waits", func() bool { return s.Backlog().Games == 1 })
	if s.Backlog().Why.Cause != NewerVersion || s.Flush() != (Unsaved{}) {
		t.Errorf("the backlog is %+v", s.Backlog())
	}
}

func TestDealCountsOnceThoughTheHistoryWasBusy(t *testing.T) {
	for name, c := range map[string]struct {
		before  func(*Store)
		counted int
	}{
		"counted":      {func(s *Store) { finish(s, onDeal(1)) }, 1},
		"waiting":      {func(s *Store) { s.Finish(ended(onDeal(1)), fresh(2)) }, 1},
		"seen through": {func(s *Store) { s.MarkSeen(onDeal(1).Deal) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			d, second := newWindowDevice(t), onDeal(1)
			s := d.start()
			c.before(s)
			unlock := must(disk.Lock(d.historyPath()))
			s.Save(second)
			s.Finish(ended(second), fresh(2))
			unlock()
			check(s.historySaver.now())
			wantCounted(t, s, c.counted, Kronor(-52*c.counted))
			d.wantTold(BecamePractice)
		})
	}
}
