// Command mkicon writes Harpan's icon as a PNG file.
//
//	go run ./ui/internal/art/mkicon OUT SIZE
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"strconv"

	"harpan/ui/internal/art"
)

const largest = 4096

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "mkicon:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: mkicon OUT SIZE")
	}
	size, err := strconv.Atoi(args[1])
	if err != nil || size < 1 || size > largest {
		return fmt.Errorf("the size must be from 1 to %d pixels, not %q", largest, args[1])
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, art.Icon(size)); err != nil {
		return err
	}
	return os.WriteFile(args[0], file.Bytes(), 0o644)
}
