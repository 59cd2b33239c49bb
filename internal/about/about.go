// Package about names the work of others that is built into the program, on any platform.
package about

import (
	"slices"
	"strings"
)

// Component is a library or a font, with its terms.
type Component struct {
	Name string
	// Licence is given by its SPDX identifier.
	Licence   string
	Copyright string
}

// Components returns the Go modules that are linked, and then what they and Go bring along.
func Components() []Component { return slices.Concat(modules, bundled) }

// Modules returns the paths of the Go modules that are linked.
func Modules() []string {
	paths := make([]string, len(modules))
	for i, m := range modules {
		paths[i] = m.Name
	}
	return paths
}

// Licences returns the components as plain text that suits any language, a paragraph for each.
func Licences() string {
	var paragraphs []string
	for _, c := range Components() {
		paragraphs = append(paragraphs, c.Name+" ("+c.Licence+")\n"+c.Copyright)
	}
	return strings.Join(paragraphs, "\n\n")
}
