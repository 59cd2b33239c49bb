package importer_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

// scanned describes each entry by its line and its deal and moves, or as an error.
func scanned(r io.Reader) (entries []string, err error) {
	for e := range importer.Stream(r, fallback) {
		if e.Line == 0 {
			return entries, e.Err
		}
		text := fmt.Sprintf("%d: %v+%d draw %v", e.Line, e.Record.Deal, e.Record.Cursor, e.Record.Rules.Draw)
		switch {
		case errors.Is(e.Err, record.ErrTooLarge):
			text = fmt.Sprintf("%d: too large", e.Line)
		case e.Err != nil:
			text = fmt.Sprintf("%d: error", e.Line)
		}
		entries = append(entries, text)
	}
	return entries, nil
}

func TestScanner(t *testing.T) {
	saved, _ := sample(t)
	after := strings.Count(saved, "\n") + 1
	cutOff, _, _ := strings.Cut(saved, "cards:")
	for text, want := range map[string][]string{
		"":                                 nil,
		"1\n\n# Harpan game, format 1\n 2": {"1: 1+0 draw 1", "4: 2+0 draw 1"},
		"\ufeff1 : d d\r\nx\r2\r\n\r\n3\n": {"1: 1+2 draw 1", "2: error", "3: 2+0 draw 1", "5: 3+0 draw 1"},
		saved + "5":                        {"1: 4711+22 draw 3", fmt.Sprintf("%d: 5+0 draw 1", after)},
		wrapped(saved, 24):                 {"1: 4711+22 draw 3"},
		"Here is my " + strings.Replace(saved, " ", "\n", 1): {"1: 4711+22 draw 3"},
		"Harpan\n5":            {"1: error", "2: 5+0 draw 1"},
		cutOff + saved:         {"1: error", "8: 4711+22 draw 3"},
		cutOff + "5 : d\nx\n6": {"1: error", "8: 5+1 draw 1", "9: error", "10: 6+0 draw 1"},
		"Harpan deal 9 (draw 3, scoring\nnone, passes 1, runs whole)\n5": {"1: 9+0 draw 3", "3: 5+0 draw 1"},
	} {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := scanned(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("%q gave %q, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestScannerGoesOnAfterTheLimits(t *testing.T) {
	longLine := "1 :" + strings.Repeat(" d", game.MaxLineSize)
	endless := "Harpan game, format 1\n" + strings.Repeat(strings.Repeat("x", game.MaxLineSize)+"\n", 4)
	got, err := scanned(strings.NewReader(longLine + "\n2\n" + endless + "3"))
	if want := []string{"1: too large", "2: 2+0 draw 1", "3: too large", "8: 3+0 draw 1"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestScannerDoesNotReadAhead(t *testing.T) {
	saved, _ := sample(t)
	for _, text := range []string{"1\n", "1\r", "\ufeff1\n", saved, files(t, results)["sv.txt"], "x\n", "AS 2S 3S\n", "4711 : zz\n", "KH\nx\n", "Draw 3\n", "Harpan game, format 1\n5 : d\n", `{"a": 1}` + "\n"} {
		rest := strings.NewReader("2\n")
		answered := false
		for range importer.Stream(io.MultiReader(strings.NewReader(text), rest), fallback) {
			answered = answered || rest.Len() == 2
		}
		if !answered {
			t.Errorf("%q was not answered before more was read", text)
		}
	}
}

func TestScannerDropsTheLineThatFailed(t *testing.T) {
	got, err := scanned(io.MultiReader(strings.NewReader("1\n47"), iotest.ErrReader(io.ErrClosedPipe)))
	if !errors.Is(err, io.ErrClosedPipe) || len(got) != 1 {
		t.Errorf("%q, %v", got, err)
	}
}
