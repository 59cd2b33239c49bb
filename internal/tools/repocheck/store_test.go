package repocheck_test

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
	"testing"
)

// waysToTheDisk are the names that give their holder methods that wait for the player's files.
var waysToTheDisk = []string{"store.Store", "store.Open", "store.OpenPlain", "progress.Ledger", "progress.Open"}

func TestOnlyTheBooksHoldTheStore(t *testing.T) {
	files, inTheBooks := token.NewFileSet(), 0
	for file, source := range sources(t, files) {
		if !within(file, "ui") || strings.HasSuffix(file, "_test.go") {
			continue
		}
		ast.Inspect(source, func(node ast.Node) bool {
			switch name := qualifiedName(node); {
			case !slices.Contains(waysToTheDisk, name):
			case within(file, "ui/internal/play/books"):
				inTheBooks++
			default:
				t.Errorf("%s names %s: go through books.Disk, which keeps off the main thread", files.Position(node.Pos()), name)
			}
			return true
		})
	}
	if inTheBooks == 0 {
		t.Error("not even the books name the store, so this test looks for the wrong names")
	}
}

func qualifiedName(node ast.Node) string {
	if selector, is := node.(*ast.SelectorExpr); is {
		if owner, named := selector.X.(*ast.Ident); named {
			return owner.Name + "." + selector.Sel.Name
		}
	}
	return ""
}
