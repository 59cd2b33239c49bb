package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

func TestWritesAPNGOfTheSize(t *testing.T) {
	for _, size := range []int{16, smallestPaletted} {
		out := filepath.Join(t.TempDir(), "icon.png")
		if err := run([]string{out, strconv.Itoa(size)}); err != nil {
			t.Fatal(err)
		}
		file, err := os.ReadFile(out)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || got.Width != size || got.Height != size {
			t.Errorf("got %d×%d, %v", got.Width, got.Height, err)
		}
	}
}

func TestRefusesBadArguments(t *testing.T) {
	out := filepath.Join(t.TempDir(), "icon.png")
	for _, args := range [][]string{{}, {out}, {out, "big"}, {out, "0"}, {out, "16", "shadow"}, {out, "99999"}, {filepath.Join(out, "x"), "16"}} {
		if run(args) == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}
