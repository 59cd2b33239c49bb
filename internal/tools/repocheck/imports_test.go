// Package repocheck_test holds what must be true of the repository as a whole.
package repocheck_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../../.."

// layers lists our folders from the bottom up. A package may import only from its own layer and those before it.
var layers = []string{
	"game",
	"internal/files/facts", "internal/zone",
	"internal/engine",
	"internal/files",
	"internal/player",
	"internal",
	"settings",
	"internal/cli",
	"ui",
	"ui/internal/play/seat",
	"ui/internal/play/modes",
	"ui/internal/play/books",
	"ui/internal/pages", "ui/internal/exchange",
	"ui/internal/play/app",
	"ui/internal/window", "ui/internal/e2e", "ui/run.go",
	"main.go",
	"internal/tools",
}

// withoutFyne are the parts of the window that know Fyne not even through others.
var withoutFyne = []string{
	"ui/internal/play", "ui/internal/play/app", "ui/internal/play/books", "ui/internal/play/modes", "ui/internal/play/seat",
	"ui/internal/session", "ui/internal/review", "ui/internal/gesture", "ui/internal/layout",
	"ui/internal/seenstock", "ui/internal/loop", "ui/internal/loop/looptest", "ui/internal/text", "ui/internal/sound", "ui/internal/art",
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// layerOf returns the layer of the nearest listed folder.
func layerOf(file string) int {
	for ; file != "."; file = path.Dir(file) {
		if i := slices.Index(layers, file); i >= 0 {
			return i
		}
	}
	return slices.Index(layers, "main.go")
}

// objection says why a file may not have an import, or is empty.
func objection(file, imported string) string {
	ours, isOurs := strings.CutPrefix(imported, "harpan/")
	host, _, _ := strings.Cut(imported, "/")
	switch {
	case imported == "fyne.io/fyne/v2/app" && file != "main.go":
		return "only main.go starts Fyne's drivers, so that all else tests without a display"
	case host == "fyne.io" && file != "main.go" && !within(file, "ui"):
		return "only main.go and ui/ know Fyne"
	case slices.Contains(withoutFyne, path.Dir(file)) && (host == "fyne.io" || within(ours, "ui") && !slices.Contains(withoutFyne, ours)):
		return "the game's control is tested without a window"
	case strings.HasSuffix(file, "_test.go"):
		return ""
	case within(file, "game") && strings.Contains(host, "."):
		return "game/ needs only the standard library"
	case imported == "harpan/settings":
		return "settings/ is for other programs: ours use internal/files/store"
	case isOurs && layerOf(ours) > layerOf(file):
		return "imports go one way: " + strings.Join(layers, " ← ")
	case isOurs && within(file, "ui") && within(ours, "internal/cli"):
		return "the window and the commands do not know each other"
	default:
		return ""
	}
}

func TestObjections(t *testing.T) {
	for _, c := range []struct {
		file, imported string
		allowed        bool
	}{
		{"main.go", "fyne.io/fyne/v2/app", true},
		{"ui/run.go", "fyne.io/fyne/v2/app", false},
		{"ui/internal/table/table.go", "fyne.io/fyne/v2", true},
		{"ui/internal/play/play.go", "fyne.io/fyne/v2", false},
		{"ui/internal/play/play.go", "harpan/ui/internal/kit", false},
		{"ui/internal/play/modes/won.go", "harpan/ui/internal/play/books", false},
		{"ui/internal/pages/pages.go", "harpan/ui/internal/play/app", false},
		{"settings/store.go", "fyne.io/fyne/v2", false},
		{"game/game.go", "harpan/internal/files/record", false},
		{"game/game.go", "golang.org/x/text", false},
		{"internal/engine/solver/solve.go", "harpan/internal/files/store", false},
		{"internal/files/store/store.go", "harpan/internal/player/stats", false},
		{"internal/engine/adviser/advise.go", "harpan/internal/engine/solver", true},
		{"settings/store.go", "harpan/ui", false},
		{"ui/run.go", "harpan/internal/cli", false},
		{"ui/run.go", "harpan/settings", false},
		{"internal/new/new.go", "harpan/internal/engine/adviser", true},
		{"internal/new/new.go", "harpan/internal/cli", false},
	} {
		if got := objection(c.file, c.imported); (got == "") != c.allowed {
			t.Errorf("%s importing %s: objection %q", c.file, c.imported, got)
		}
	}
}

// sources returns our Go files by their paths from the root.
func sources(t *testing.T, files *token.FileSet) map[string]*ast.File {
	t.Helper()
	all := map[string]*ast.File{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		file := strings.TrimPrefix(filepath.ToSlash(path), root+"/")
		if err == nil && entry.IsDir() && (file == ".git" || file == "build" || file == "dist" || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if err == nil && filepath.Ext(path) == ".go" {
			all[file], err = parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("read %d files: %v", len(all), err)
	}
	return all
}

func TestImportsGoOneWay(t *testing.T) {
	for file, source := range sources(t, token.NewFileSet()) {
		for _, spec := range source.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
			if why := objection(file, imported); why != "" {
				t.Errorf("%s imports %s, but %s", file, imported, why)
			}
		}
	}
}
