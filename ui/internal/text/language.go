package text

import (
	"io/fs"
	"strings"

	"golang.org/x/text/language"
)

// Language is a BCP 47 tag. The app speaks every language that has files under messages/.
type Language string

// English is spoken when the language asked for is not.
const English Language = "en"

// Swedish is the game's own language.
const Swedish Language = "sv"

// ownFile is the topic that holds a language's name, formats and corner letters.
const ownFile = "language"

// Languages returns the languages that the app speaks.
func Languages() (all []Language) {
	files, _ := fs.Glob(messages, "messages/"+ownFile+".*.toml") // the pattern is well-formed
	for _, file := range files {
		all = append(all, Language(strings.Split(file, ".")[1]))
	}
	return all
}

// Name returns what the language calls itself.
func (l Language) Name() string { return load(l, ownFile).Get("language.name") }

// ForLocale returns the language for the first of some locales, such as
// "sv-SE" or "sv_FI", that the app speaks. An empty one is passed over.
func ForLocale(locales ...string) Language {
	for _, locale := range locales {
		wanted := language.Make(locale)
		var near Language
		for _, l := range Languages() {
			switch tag := language.Make(string(l)); {
			case tag == wanted:
				return l
			case near == "" && base(tag) == base(wanted):
				near = l
			}
		}
		if near != "" {
			return near
		}
	}
	return English
}

func base(tag language.Tag) language.Base {
	b, _, _ := tag.Raw() // Base would guess English for an unknown one
	return b
}
