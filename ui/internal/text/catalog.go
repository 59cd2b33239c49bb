// Package text holds everything the window says, in Swedish and English.
package text

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed messages/*.toml
var messages embed.FS

// Language is one of the languages that the app speaks.
type Language string

// The languages.
const (
	English Language = "en"
	Swedish Language = "sv"
)

// ForLocale returns the language for a system locale such as "sv-SE".
func ForLocale(locale string) Language {
	if base, _ := language.Make(strings.ReplaceAll(locale, "_", "-")).Base(); Language(base.String()) == Swedish {
		return Swedish
	}
	return English
}

// ID names a message: its table and key in the files under messages/.
type ID string

// With gives the values of a message's placeholders.
type With map[string]string

// Catalog is the messages of one language.
type Catalog struct {
	Language  Language
	localizer *i18n.Localizer
}

// Load reads a language's messages. They are built in and tested, so a fault in them panics.
func Load(l Language) *Catalog {
	bundle := i18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(messages, "messages/*."+string(l)+".toml") // the pattern is well-formed
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(messages, file); err != nil {
			panic(err)
		}
	}
	return &Catalog{Language: l, localizer: i18n.NewLocalizer(bundle, string(l))}
}

// Get returns a message.
func (c *Catalog) Get(id ID) string { return c.Fill(id, nil) }

// Fill returns a message with its placeholders filled in.
func (c *Catalog) Fill(id ID, values With) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: values})
}

// Count returns the form of a message that suits a number, which fills {{.Count}}.
func (c *Catalog) Count(id ID, n int) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: string(id), PluralCount: n, TemplateData: With{"Count": c.Number(int64(n))}})
}

func (c *Catalog) localize(config *i18n.LocalizeConfig) string {
	message, err := c.localizer.Localize(config)
	if err != nil {
		return missingMark + config.MessageID
	}
	return message
}

// missingMark makes a missing message plain to see, for people and for tests.
const missingMark = "¿"

// Numbered returns the id of one in a numbered series of messages.
func (id ID) Numbered(n int) ID { return id + ID(strconv.Itoa(n)) }
