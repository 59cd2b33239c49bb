package store

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"harpan/game"
	"harpan/internal/files/store/internal/tomlfile"
)

// key is one setting in the preferences file.
type key struct {
	name, help string
	// allowed lists the values, for people.
	allowed string
	// format returns the TOML value, or "" if the preferences hold none that is allowed.
	format func(*Preferences) string
	parse  func(*Preferences, string) bool
	// differs reports whether the setting must be written to get from one to the other.
	differs func(a, b *Preferences) bool
}

// keys are in the order of the file, and take effect in that order.
var keys = []key{
	choice("draw", "Cards drawn at a click on the stock", func(p *Preferences) *game.Draw { return &p.Draw },
		options[game.Draw]{{game.DrawOne, "1"}, {game.DrawThree, "3"}}),
	choice("scoring", "How a game is scored", func(p *Preferences) *game.Scoring { return &p.Scoring },
		numbered[game.Scoring]("vegas", "standard", "none")),
	choice("passes", "Passes through the stock; auto is three in Vegas, or else unlimited", func(p *Preferences) *PassChoice { return &p.Passes },
		numbered[PassChoice]("auto", "unlimited", "1", "3")),
	toggle("whole-runs", "Move only whole face-up runs between columns", func(p *Preferences) *bool { return &p.WholeRuns }),
	winnableOnly(),
	difficulty(),
	toggle("always-check", "Always show whether the game can still be won", func(p *Preferences) *bool { return &p.AlwaysCheck }),
	toggle("seen-stock", "Show the stock's seen cards during play, which counts as a hint", func(p *Preferences) *bool { return &p.SeenStock }),
	languageKey(),
	choice("theme", "Look of menus and dialogs", func(p *Preferences) *Theme { return &p.Theme },
		numbered[Theme]("system", "light", "dark")),
	choice("felt", "Colour of the table", func(p *Preferences) *Felt { return &p.Felt },
		named(FeltGreen, FeltBlue, FeltWine, FeltSlate)),
	choice("back", "Back of the cards", func(p *Preferences) *Back { return &p.Back },
		named(BackFalu, BackFjord, BackForest, BackMidnight)),
	toggle("four-colour", "A colour for each suit", func(p *Preferences) *bool { return &p.FourColour }),
	toggle("large-index", "Large ranks and suits", func(p *Preferences) *bool { return &p.LargeIndex }),
	choice("text-size", "Size of all text", func(p *Preferences) *TextSize { return &p.TextSize },
		numbered[TextSize]("normal", "large", "largest")),
	toggle("show-clock", "Show the clock", func(p *Preferences) *bool { return &p.ShowClock }),
	toggle("show-score", "Show the score", func(p *Preferences) *bool { return &p.ShowScore }),
	choice("animation", "How the cards move", func(p *Preferences) *Animation { return &p.Animation },
		numbered[Animation]("normal", "fast", "off false no")),
	toggle("one-tap", "Move a card with a single tap", func(p *Preferences) *bool { return &p.OneTap }),
	toggle("auto-safe", "Send cards that are no longer needed to the foundations", func(p *Preferences) *bool { return &p.AutoSafe }),
	toggle("sound", "Sounds", func(p *Preferences) *bool { return &p.Sound }),
	choice("hand", "The hand that the table is laid out for", func(p *Preferences) *Hand { return &p.Hand },
		numbered[Hand]("right", "left")),
	toggle("stock-at-bottom", "Put the stock at the bottom, near the thumb", func(p *Preferences) *bool { return &p.StockAtBottom }),
	length("window-width", "Width of the window", func(p *Preferences) *int { return &p.WindowWidth }),
	length("window-height", "Height of the window", func(p *Preferences) *int { return &p.WindowHeight }),
	toggle("peek-explained", "You have been told that help which sees hidden cards ends the counted game", func(p *Preferences) *bool { return &p.PeekExplained }),
	toggle("guide-open", "The guided game was not finished, and is offered again", func(p *Preferences) *bool { return &p.GuideOpen }),
	toggle("one-tap-offered", "You have been offered one-tap, which happens once on a phone", func(p *Preferences) *bool { return &p.OneTapOffered }),
}

// option is a value and its words: the one that is written, then others that are read.
type option[T comparable] struct {
	value T
	words string
}

type options[T comparable] []option[T]

// numbered gives words to the values 0, 1, 2 and so on.
func numbered[T ~uint8](words ...string) (all options[T]) {
	for i, w := range words {
		all = append(all, option[T]{T(i), w})
	}
	return all
}

func named[T ~string](values ...T) (all options[T]) {
	for _, v := range values {
		all = append(all, option[T]{v, string(v)})
	}
	return all
}

