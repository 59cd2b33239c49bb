package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

// A drive may go between any two calls to the system, so this one comes and goes all the time.
func TestLinkOutlastsADriveThatComesAndGoes(t *testing.T) {
	unsynced := Real()
	unsynced.OpenFile = func(path string, flag int, mode os.FileMode) (File, error) {
		f, err := Real().OpenFile(path, flag, mode)
		return neverSynced{f}, err
	}
	for name, use := range map[string]func(path string) error{
		"replace": func(path string) error { return unsynced.WriteText(path, "new") },
		"save as": func(path string) error { return unsynced.SaveAs(path, func(io.Writer) error { return nil }) },
		"append":  func(path string) error { return unsynced.Append(path, 0, "more") },
		"read": func(path string) error {
			_, err := ReadText(path, 1<<10)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			link := linkIntoRestlessDrive(t)
			for range 2000 {
				if err := use(link); IsAbsent(err) {
					t.Fatalf("the file is taken to be missing: %v", err)
				}
				if !IsLink(link) {
					t.Fatal("the link was replaced")
				}
			}
		})
	}
}

type neverSynced struct{ File }

func (neverSynced) Sync() error { return nil }

// linkIntoRestlessDrive returns a link to a file whose folder is taken away and put back until the test ends.
func linkIntoRestlessDrive(t *testing.T) string {
	home := t.TempDir()
	drive, link := filepath.Join(home, "drive"), filepath.Join(home, "link.txt")
	target := filepath.Join(drive, "file.txt")
	if err := errors.Join(os.Mkdir(drive, folderMode), os.WriteFile(target, nil, fileMode)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); !IsLink(link) {
		t.Skip("no symbolic links here:", err)
	}
	done := make(chan struct{})
	var moving sync.WaitGroup
	moving.Go(func() {
		for {
			select {
			case <-done:
				return
			default:
			}
			if os.Rename(drive, drive+"-away") != nil {
				continue // Windows moves no folder with an open file
			}
			if err := os.Rename(drive+"-away", drive); err != nil {
				t.Errorf("a folder was made in the drive's place: %v", err)
				return
			}
		}
	})
	t.Cleanup(func() {
		close(done)
		moving.Wait()
	})
	return link
}
