package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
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

func TestLinkedSlotStaysWhenItHasNoGame(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	s.Save(easyGame(0, 11))
	check(s.Close())
	linkIntoDrive(t, d.gamePath())

	s = d.start()
	current, _ := s.Current()
	s.Finish(ended(current), game.Record{})
	s = d.restart(s)
	if _, goesOn := s.Current(); goesOn || !disk.IsLink(d.gamePath()) {
		t.Errorf("the finished game goes on: %v; the link is kept: %v", goesOn, disk.IsLink(d.gamePath()))
	}
	wantCounted(t, s, 1, 3)
}

func TestConflictCopyIsFoundBesideTheLinksTarget(t *testing.T) {
	d := newWindowDevice(t)
	d.play(onDeal(1))
	writeFile(filepath.Join(linkIntoDrive(t, d.historyPath()).folder, "history (1).txt"), historyOf(t, onDeal(2)))
	d.start().Refresh()
	d.wantTold(ConflictCopy)
}
