package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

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
