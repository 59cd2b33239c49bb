//go:build e2e

// Package e2e plays the real program from outside: under Xvfb, with xdotool,
// knowing only what is on the screen and in the saved files. HARPAN_DESKTOP and
// HARPAN_MOBILE name the two builds, which `make e2e` sees to. With go test's
// -artifacts flag, a failed test leaves a picture of its screen.
package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is only ever used up by a test that fails.
const patience = 60 * time.Second

// await returns as soon as check has no complaint.
func await(t *testing.T, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", patience, err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// background starts a program. It gets the signal at the end of the test, or when stop is called.
func background(t *testing.T, cmd *exec.Cmd, end syscall.Signal) (stop func()) {
	t.Helper()
	must(t, cmd.Start())
	stop = func() {
		_ = cmd.Process.Signal(end) // it may have ended already
		_ = cmd.Wait()
	}
	t.Cleanup(stop)
	return stop
}

var wholeScreen = image.Rect(0, 0, 1280, 1024)

// display is an X server of the test's own, with no window manager.
type display struct {
	t           *testing.T
	name        string
	framebuffer string
}

func newDisplay(t *testing.T) *display {
	t.Helper()
	folder := t.TempDir()
	ready, announce, err := os.Pipe()
	must(t, err)
	defer ready.Close()

	// -r stops keys from repeating when a busy machine is late with their release.
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", fmt.Sprintf("%dx%dx24", wholeScreen.Dx(), wholeScreen.Dy()), "-dpi", "96",
		"-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor", "-r")
	server.ExtraFiles = []*os.File{announce}
	background(t, server, syscall.SIGTERM)
	announce.Close()

	var number int
	must(t, ready.SetReadDeadline(time.Now().Add(patience)))
	if _, err := fmt.Fscanln(ready, &number); err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return &display{t: t, name: fmt.Sprint(":", number), framebuffer: filepath.Join(folder, "Xvfb_screen0")}
}

func (d *display) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"DISPLAY=" + d.name}
	return cmd
}

// xdotool runs a chain of commands, and returns what they print.
func (d *display) xdotool(format string, args ...any) string {
	d.t.Helper()
	script := fmt.Sprintf(format, args...)
	out, err := d.command("xdotool", strings.Fields(script)...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %s: %v\n%s", script, err, out)
	}
	return string(out)
}

// press types keys by their X names. GLFW drops a key that comes twice in a millisecond.
func (d *display) press(keys ...string) {
	d.t.Helper()
	d.xdotool("key --delay 10 %s", strings.Join(keys, " "))
}

func (d *display) clipboard() string {
	out, _ := d.command("xclip", "-selection", "clipboard", "-out").Output() // it fails while nothing is copied
	return string(out)
}

func (d *display) setClipboard(text string) {
	d.t.Helper()
	owner := d.command("xclip", "-selection", "clipboard", "-in", "-quiet")
	owner.Stdin = strings.NewReader(text)
	background(d.t, owner, syscall.SIGTERM)
	await(d.t, func() error {
		if got := d.clipboard(); got != text {
			return fmt.Errorf("the clipboard holds %q", got)
		}
		return nil
	})
}

// capture returns a part of the screen, in the screen's coordinates. Xvfb keeps it as an XWD file.
func (d *display) capture(part image.Rectangle) *image.RGBA {
	d.t.Helper()
	const headerSize, bytesPerLine, colours, bytesPerColour = 0, 12, 19, 12
	file, err := os.ReadFile(d.framebuffer)
	must(d.t, err)
	field := func(index int) int { return int(binary.BigEndian.Uint32(file[4*index:])) }
	pixels, stride := file[field(headerSize)+field(colours)*bytesPerColour:], field(bytesPerLine)

	picture := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		from, to := pixels[y*stride+4*part.Min.X:], picture.Pix[picture.PixOffset(part.Min.X, y):]
		for i := 0; i < 4*part.Dx(); i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 0xFF
		}
	}
	return picture
}

func writePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	file, err := os.Create(path)
	must(t, err)
	must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, picture))
	must(t, file.Close())
}
