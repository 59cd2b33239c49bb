package about

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func linkedModules(t *testing.T, goos string) []string {
	t.Helper()
	list := exec.Command("go", "list", "-deps", "-tags", "accessibility", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "harpan")
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH=arm64", "CGO_ENABLED=1")
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

func TestTheListIsWhatWeLink(t *testing.T) {
	var linked []string
	for _, goos := range []string{"linux", "windows", "darwin", "android", "ios"} {
		linked = append(linked, linkedModules(t, goos)...)
	}
	slices.Sort(linked)
	linked = slices.Compact(linked)
	if !slices.Equal(Modules(), linked) {
		t.Errorf("components.go lists\n%v\nbut the program links\n%v", Modules(), linked)
	}
}

func TestTheTextCreditsEveryComponent(t *testing.T) {
	paragraphs := strings.Split(Licences(), "\n\n")
	for i, c := range Components() {
		if c.Licence == "" || !strings.HasPrefix(c.Copyright, "© ") || !strings.HasSuffix(paragraphs[i], c.Copyright) {
			t.Errorf("%+v is shown as %q", c, paragraphs[i])
		}
	}
}
