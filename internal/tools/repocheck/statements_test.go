package repocheck_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"
)

// hiddenEffects returns the statements that do something inside the head of an if or a switch,
// where a reader looks only for the condition. Declarations, and assignments to err, are Go's idiom.
func hiddenEffects(source *ast.File) (found []ast.Stmt) {
	ast.Inspect(source, func(node ast.Node) bool {
		var head ast.Stmt
		switch s := node.(type) {
		case *ast.IfStmt:
			head = s.Init
		case *ast.SwitchStmt:
			head = s.Init
		}
		if head != nil && !isIdiom(head) {
			found = append(found, head)
		}
		return true
	})
	return found
}

func isIdiom(s ast.Stmt) bool {
	assignment, assigns := s.(*ast.AssignStmt)
	if !assigns {
		return false
	}
	last, named := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident)
	return assignment.Tok == token.DEFINE || named && last.Name == "err"
}

func TestHiddenEffectsAreFound(t *testing.T) {
	for body, want := range map[string]int{
		"if resume(); tried > 0 {}":      1,
		"if n++; n > 1 {}":               1,
		"switch n = 2; n {}":             1,
		"if n := count(); n > 1 {}":      0,
		"if err = save(); err != nil {}": 0,
	} {
		source, err := parser.ParseFile(token.NewFileSet(), "", "package p; func f() {"+body+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(hiddenEffects(source)); got != want {
			t.Errorf("%s has %d hidden effects, want %d", body, got, want)
		}
	}
}

func TestEffectsStandOnLinesOfTheirOwn(t *testing.T) {
	files := token.NewFileSet()
	for _, source := range sources(t, files) {
		for _, effect := range hiddenEffects(source) {
			t.Errorf("%s: put this on a line of its own", files.Position(effect.Pos()))
		}
	}
}
