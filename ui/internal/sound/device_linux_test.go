package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// ALSA prints from C and opens once in a process, so the test runs itself as a child
// whose ALSA configuration has no device.
func TestWithNoDeviceThePlayerGivesUpAndPrintsNothing(t *testing.T) {
	const child = "HARPAN_TEST_NO_DEVICE"
	if os.Getenv(child) != "" {
		p := New()
		p.Play(Deal)
		for serving := true; serving; time.Sleep(time.Millisecond) {
			p.mu.Lock()
			serving = p.serving
			p.mu.Unlock()
		}
		if !p.broken {
			t.Error("the player found a device")
		}
		return
	}
	config := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1", "ALSA_CONFIG_PATH="+config)
	var noise strings.Builder
	cmd.Stderr = &noise
	if out, err := cmd.Output(); err != nil || noise.Len() > 0 {
		t.Errorf("%v: %s\nstderr: %s", err, out, &noise)
	}
}
