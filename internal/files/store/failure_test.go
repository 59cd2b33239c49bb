package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
)

var errFull = syscall.ENOSPC

// faulty fails a write half-way, and a sync or a close after the data is written.
type faulty struct {
	disk.File
	fault func(call string) error
}

func (f faulty) Write(p []byte) (int, error) {
	if err := f.fault("write"); err != nil {
		n, _ := f.File.Write(p[:len(p)/2])
		return n, err
	}
	return f.File.Write(p)
}

func (f faulty) Sync() error  { return f.fault("sync") }
func (f faulty) Close() error { return errors.Join(f.File.Close(), f.fault("close")) }

// inject lets fault fail any call that changes a file.
func (d *device) inject(fault func(call string) error) {
	sound := disk.Real()
	d.disk.OpenFile = func(path string, flag int, mode os.FileMode) (disk.File, error) {
		if err := fault("open"); err != nil {
			return nil, err
		}
		f, err := sound.OpenFile(path, flag, mode)
		return faulty{f, fault}, err
	}
	d.disk.Rename = func(from, to string) error {
		if err := fault("rename"); err != nil {
			return err
		}
		return sound.Rename(from, to)
	}
}

// breakable returns the switch that makes one kind of call fail.
func (d *device) breakable(failing string) *atomic.Bool {
	var broken atomic.Bool
	d.inject(func(call string) error {
		if call == failing && broken.Load() {
			return errFull
		}
		return nil
	})
	return &broken
}

// asIfKilled returns a device with the files as they are now.
func (d *device) asIfKilled() *device {
	other := newDevice(d.t)
	check(os.CopyFS(filepath.Dir(other.Config), os.DirFS(filepath.Dir(d.Config))))
	return other
}

func TestGameGoesOnAndIsSavedWhenItCan(t *testing.T) {
	for _, call := range []string{"open", "write", "sync", "close", "rename"} {
		t.Run(call, func(t *testing.T) {
			d := newDevice(t)
			broken := d.breakable(call)
			d.play(easyGame(0, 52))
			s, next := d.start(), easyGame(2, 4)
			broken.Store(true)
			_, p := samplePreferences()
			s.SetPreferences(p)
			s.Finish(ended(easyGame(1, 11)), next)
			eventually(t, "the player is told", func() bool { return len(d.kinds()) > 0 })
			wantCurrent(t, s, next)
			wantCounted(t, s, 2, 211)
			if got := must(newDevice(t).start().Import(strings.NewReader(exported(s)))); got != (Imported{Added: 2}) {
				t.Errorf("an export meanwhile holds %+v", got)
			}
			wantCounted(t, s, 2, 211)
			if _, err := s.ResetBank(); !errors.Is(err, errFull) {
				t.Errorf("a reset without a backup gave %v", err)
			}

			broken.Store(false)
			eventually(t, "all is saved", func() bool { return len(d.kinds()) > 1 && len(s.unbooked().Games) == 0 })
			s = d.restart(s)
			wantCurrent(t, s, next)
			wantCounted(t, s, 2, 211)
			if s.Preferences() != p {
				t.Errorf("got %+v", s.Preferences())
			}
			d.wantTold()
		})
	}
}

func TestFailureAndRecoveryAreToldOnce(t *testing.T) {
	d := newDevice(t)
	broken := d.breakable("write")
	broken.Store(true)
	s, r := d.start(), easyGame(0, 1)
	for range 5 {
		s.Save(r)
		_ = s.gameSaver.now()
	}
	broken.Store(false)
	eventually(t, "it saves again by itself", func() bool { return len(d.kinds()) > 1 })
	d.wantTold(CannotSave, SavingAgain)
	if readFile(d.gamePath()) != record.Format(r) || !strings.Contains(d.notices()[0].Detail, errFull.Error()) {
		t.Errorf("told %+v", d.notices())
	}
}

