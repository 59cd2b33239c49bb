package history

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Whatever is read of a text must make a sound history that says the same.
func FuzzExport(f *testing.F) {
	for _, pattern := range []string{"../../testdata/exports/*", "../../../../../settings/testdata/history-*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(string(text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := ReadExport(strings.NewReader(text))
		if err != nil {
			return
		}
		var written strings.Builder
		if err := first.index.write(&written, nil); err != nil {
			t.Fatal(err)
		}
		again, err := ReadExport(strings.NewReader(written.String()))
		if err != nil {
			t.Fatal(err)
		}
		if _, e := again.to(first.index); e.Changes || e.Damaged > 0 || again.index.Standing() != e.Before || e.Skipped != len(first.index.games) {
			t.Errorf("written and read again it does %+v", e)
		}
	})
}
