package text

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// written returns each message of a language, whichever file it stands in.
func written(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	all := map[string]*i18n.Message{}
	for name, folder := range filesOf(l, "*") {
		source, _ := fs.ReadFile(folder, name)
		file, err := i18n.ParseMessageFileBytes(source, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, m := range file.Messages {
			if all[m.ID] != nil {
				t.Errorf("%s: %s stands in another file too", name, m.ID)
			}
			all[m.ID] = m
		}
	}
	return all
}

func forms(m *i18n.Message) string {
	return strings.Join([]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}, "\n")
}

var placeholder = regexp.MustCompile(`{{[^}]*}}`)

func placeholders(m *i18n.Message) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(forms(m), -1))))
}

func TestAllLanguagesSayTheSameThings(t *testing.T) {
	english := written(t, English)
	for _, l := range Languages() {
		other, say := written(t, l), Load(l)
		for id := range other {
			if english[id] == nil {
				t.Errorf("%s is in %s but not in English", id, l)
			}
		}
		for id, m := range english {
			if other[id] == nil || other[id].Other == "" || !slices.Equal(placeholders(m), placeholders(other[id])) {
				t.Errorf("%s is missing in %s, or has other placeholders", id, l)
				continue
			}
			for _, n := range []int{0, 1, 2, 3, 5, 11, 21, 100} {
				if m.One != "" && strings.Contains(say.Count(ID(id), n), missingMark) {
					t.Errorf("%s has no form for %d in %s", id, n, l)
				}
			}
		}
		if say.FirstWeekday().String() != say.Get("format.first_weekday") {
			t.Errorf("%s names no first day of the week", l)
		}
	}
}

// sources returns the code of the window and all its packages.
func sources(t *testing.T) map[string]string {
	t.Helper()
	all, ui := map[string]string{}, os.DirFS("../..")
	err := fs.WalkDir(ui, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(ui, name)
		all[name] = string(code)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// An id counts as used if the code names it, builds ids from its beginning
// ("hint." + kind), or adds its ending to another that is used (name + "_why").
func TestCodeAndMessagesAgree(t *testing.T) {
	known, used, tables := written(t, English), map[string]bool{}, map[string]bool{}
	for id := range known {
		tables[strings.Split(id, ".")[0]] = true
	}
	literal := regexp.MustCompile(`"(([a-z_]+)\.[\w.]*)"( ?\+|\)\.Numbered)?`)
	ending, fileName := regexp.MustCompile(`"(_\w+)"`), regexp.MustCompile(`\.(txt|toml|csv|json|png|harpan)$`)
	var endings []string
	beginnings := []string{"hint.", "delay.", "why.", "return.", "gain."} // the engine names these, and its tests hold them to its reasons
	for name, code := range sources(t) {
		for _, match := range ending.FindAllStringSubmatch(code, -1) {
			endings = append(endings, match[1])
		}
		for _, match := range literal.FindAllStringSubmatch(code, -1) {
			switch id := match[1]; {
			case !tables[match[2]] && (match[3] != "" || strings.Count(id, ".") > 1): // a package, say
			case match[3] != "":
				beginnings = append(beginnings, id)
			case known[id] != nil:
				used[id] = true
			case !fileName.MatchString(id):
				t.Errorf("%s uses %s, which is no message", name, id)
			}
		}
	}
	var isUsed func(id string) bool
	isUsed = func(id string) bool {
		return used[id] || slices.ContainsFunc(beginnings, func(b string) bool { return strings.HasPrefix(id, b) }) ||
			slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(id, e) && isUsed(strings.TrimSuffix(id, e)) })
	}
	for _, id := range slices.Sorted(maps.Keys(known)) {
		if !isUsed(id) {
			t.Errorf("%s is never used", id)
		}
	}
}

func TestCompanionMessagesExist(t *testing.T) {
	known := written(t, English)
	for ending, caller := range map[string]string{"_yes": `[pP]eek`, "_why": `toggle`} {
		calls, found := regexp.MustCompile(caller+`\("([\w.]+)"`), 0
		for name, code := range sources(t) {
			for _, match := range calls.FindAllStringSubmatch(code, -1) {
				found++
				if known[match[1]+ending] == nil {
					t.Errorf("%s needs the message %s", name, match[1]+ending)
				}
			}
		}
		if found == 0 {
			t.Errorf("no call to %s was found", caller)
		}
	}
}
