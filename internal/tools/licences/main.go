// Command licences prints the full licence texts of all that is built into
// Harpan, gathered from the module cache.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"harpan/internal/about"
)

var licenceFile = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE)`)

func main() {
	log.SetFlags(0)
	text, err := gather()
	if err != nil {
		log.Fatal("licences: ", err)
	}
	fmt.Print(text)
}

func gather() (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "Harpan includes the following. Their licences come after the list.\n\n%s\n", about.Licences())
	download := exec.Command("go", append([]string{"mod", "download", "-json"}, about.Modules()...)...)
	download.Stderr = os.Stderr
	listing, err := download.Output()
	if err != nil {
		return "", err
	}
	for modules := json.NewDecoder(bytes.NewReader(listing)); modules.More(); {
		var m struct{ Path, Version, Dir string }
		if err := modules.Decode(&m); err != nil {
			return "", err
		}
		name := m.Path + " " + m.Version
		if m.Path == "golang.org/x/sys" {
			// Linux distributions move Go's own copy of this licence out of GOROOT.
			name = "Go, and " + name
		}
		if err := addLicences(&text, name, os.DirFS(m.Dir)); err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
	}
	return text.String(), nil
}

// addLicences adds every licence file in a module, since fonts and C libraries have theirs in subfolders.
func addLicences(text *strings.Builder, name string, module fs.FS) error {
	before := text.Len()
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == "cmd"):
			return fs.SkipDir
		case entry.IsDir() || !licenceFile.MatchString(entry.Name()):
			return nil
		}
		licence, err := fs.ReadFile(module, path)
		fmt.Fprintf(text, "\n\n==== %s: %s ====\n\n%s", name, path, licence)
		return err
	})
	if err == nil && text.Len() == before {
		return errors.New("it has no licence file")
	}
	return err
}
