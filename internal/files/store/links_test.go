package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"harpan/game"
)

// drive is a folder that files are linked into, and that can be taken away.
type drive struct {
	folder string
	links  []string
}

func linkIntoDrive(t *testing.T, paths ...string) drive {
	v := drive{t.TempDir(), paths}
	for _, path := range paths {
		target := filepath.Join(v.folder, filepath.Base(path))
		check(os.Rename(path, target))
		linkErr := os.Symlink(target, path)
		if _, err := os.Readlink(path); err != nil {
			t.Skip("no symbolic links here:", linkErr, err)
		}
	}
	return v
}

func (v drive) unmount() { check(os.Rename(v.folder, v.folder+"-away")) }
func (v drive) mount()   { check(os.Rename(v.folder+"-away", v.folder)) }

func TestGamesWaitWhileALinksTargetIsAway(t *testing.T) {
	for name, linked := range map[string]func(*device) []string{
		"the files":  func(d *device) []string { return []string{d.historyPath(), d.preferencesPath()} },
		"the folder": func(d *device) []string { return []string{d.Config} },
	} {
		t.Run(name, func(t *testing.T) {
			d := newWindowDevice(t)
			d.play(easyGame(0, 11))
			writeFile(d.preferencesPath(), "draw = 1\n")
			v := linkIntoDrive(t, linked(d)...)
			v.unmount()

			s := d.start()
			eventually(t, "the player is told before playing", func() bool { return len(d.kinds()) > 0 })
			s.Finish(ended(onDeal(1)), fresh(2))
			eventually(t, "the game waits", func() bool { return s.Backlog().Games == 1 })
			if s.FirstStart() || s.Backlog().Why.Cause != LinkAway || s.Flush() != (Unsaved{}) {
				t.Errorf("the backlog is %+v, and %+v is unsaved", s.Backlog(), s.Unsaved())
			}
			if got := must(newDevice(t).start().Import(strings.NewReader(rescued(s)))); got != (Imported{Added: 1}) {
				t.Errorf("an export meanwhile holds %+v", got)
			}
			_ = s.Close()
			d.wantTold(CannotSave)

			s = d.start()
			s.ChangePreferences(func(p *Preferences) { p.Sound = false })
			eventually(t, "the player is told", func() bool { return len(d.kinds()) > 0 })
			v.mount()
			eventually(t, "the game is booked", func() bool { return s.unbooked().Empty() })
			s = d.restart(s)
			wantCounted(t, s, 2, 3-52)
			if p := s.Preferences(); p.Draw != game.DrawOne || p.Sound {
				t.Errorf("the preferences are %+v", p)
			}
			for _, link := range v.links {
				must(os.Readlink(link))
			}
		})
	}
}

func TestBankComesBackWithTheDrive(t *testing.T) {
	d := newWindowDevice(t)
	d.play(easyGame(0, 11))
	v := linkIntoDrive(t, d.historyPath())
	v.unmount()
	s := d.start()
	eventually(t, "the player is told", func() bool { return len(d.kinds()) > 0 })
	v.mount()
	eventually(t, "the player is told again", func() bool { return len(d.kinds()) > 1 })
	d.wantTold(CannotSave, SavingAgain)
	if s.Bank() != 3 {
		t.Errorf("the bank is %d", s.Bank())
	}
}

func TestDriveThatGoesDuringPlayTakesNoGames(t *testing.T) {
	d := newWindowDevice(t)
	d.play(easyGame(0, 52))
	v := linkIntoDrive(t, d.historyPath(), d.gamePath())
	s := d.start()
	wantCounted(t, s, 1, 208)
	v.unmount()
	s.Refresh()
	s.Finish(ended(onDeal(1)), fresh(2))
	if unsaved := s.Flush(); s.Bank() != 208-52 || unsaved != (Unsaved{Games: 1}) {
		t.Errorf("the bank is %d, and %+v is unsaved", s.Bank(), unsaved)
	}
	d.wantTold(CannotSave)
	v.mount()
	wantCounted(t, d.restart(s), 2, 208-52)
}

func TestConflictCopyIsFoundBesideTheLinksTarget(t *testing.T) {
	d := newWindowDevice(t)
	d.play(onDeal(1))
	writeFile(filepath.Join(linkIntoDrive(t, d.historyPath()).folder, "history (1).txt"), historyOf(t, onDeal(2)))
	d.start().Refresh()
	d.wantTold(ConflictCopy)
}

func TestWriteProtectedPreferencesAreLeftAlone(t *testing.T) {
	const text = "draw = 1\n"
	d := newWindowDevice(t)
	writeFile(d.preferencesPath(), text)
	check(os.Chmod(d.preferencesPath(), 0o444))
	s := d.start()
	s.ChangePreferences(func(p *Preferences) { p.WindowWidth, p.WindowHeight = 800, 600 })
	check(s.preferencesSaver.now())
	d.wantTold()

	s.ChangePreferences(func(p *Preferences) { p.Sound = false })
	finish(s, onDeal(1))
	if err := s.Close(); CauseOf(err) != NotAllowed || readFile(d.preferencesPath()) != text || s.Preferences().Sound {
		t.Errorf("closing gave %v, and the file holds %q", err, readFile(d.preferencesPath()))
	}
	d.wantTold(PreferencesProtected)
}

func skipUnlessModesHold(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("modes do not stop root, nor anyone on Windows")
	}
}

func TestWriteProtectedHistoryIsLeftAlone(t *testing.T) {
	skipUnlessModesHold(t)
	d := newWindowDevice(t)
	d.play(onDeal(1))
	check(os.Chmod(d.historyPath(), 0o444))
	s, before := d.start(), readFile(d.historyPath())
	_, importErr := s.Import(strings.NewReader(historyOf(t, onDeal(2))))
	s.Finish(ended(onDeal(3)), fresh(4))
	if CauseOf(importErr) != NotAllowed || CauseOf(s.Close()) != NotAllowed || readFile(d.historyPath()) != before {
		t.Errorf("the import gave %v", importErr)
	}
}

func TestLocksOfAnotherUserAreNamed(t *testing.T) {
	skipUnlessModesHold(t)
	d := newWindowDevice(t)
	d.play(onDeal(1))
	locks := []string{filepath.Join(d.Config, ".history.txt.lock"), filepath.Join(d.State, ".game.harpan.lock")}
	check(errors.Join(os.Chmod(locks[0], 0), os.Chmod(locks[1], 0)))
	s := d.start()
	s.Finish(ended(onDeal(2)), fresh(3))
	if unsaved := s.Flush(); unsaved.Games != 1 || d.notices()[0].Unopenable != strings.Join(locks, "\n") {
		t.Errorf("%+v is unsaved; told %+v", unsaved, d.notices())
	}
	check(errors.Join(os.Remove(locks[0]), os.Remove(locks[1])))
	wantCounted(t, d.restart(s), 2, -104)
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
