package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnEarlierReleasesFilesAreMovedOnceAndNeverLost(t *testing.T) {
	home := t.TempDir()
	earlier, wanted := filepath.Join(home, "Documents", "fyne"), filepath.Join(home, "Library", "Application Support", "harpan")
	write := func(path string) {
		t.Helper()
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte("games"), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	isIn := func(want string) {
		t.Helper()
		got := moveOnce(earlier, wanted)
		if _, err := os.Stat(filepath.Join(got, "config", "history.txt")); got != want || err != nil {
			t.Fatalf("the files are said to be in %s, want %s (%v)", got, want, err)
		}
	}
	if got := moveOnce(earlier, wanted); got != wanted {
		t.Errorf("a new player's files go to %s", got)
	}
	write(filepath.Join(earlier, "config", "history.txt"))
	obstacle := filepath.Join(home, "Library")
	write(obstacle)
	isIn(earlier)
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	isIn(wanted)
	write(filepath.Join(earlier, "preferences.json")) // Fyne's own
	isIn(wanted)
}
