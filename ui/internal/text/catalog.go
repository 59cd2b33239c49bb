// Package text holds everything the window says. A language is a set of files under messages/, and nothing else.
package text

import (
	"embed"
	"io/fs"
	"maps"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"harpan/internal/engine/english"
)

//go:embed messages/*.toml
var builtIn embed.FS

var messages fs.FS = builtIn

// ID names a message: its table and key in the files under messages/.
type ID string

// With gives the values of a message's placeholders.
type With map[string]string

// touchSuffix ends the id of a message that takes another's place on a touch screen.
const touchSuffix = "_touch"

// Catalog is the messages of one language, worded for a mouse and keys.
type Catalog struct {
	Language Language

	localizer *i18n.Localizer
	printer   *message.Printer
	reworded  map[ID]bool // has another wording for a touch screen
	touch     bool
}

// Load reads a language's messages. They are built in and tested, so a fault in them panics.
func Load(l Language) *Catalog { return load(l, "*") }

func load(l Language, topics string) *Catalog {
	tag := language.Make(string(l))
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c := &Catalog{Language: l, printer: message.NewPrinter(tag), reworded: map[ID]bool{}}
	for name, folder := range filesOf(l, topics) {
		file, err := bundle.LoadMessageFileFS(folder, name)
		if err != nil {
			panic(err)
		}
		for _, m := range file.Messages {
			if id, ok := strings.CutSuffix(m.ID, touchSuffix); ok {
				c.reworded[ID(id)] = true
			}
		}
	}
	c.localizer = i18n.NewLocalizer(bundle, string(l))
	return c
}

// filesOf returns a language's files on some topics. The engine holds the English of its reasons, since the commands say them too.
func filesOf(l Language, topics string) map[string]fs.FS {
	files := map[string]fs.FS{}
	for prefix, folder := range map[string]fs.FS{"messages/": messages, "": english.Files} {
		names, _ := fs.Glob(folder, prefix+topics+"."+string(l)+".toml") // the pattern is well-formed
		for _, name := range names {
			files[name] = folder
		}
	}
	return files
}

// ForTouch returns the catalog as it is worded for a touch screen, or for a mouse and keys.
func (c *Catalog) ForTouch(touch bool) *Catalog {
	worded := *c
	worded.touch = touch
	return &worded
}

// Get returns a message.
func (c *Catalog) Get(id ID) string { return c.Fill(id, nil) }

// Fill returns a message with its placeholders filled in.
func (c *Catalog) Fill(id ID, values With) string {
	return c.localize(id, &i18n.LocalizeConfig{TemplateData: values})
}

// Count returns the form of a message that suits a number, which fills {{.Count}}.
// Any more values fill its other placeholders.
func (c *Catalog) Count(id ID, n int, more ...With) string {
	values := With{"Count": c.Number(int64(n))}
	for _, m := range more {
		maps.Copy(values, m)
	}
	return c.localize(id, &i18n.LocalizeConfig{PluralCount: n, TemplateData: values})
}

func (c *Catalog) localize(id ID, config *i18n.LocalizeConfig) string {
	config.MessageID = string(id)
	if c.touch && c.reworded[id] {
		config.MessageID += touchSuffix
	}
	words, err := c.localizer.Localize(config)
	if err != nil {
		return missingMark + config.MessageID
	}
	return words
}

// missingMark makes a missing message plain to see, for people and for tests.
const missingMark = "¿"

// Numbered returns the id of one in a numbered series of messages.
func (id ID) Numbered(n int) ID { return id + ID(strconv.Itoa(n)) }
