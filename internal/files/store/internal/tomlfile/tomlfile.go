// Package tomlfile reads a flat TOML file one statement at a time, so that a
// mistake costs only its own line, and changes values without touching the rest.
package tomlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

// Statement is a line of the file, or the lines of one long value.
type Statement struct {
	// Line counts from 1.
	Line int
	Text string
	// Key is in the form that [Normal] gives. It is empty for anything but a setting outside all tables.
	Key string
	// Value is the setting's value as text, without quotes.
	Value string
	// Unreadable lines are neither settings, comments, tables nor blank.
	Unreadable bool

	prefix, comment string
	opensTable      bool
}

// File is the statements of a file, in order.
type File struct {
	Statements []Statement
	lineBreak  string
}

// Normal returns a name without the differences that people make in it: letter case, hyphens, underscores and spaces.
func Normal(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`-_"'`, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

var (
	assignment = regexp.MustCompile(`^([^=:#\[\]]*[\pL\d][^=:#\[\]]*[=:][\s\pZ]*)(.*)$`)
	table      = regexp.MustCompile(`^\s*\[\[?([^\[\]]+)\]\]?\s*(#.*)?$`)
	lineBreak  = regexp.MustCompile(`\r\n|\r|\n`)
)

// Parse reads a text. Settings under a table of one of the given names count as outside all tables.
func Parse(text string, ownTables ...string) *File {
	f := &File{lineBreak: "\n"}
	if strings.Contains(text, "\r\n") {
		f.lineBreak = "\r\n"
	}
	lines := lineBreak.Split(text, -1)
	if lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	inTable, tries := false, maxTries
	for i := 0; i < len(lines); i++ {
		s := Statement{Line: i + 1, Text: lines[i]}
		content := strings.TrimFunc(s.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if content == "" || content[0] == '#' || content[0] == ';' || strings.HasPrefix(content, "//") {
			f.Statements = append(f.Statements, s)
			continue
		}
		if m := table.FindStringSubmatch(content); m != nil {
			inTable = !slices.Contains(ownTables, Normal(m[1]))
			s.opensTable = inTable
		} else if m := assignment.FindStringSubmatch(s.Text); m != nil {
			value := append([]string{m[2]}, lines[i+1:i+1+continuation(m[2], lines[i+1:], &tries)]...)
			i += len(value) - 1
			s.prefix, s.Text = m[1], m[1]+strings.Join(value, f.lineBreak)
			s.Value, s.comment = readValue(strings.Join(value, "\n"))
			if !inTable {
				s.Key = Normal(m[1][:strings.IndexAny(m[1], "=:")])
			}
		} else {
			s.Unreadable = true
		}
		f.Statements = append(f.Statements, s)
	}
	return f
}

// maxTries bounds the work spent on finding the ends of long values.
const maxTries = 200

// continuation returns how many of the following lines belong to a value.
func continuation(value string, following []string, tries *int) int {
	for opener, closer := range map[string]string{"[": "]", "{": "}", `"""`: `"""`, "'''": "'''"} {
		if !strings.HasPrefix(value, opener) || *tries <= 0 {
			continue
		}
		*tries--
		if _, ok := decode(value); ok {
			return 0
		}
		for n := 0; n < len(following) && *tries > 0; n++ {
			if strings.Contains(following[n], closer) {
				*tries--
				if _, ok := decode(value + "\n" + strings.Join(following[:n+1], "\n")); ok {
					return n + 1
				}
			}
		}
	}
	return 0
}

func decode(value string) (string, bool) {
	const longest = 4 << 10 // the library is slow on deep nesting
	var holder struct{ V any }
	if len(value) > longest {
		return "", false
	}
	if _, err := toml.Decode("V = "+value, &holder); err != nil {
		return "", false
	}
	return fmt.Sprint(holder.V), true
}

// readValue takes TOML, or else a word with no quotes or with a word processor's.
func readValue(text string) (value, comment string) {
	bare, _, _ := strings.Cut(text, "#")
	bare = strings.TrimRightFunc(bare, unicode.IsSpace)
	value, ok := decode(text)
	if _, bareOK := decode(bare); bareOK || !ok {
		comment = text[len(bare):]
	}
	if !ok {
		value = strings.Trim(strings.TrimRight(bare, ",;"), `"'“”„‘’«»`)
	}
	return strings.TrimSpace(value), comment
}

// Set gives a TOML value to every statement of a key, and reports whether there was one.
func (f *File) Set(key, value string) bool {
	found := false
	for i, s := range f.Statements {
		if s.Key == Normal(key) {
			f.Statements[i].Text, found = s.prefix+value+s.comment, true
		}
	}
	return found
}

// Add puts lines at the end of the part that is outside all tables.
func (f *File) Add(lines ...string) {
	at := slices.IndexFunc(f.Statements, func(s Statement) bool { return s.opensTable })
	if at < 0 {
		at = len(f.Statements)
	}
	f.Statements = slices.Insert(f.Statements, at, Statement{Text: strings.Join(lines, f.lineBreak)})
}

// String returns the file's text.
func (f *File) String() string {
	var text strings.Builder
	for _, s := range f.Statements {
		text.WriteString(s.Text + f.lineBreak)
	}
	return text.String()
}