// literal returns the option as a TOML value.
func (o option[T]) literal() string {
	word := strings.Fields(o.words)[0]
	if _, err := strconv.ParseBool(word); err == nil || word[0] <= '9' {
		return word
	}
	return strconv.Quote(word)
}

func choice[T comparable](name, help string, field func(*Preferences) *T, all options[T]) key {
	literals, values := map[T]string{}, map[string]T{}
	var allowed []string
	for _, o := range all {
		literals[o.value], allowed = o.literal(), append(allowed, o.literal())
		for word := range strings.FieldsSeq(o.words) {
			values[word] = o.value
		}
	}
	last := len(allowed) - 1
	return key{
		name: name, help: help, allowed: strings.Join(allowed[:last], ", ") + " or " + allowed[last],
		format:  func(p *Preferences) string { return literals[*field(p)] },
		differs: func(a, b *Preferences) bool { return *field(a) != *field(b) },
		parse: func(p *Preferences, text string) bool {
			value, ok := values[strings.ToLower(text)]
			if ok {
				*field(p) = value
			}
			return ok
		},
	}
}

func toggle(name, help string, field func(*Preferences) *bool) key {
	return choice(name, help, field, options[bool]{{true, "true " + yes}, {false, "false " + no}})
}

const yes, no = "yes on 1 ja på", "no off 0 nej av"

func deals(p *Preferences) *Deals { return &p.Deals }

// winnableOnly and difficulty hold Deals between them. The first release knows only
// the former, so that one decides, and the two can never contradict each other.
func winnableOnly() key {
	k := choice("winnable-only", "Deal only games that can be won", deals, options[Deals]{{DealsWinnable, "true " + yes}, {DealsRandom, "false " + no}})
	format := k.format
	k.format = func(p *Preferences) string {
		if p.Deals > DealsExpert {
			return ""
		}
		return format(&Preferences{Deals: min(p.Deals, DealsWinnable)})
	}
	return k
}

func difficulty() key {
	k := choice("difficulty", "With winnable-only, the grade of the deals", deals,
		options[Deals]{{DealsWinnable, "any"}, {DealsEasy, "easy"}, {DealsMedium, "medium"}, {DealsHard, "hard"}, {DealsExpert, "expert"}})
	format, parse := k.format, k.parse
	k.format = func(p *Preferences) string { return format(&Preferences{Deals: p.Deals.WithWinnable(true)}) }
	k.parse = func(p *Preferences, text string) bool {
		winnable := p.Deals.Winnable()
		ok := parse(p, text)
		p.Deals = p.Deals.WithWinnable(winnable)
		return ok
	}
	return k
}

// languageKey takes any language's tag, so that a new language needs no code.
func languageKey() key {
	k := choice("language", "Language", func(p *Preferences) *Language { return &p.Language },
		options[Language]{{LanguageSystem, "system"}, {English, "english en engelska"}, {Swedish, "swedish sv svenska"}})
	format, parse := k.format, k.parse
	k.parse = func(p *Preferences, text string) bool {
		if parse(p, text) {
			return true
		}
		tag, err := language.Parse(text)
		if err == nil {
			p.Language = Language(tag.String())
		}
		return err == nil
	}
	k.format = func(p *Preferences) string { return cmp.Or(format(p), strconv.Quote(string(p.Language))) }
	return k
}

func length(name, help string, field func(*Preferences) *int) key {
	const least, most = 100, 30_000
	fits := func(n int) bool { return n == 0 || n >= least && n <= most }
	return key{
		name: name, help: help, allowed: fmt.Sprintf("%d to %d, or 0 to let Harpan choose", least, most),
		differs: func(a, b *Preferences) bool { return *field(a) != *field(b) },
		format: func(p *Preferences) string {
			if !fits(*field(p)) {
				return ""
			}
			return strconv.Itoa(*field(p))
		},
		parse: func(p *Preferences, text string) bool {
			n, err := strconv.Atoi(text)
			if err != nil || !fits(n) {
				return false
			}
			*field(p) = n
			return true
		},
	}
}

var keysByName = func() map[string]*key {
	byName := map[string]*key{}
	for i, k := range keys {
		byName[tomlfile.Normal(k.name)] = &keys[i]
	}
	byName["fourcolor"] = byName["fourcolour"]
	return byName
}()

// addTo puts the setting, with its comment, in a file that lacks it.
func (k *key) addTo(f *tomlfile.File, p *Preferences) {
	f.Add("", fmt.Sprintf("# %s: %s", k.help, k.allowed), k.name+" = "+k.format(p))
}
