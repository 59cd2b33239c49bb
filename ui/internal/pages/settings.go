package pages

import (
	"strings"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

type preferences = store.Preferences

// form builds the controls of the settings. A change takes effect, and is saved, at once.
type form struct {
	*Pages
	prefs  func() preferences
	change func(func(*preferences))
}

// Settings opens on draw, scoring, text size and one tap, with all else under them.
func (p *Pages) Settings(prefs func() preferences, change func(func(*preferences))) *kit.Sheet {
	f := form{p, prefs, change}
	return f.open("action.settings", func() parts {
		return parts{
			choose(f, "set.draw", func(p *preferences) *game.Draw { return &p.Draw },
				explained(game.DrawOne, "set.draw_1"), explained(game.DrawThree, "set.draw_3")),
			choose(f, "set.scoring", func(p *preferences) *game.Scoring { return &p.Scoring },
				explained(game.Vegas, "set.vegas"), explained(game.Standard, "set.standard"), explained(game.NoScoring, "set.no_scoring")),
			choose(f, "set.text_size", func(p *preferences) *store.TextSize { return &p.TextSize },
				named(store.TextNormal, "set.text_normal"), named(store.TextLarge, "set.text_large"), named(store.TextLargest, "set.text_largest")),
			kit.Column(0,
				f.toggle("set.one_tap", func(p *preferences) *bool { return &p.OneTap }),
				f.deals(), f.section("set.rules", f.moreRules), f.section("set.play", f.play),
				f.section("set.cards", f.cards), f.section("set.app", f.app)),
		}
	})
}

func (f form) open(title text.ID, body func() parts) *kit.Sheet {
	return f.Sheets.Open(func(s *kit.Sheet) kit.Page {
		return kit.Page{Title: f.Say.Get(title), Body: body(), Buttons: []*kit.Button{f.button(s, "button.done", kit.Primary, nil)}}
	})
}

func (f form) section(name text.ID, body func() parts) *kit.Item {
	var spoken []string // by their own names, for whoever cannot read the present one
	for _, l := range text.Languages() {
		spoken = append(spoken, l.Name())
	}
	holds := f.Say.Fill(name+whySuffix, text.With{"Languages": strings.Join(spoken, ", ")})
	return kit.NewItem("", f.Say.Get(name), holds, func() { f.open(name, body) }).Leading()
}

func (f form) moreRules() parts {
	return parts{
		choose(f, "set.passes", func(p *preferences) *store.PassChoice { return &p.Passes },
			explained(store.PassesAuto, "set.passes_auto"), explained(store.PassesOne, "set.passes_1"),
			explained(store.PassesThree, "set.passes_3"), explained(store.PassesUnlimited, "set.passes_unlimited")),
		f.toggle("set.whole_runs", func(p *preferences) *bool { return &p.WholeRuns }),
	}
}

func (f form) play() parts {
	return parts{
		kit.Column(0,
			f.toggle("set.auto_safe", func(p *preferences) *bool { return &p.AutoSafe }),
			f.toggle("set.seen_stock", func(p *preferences) *bool { return &p.SeenStock }),
			f.toggle("set.always_check", func(p *preferences) *bool { return &p.AlwaysCheck }),
			f.toggle("set.stock_at_bottom", func(p *preferences) *bool { return &p.StockAtBottom })),
		choose(f, "set.hand", func(p *preferences) *store.Hand { return &p.Hand },
			named(store.LeftHand, "set.left"), named(store.RightHand, "set.right")),
	}
}

func (f form) cards() parts {
	preview := f.preview()
	change := f.change
	f.change = func(edit func(*preferences)) {
		change(edit)
		preview.Refresh()
	}
	return parts{
		f.onFeltWith(fyne.NewSquareSize(2), preview),
		f.felts(),
		f.backs(),
		kit.Column(0,
			f.toggle("set.four_colour", func(p *preferences) *bool { return &p.FourColour }),
			f.toggle("set.large_index", func(p *preferences) *bool { return &p.LargeIndex }),
			f.toggle("set.show_clock", func(p *preferences) *bool { return &p.ShowClock }),
			f.toggle("set.show_score", func(p *preferences) *bool { return &p.ShowScore })),
	}
}

func (f form) app() parts {
	return parts{
		f.language(),
		choose(f, "set.theme", func(p *preferences) *store.Theme { return &p.Theme },
			named(store.ThemeSystem, "set.system"), named(store.ThemeLight, "set.light"), named(store.ThemeDark, "set.dark")),
		choose(f, "set.animation", func(p *preferences) *store.Animation { return &p.Animation },
			named(store.AnimationNormal, "set.normal"), named(store.AnimationFast, "set.fast"), named(store.AnimationOff, "set.off")),
		f.toggle("set.sound", func(p *preferences) *bool { return &p.Sound }),
	}
}

// language offers each language under its own name.
func (f form) language() *fyne.Container {
	options := []kit.Option[store.Language]{{Value: store.LanguageSystem, Label: f.Say.Get("set.system")}}
	for _, l := range text.Languages() {
		options = append(options, kit.Option[store.Language]{Value: store.Language(l), Label: l.Name()})
	}
	return kit.NewChoice(f.Say, f.Say.Get("set.language"), f.prefs().Language, func(l store.Language) {
		f.change(func(p *preferences) { p.Language = l })
	}, options...)
}

// whySuffix ends the id of the line that explains a setting or an option.
const whySuffix = "_why"

func (f form) toggle(name text.ID, field func(*preferences) *bool) *kit.Item {
	now := f.prefs()
	return kit.NewToggle(f.Say, f.Say.Get(name), f.Say.Get(name+whySuffix), *field(&now), func(on bool) {
		f.change(func(p *preferences) { *field(p) = on })
	})
}

type option[T comparable] struct {
	value     T
	name      text.ID
	explained bool
}

func named[T comparable](value T, name text.ID) option[T]     { return option[T]{value, name, false} }
func explained[T comparable](value T, name text.ID) option[T] { return option[T]{value, name, true} }

func choose[T comparable](f form, heading text.ID, field func(*preferences) *T, options ...option[T]) *fyne.Container {
	worded := make([]kit.Option[T], len(options))
	for i, o := range options {
		worded[i] = kit.Option[T]{Value: o.value, Label: f.Say.Get(o.name)}
		if o.explained {
			worded[i].Explanation = f.Say.Get(o.name + whySuffix)
		}
	}
	now := f.prefs()
	return kit.NewChoice(f.Say, f.Say.Get(heading), *field(&now), func(value T) {
		f.change(func(p *preferences) { *field(p) = value })
	}, worded...)
}
