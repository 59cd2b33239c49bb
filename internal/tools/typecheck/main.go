// Command typecheck type-checks the program for other platforms, without the C
// toolchains that go vet would need for Fyne.
//
//	go run ./internal/tools/typecheck android/arm64 ios/arm64
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: typecheck GOOS/GOARCH...")
	}
	for _, platform := range os.Args[1:] {
		goos, goarch, _ := strings.Cut(platform, "/")
		if err := checkPlatform(goos, goarch); err != nil {
			log.Fatalf("%s: %v", platform, err)
		}
		fmt.Println("ok", platform)
	}
}

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

type checker struct {
	files   *token.FileSet
	sizes   types.Sizes
	checked map[string]*types.Package
}

func checkPlatform(goos, goarch string) error {
	var tags string
	if goos == "android" {
		tags = "accessibility" // as it is packaged
	}
	list := exec.Command("go", "list", "-deps", "-json", "-tags", tags, ".")
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return err
	}
	c := checker{token.NewFileSet(), types.SizesFor("gc", goarch), map[string]*types.Package{"unsafe": types.Unsafe}}
	// Each package is listed after those that it imports.
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var p listed
		if err := packages.Decode(&p); err != nil {
			return err
		}
		if c.checked[p.ImportPath] != nil {
			continue
		}
		if err := c.check(p); err != nil {
			return err
		}
	}
	return nil
}

// check reports faults in our own packages only: in others, what comes from C has no type.
func (c checker) check(p listed) error {
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	var faults []error
	config := types.Config{
		FakeImportC: true, IgnoreFuncBodies: !p.Module.Main, Sizes: c.sizes,
		Importer: importer{c.checked, p.ImportMap},
		Error:    func(err error) { faults = append(faults, err) },
	}
	c.checked[p.ImportPath], _ = config.Check(p.ImportPath, c.files, files, nil) // its error is among the faults
	if !p.Module.Main {
		return nil
	}
	return errors.Join(faults...)
}

type importer struct {
	checked  map[string]*types.Package
	vendored map[string]string
}

// Import returns a package that has been checked.
func (i importer) Import(path string) (*types.Package, error) {
	if p := i.checked[cmp.Or(i.vendored[path], path)]; p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%s was not listed", path)
}