// The disk fails for good at each call in turn, as it would look after a power cut there.
func TestEveryPointOfFailure(t *testing.T) {
	first, second, third := easyGame(0, 52), easyGame(1, 11), easyGame(2, 4)
	before := newDevice(t)
	before.play(first)
	writeFile(before.gamePath(), record.Format(second))
	for allowed := int32(0); ; allowed++ {
		d := before.asIfKilled()
		var calls atomic.Int32
		d.inject(func(string) error {
			if calls.Add(1) > allowed {
				return errFull
			}
			return nil
		})
		s := d.start()
		s.Finish(ended(second), third)
		err := s.Close()

		after := d.asIfKilled()
		s = after.start()
		if r, _ := s.Current(); r.ID == second.ID && err != nil {
			wantCounted(t, s, 1, 208)
		} else {
			wantCurrent(t, s, third)
			wantCounted(t, s, 2, 211)
		}
		after.wantTold()
		if err == nil {
			return
		}
	}
}

func TestFoldersThatCannotBeMade(t *testing.T) {
	d := newDevice(t)
	writeFile(d.Config, "in the way")
	writeFile(d.State, "in the way")
	s, next := d.start(), fresh(2)
	s.Finish(ended(easyGame(0, 52)), next)
	eventually(t, "the player is told", func() bool { return len(d.kinds()) > 0 })
	wantCounted(t, s, 1, 208)
	d.wantTold(CannotSave)
	check(errors.Join(os.Remove(d.Config), os.Remove(d.State)))
	s = d.restart(s)
	wantCurrent(t, s, next)
	wantCounted(t, s, 1, 208)
}

func TestReadOnlyFoldersAreRead(t *testing.T) {
	skipUnlessModesHold(t)
	d, r := newDevice(t), easyGame(9, 2)
	writeFile(d.historyPath(), readFile(samples+"history-1.txt")+"damage")
	writeFile(d.gamePath(), record.Format(r))
	setMode := func(mode os.FileMode) { check(errors.Join(os.Chmod(d.Config, mode), os.Chmod(d.State, mode))) }
	setMode(0o500)
	defer setMode(0o700)
	s := d.start()
	wantCurrent(t, s, r)
	wantCounted(t, s, 3, sampleBank)
	s.Finish(ended(r), fresh(1))
	eventually(t, "the player is told", func() bool { return len(d.kinds()) > 1 })
	d.wantTold(FileDamaged, CannotSave)
	setMode(0o700)
	wantCounted(t, d.restart(s), 4, sampleBank-42)
	if games := must(filepath.Glob(filepath.Join(d.State, "game*"))); len(games) != 1 {
		t.Errorf("the state folder has %v", games)
	}
}

func TestMainThreadNeverWaitsForTheDisk(t *testing.T) {
	d, stuck := newDevice(t), make(chan struct{})
	var writing atomic.Bool
	d.inject(func(string) error {
		writing.Store(true)
		<-stuck
		return nil
	})
	s, last := d.start(), easyGame(20, 1)
	for i := range 20 {
		s.Finish(ended(easyGame(i, 11)), fresh(1))
		s.SetPreferences(s.Preferences())
		eventually(t, "a write hangs", writing.Load)
	}
	s.Save(last)
	wantCurrent(t, s, last)
	if s.Bank() != 60 {
		t.Errorf("the bank is %d", s.Bank())
	}
	close(stuck)
	wantCounted(t, d.restart(s), 20, 60)
}

func TestLeftoversOfKillsAreRemoved(t *testing.T) {
	d, chosen := newDevice(t), t.TempDir()
	backup := must(d.start().ResetBank())
	leftovers := []string{
		filepath.Join(d.Config, "backups", ".history-before-import-2026-01-02-030405.txt.new"),
		filepath.Join(d.Config, ".history.txt.new"), filepath.Join(chosen, ".harpan-OLD.new"),
	}
	underWay := filepath.Join(chosen, ".harpan-RECENT.new")
	for _, path := range append(leftovers, underWay) {
		writeFile(path, "half")
	}
	check(os.Chtimes(leftovers[2], time.Time{}, time.Now().AddDate(0, 0, -2)))
	check(errors.Join(d.start().Close(), SaveFile(filepath.Join(chosen, "export.txt"), writing("all"))))
	for _, path := range leftovers {
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s is still there", path)
		}
	}
	must(os.Stat(backup))
	must(os.Stat(underWay))
}
