//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"harpan/internal/files/store"
)

// android is Fyne's Android driver in the host from packaging/android/host. No Java runs, and it is not a phone.
var android = &build{name: "android", variable: "HARPAN_ANDROID", scale: 1.5, folders: func(home string) store.Folders {
	return store.AppFolders(filepath.Join(home, "fyne"))
}}

const androidDensity = 240 // gives that scale

// host is a running copy of the stand-in for Android. Its main.c lists the commands.
type host struct {
	t         *testing.T
	documents string // the folder behind content://
	commands  io.Writer
	answers   *os.File
	lines     *bufio.Scanner
	kill      func()
}

func (h *home) startHost(locale string) *host {
	t := h.t
	t.Helper()
	folder := os.Getenv(android.variable)
	if folder == "" {
		t.Fatalf("%s must name the host's folder: run `make e2e-android`", android.variable)
	}
	a := &host{t: t, documents: t.TempDir()}
	cmd := exec.Command(filepath.Join(folder, "host"), filepath.Join(folder, "libHarpan.so"), h.path, a.documents, locale, fmt.Sprint(androidDensity))
	answers, answering, err := os.Pipe()
	must(t, err)
	defer answering.Close()
	var log bytes.Buffer
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{"TZ=UTC0", "MESA_SHADER_CACHE_DISABLE=true"}, answering, &log // Android has no HOME
	a.commands, err = cmd.StdinPipe()
	must(t, err)
	a.answers, a.lines, a.kill = answers, bufio.NewScanner(answers), background(t, cmd, syscall.SIGKILL)
	t.Cleanup(func() {
		if t.Failed() {
			defer func() { a.kill(); t.Logf("the host printed:\n%s", &log) }()
			writePNG(t, filepath.Join(t.ArtifactDir(), "android.png"), a.picture())
		}
	})
	return a
}

// do gives a command, and returns the lines of its answer.
func (a *host) do(format string, args ...any) (answer []string) {
	a.t.Helper()
	command := fmt.Sprintf(format, args...)
	must(a.t, a.answers.SetReadDeadline(time.Now().Add(patience)))
	_, err := fmt.Fprintln(a.commands, command)
	for err == nil && a.lines.Scan() {
		if a.lines.Text() == "ok" {
			return answer
		}
		answer = append(answer, a.lines.Text())
	}
	a.t.Fatalf("the host did not do %q: %v %v %q", command, err, a.lines.Err(), answer)
	return nil
}

// node is what a screen reader is told of one thing on the screen.
type node struct {
	label  string
	button bool
	place  image.Rectangle
}

// system is what Android would know of the app.
type system struct {
	nodes                []node
	rebuilds             int // of the screen reader's views
	timesLeft            int
	keyboard, whiteIcons bool
	picker, offeredName  string
}

func (a *host) system() (s system) {
	a.t.Helper()
	numbers := map[string]any{"rebuilds": &s.rebuilds, "left": &s.timesLeft, "keyboard": &s.keyboard, "white-icons": &s.whiteIcons}
	for _, line := range a.do("state") {
		var err error
		switch fields := strings.Split(line, "\t"); fields[0] {
		case "node":
			const buttonRole = 1
			var role int
			var at, size image.Point
			_, err = fmt.Sscan(fields[1], &role, &at.X, &at.Y, &size.X, &size.Y)
			s.nodes = append(s.nodes, node{fields[2], role == buttonRole, image.Rectangle{at, at.Add(size)}})
		case "picker":
			s.picker, s.offeredName = fields[1], fields[2]
		default:
			_, err = fmt.Sscan(fields[1], numbers[fields[0]])
		}
		must(a.t, err)
	}
	return s
}

func (s system) String() string {
	var all strings.Builder
	fmt.Fprintf(&all, "left %d times, keyboard %t, white icons %t, picker %q", s.timesLeft, s.keyboard, s.whiteIcons, s.picker)
	for _, n := range s.nodes {
		fmt.Fprintf(&all, "\n%v %s", n.place, n.label)
	}
	return all.String()
}

// awaitSystem waits for a state that is wanted, and returns it.
func (a *host) awaitSystem(want string, wanted func(system) bool) (s system) {
	a.t.Helper()
	await(a.t, func() error {
		s = a.system()
		if !wanted(s) {
			return fmt.Errorf("want %s, but: %v", want, s)
		}
		return nil
	})
	return s
}

// picture returns the last frame.
func (a *host) picture() *image.NRGBA {
	a.t.Helper()
	path := a.documents + ".pam"
	a.do("picture %s", path)
	file, err := os.ReadFile(path)
	must(a.t, err)
	header, pixels, _ := bytes.Cut(file, []byte("ENDHDR\n"))
	var size image.Point
	_, err = fmt.Sscanf(string(header), "P7\nWIDTH %d\nHEIGHT %d", &size.X, &size.Y)
	must(a.t, err)
	picture := &image.NRGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	for alpha := 3; alpha < len(pixels); alpha += 4 {
		pixels[alpha] = 0xFF // the window is opaque
	}
	return picture
}
