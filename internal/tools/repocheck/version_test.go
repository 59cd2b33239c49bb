package repocheck_test

import (
	"io/fs"
	"os"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestEveryMentionFollowsFyneAppToml(t *testing.T) {
	repository := os.DirFS(root)
	var app struct {
		Details struct{ ID, Version string }
	}
	if _, err := toml.DecodeFS(repository, "FyneApp.toml", &app); err != nil {
		t.Fatal(err)
	}
	id, version := app.Details.ID, app.Details.Version
	const inProse = `(?i)harpan[-_ ]v?(\d+\.\d+\.\d+)`
	for _, c := range []struct {
		files, pattern, want string
		optional             bool
	}{
		{"packaging/android/AndroidManifest.xml", `package="(.*?)"`, id, false},
		{"packaging/linux/*.metainfo.xml", `<releases>\s*<release version="(.*?)"`, version, false},
		{"packaging/linux/*.metainfo.xml", `<id>(.*?)</id>`, id, false},
		{"packaging/linux/*.desktop", `Icon=(.*)`, id, false},
		{"packaging/linux/*.mime.xml", `<icon name="(.*?)"`, id, false},
		{"*.md", inProse, version, true},
		{"docs/*.md", inProse, version, true},
	} {
		found := mentions(t, repository, c.files, c.pattern)
		if len(found) == 0 && !c.optional {
			t.Errorf("%s has no %s", c.files, c.pattern)
		}
		for _, match := range found {
			if match[1] != c.want {
				t.Errorf("%s has %s, but FyneApp.toml says %s", c.files, match[0], c.want)
			}
		}
	}
}

func mentions(t *testing.T, repository fs.FS, files, pattern string) (found [][]string) {
	t.Helper()
	names, err := fs.Glob(repository, files)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			t.Fatal(err)
		}
		found = append(found, regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)...)
	}
	return found
}
