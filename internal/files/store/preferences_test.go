package store

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"

	"harpan/game"
)

func samplePreferences() (string, Preferences) {
	p := DefaultPreferences()
	p.Draw, p.Passes, p.Language, p.Felt, p.Sound, p.LargeIndex = game.DrawOne, PassesOne, Swedish, FeltWine, false, true
	p.WindowWidth, p.WindowHeight = 1024, 768
	return readFile(samples + "preferences-1.toml"), p
}

func (d *device) startWithPreferences(text string) *Store {
	writeFile(d.preferencesPath(), text)
	return d.start()
}

func TestEveryPreferenceComesBack(t *testing.T) {
	want := Preferences{
		game.DrawOne, game.NoScoring, PassesThree, true, DealsHard, true, true, English, ThemeDark, FeltSlate, BackMidnight,
		true, true, TextLargest, false, false, AnimationOff, true, true, false, LeftHand, true, 800, 600, true, true, true,
	}
	if fields := reflect.TypeFor[Preferences]().NumField(); fields+1 != len(keys) { // Deals has two
		t.Fatalf("%d fields have %d keys", fields, len(keys))
	}
	d := newDevice(t)
	s := d.restart(d.start())
	if got := readFile(d.preferencesPath()); got != formatPreferences(DefaultPreferences()) {
		t.Errorf("a first start wrote\n%s", got)
	}
	s.SetPreferences(want)
	if got := d.restart(s).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
	var strict map[string]any
	if _, err := toml.DecodeFile(d.preferencesPath(), &strict); err != nil || strict["draw"] != int64(1) || strict["sound"] != false {
		t.Errorf("as TOML: %v, %v", strict, err)
	}
	d.wantTold()
}

func TestValuesOutOfRangeAreNotTaken(t *testing.T) {
	s := newDevice(t).start()
	p, want := DefaultPreferences(), DefaultPreferences()
	p.Language, p.Deals, p.Draw, p.Felt, p.WindowWidth, p.Hand, want.Hand = "no such", 9, 2, "pink", -1, LeftHand, LeftHand
	s.SetPreferences(p)
	if s.Preferences() != want {
		t.Errorf("got %+v", s.Preferences())
	}
}

func TestRulesFollowTheScoring(t *testing.T) {
	for _, c := range []struct {
		scoring game.Scoring
		choice  PassChoice
		want    game.Passes
	}{{game.Vegas, PassesAuto, 3}, {game.Standard, PassesAuto, 0}, {game.Vegas, PassesUnlimited, 0}, {game.Vegas, PassesOne, 1}, {game.NoScoring, PassesThree, 3}} {
		p := Preferences{Draw: game.DrawOne, Scoring: c.scoring, Passes: c.choice, WholeRuns: true}
		if got := p.Rules(); got != (game.Rules{Draw: game.DrawOne, Scoring: c.scoring, Passes: c.want, WholeRuns: true}) {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestPreferencesAsPeopleSaveThem(t *testing.T) {
	clean, want := samplePreferences()
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":          clean,
		"BOM":            "\ufeff" + clean,
		"CRLF":           with("\n", "\r\n"),
		"CR":             with("\n", "\r"),
		"UTF-16":         must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"Latin-1":        "# f\xf6r mig\n" + clean,
		"upper case":     strings.ToUpper(clean),
		"quoted numbers": with("= 1\n", "= \"1\"\n", "= 1024", "= '1024'", "= false", `= "False"`),
		"no quotes":      with(`"`, ""),
		"curly quotes":   with(`"`, "”"),
		"other spelling": with("large-index", "Large_Index", "window-width", `"windowWidth"`, "= true", "= yes", `"swedish"`, "sv", "= 768", "= 768.0"),
		"colons":         with(" = ", ": "),
		"odd spaces":     with(" = ", "\u00a0=\u00a0", "\n", " \t\n  "),
		"comments":       with("\n", " # mine\n"),
		"a heading":      "[Harpan]\n" + clean,
		"unknown keys":   "mood = 3\nnote = '''\ndraw = 7\n'''\nlist = [\n  [1],\n  [2]\n]\n" + clean + "[other]\ndraw = 3\n",
	} {
		d := newDevice(t)
		s := d.startWithPreferences(text)
		check(s.Close())
		if s.Preferences() != want || len(d.notices()) > 0 || readFile(d.preferencesPath()) != text {
			t.Errorf("%s: %+v, told %+v", name, s.Preferences(), d.notices())
		}
	}
}

func TestWrongValueCostsOnlyItself(t *testing.T) {
	clean, want := samplePreferences()
	want.Felt = FeltGreen
	for line, says := range map[string]string{
		`felt = "pink"`: `felt cannot be "pink": write "green", "blue", "wine" or "slate"`,
		`felt = [1, `:   "felt cannot be",
		`felt =`:        `felt cannot be ""`,
		`felt wine`:     `"felt wine" is not a setting`,
	} {
		d := newDevice(t)
		s := d.startWithPreferences(line + "\n" + strings.Replace(clean, `felt = "wine"`, "", 1))
		d.wantTold(WrongSetting)
		if s.Preferences() != want || !strings.Contains(d.notices()[0].Detail, "line 1: "+says) {
			t.Errorf("%s: %+v, told %+v", line, s.Preferences(), d.notices())
		}
	}
}

func TestSavingKeepsWhatOthersWrote(t *testing.T) {
	d := newDevice(t)
	const mine = "# mine\r\nDRAW = 3  # hard\r\nmood = [\r\n 1 ]\r\nfelt = pink\r\n[other]\r\nsound = 5\r\n"
	first, second := d.startWithPreferences(mine), d.start()
	p := first.Preferences()
	p.Draw = game.DrawOne
	first.SetPreferences(p)
	p = second.Preferences()
	p.Sound = false
	second.SetPreferences(p)
	check(first.Close())
	check(second.Close())
	want := strings.NewReplacer("= 3", "= 1", "[other]", "\r\n# Sounds: true or false\r\nsound = false\r\n[other]").Replace(mine)
	if got := readFile(d.preferencesPath()); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestDealsFollowWinnableOnly(t *testing.T) {
	for text, want := range map[string]Deals{
		"winnable-only = true":                       DealsWinnable,
		"difficulty = easy\nwinnable-only = true":    DealsEasy,
		"winnable-only = true\ndifficulty = expert":  DealsExpert,
		"winnable-only = false\ndifficulty = expert": DealsRandom, // as an older release leaves it
	} {
		for next := range DealsExpert + 1 {
			d := newDevice(t)
			s := d.startWithPreferences(text)
			if got := s.Preferences().Deals; got != want {
				t.Fatalf("%q gives %v", text, got)
			}
			s.ChangePreferences(func(p *Preferences) { p.Deals = next })
			got, file := d.restart(s).Preferences().Deals, readFile(d.preferencesPath())
			if got != next || strings.Contains(file, "winnable-only = true") != next.Winnable() {
				t.Errorf("%q changed to %v gives %v, from %q", text, next, got, file)
			}
		}
	}
}

func TestLinkedPreferencesStayLinked(t *testing.T) {
	d, elsewhere := newDevice(t), filepath.Join(t.TempDir(), "harpan.toml")
	writeFile(elsewhere, "draw = 1\n")
	check(os.MkdirAll(d.Config, 0o700))
	linkErr := os.Symlink(elsewhere, d.preferencesPath())
	if _, err := os.Readlink(d.preferencesPath()); err != nil {
		t.Skip("no symbolic links here:", linkErr, err)
	}
	s := d.start()
	s.SetPreferences(DefaultPreferences())
	check(s.Close())
	if readFile(elsewhere) != "draw = 3\n" {
		t.Errorf("the linked file holds %q", readFile(elsewhere))
	}
}

func TestEveryTruncationOfThePreferences(t *testing.T) {
	clean, whole := samplePreferences()
	defaults := DefaultPreferences()
	for cut := range len(clean) {
		r := parsePreferences(clean[:cut])
		for _, k := range keys {
			got, want := k.format(&r.preferences), k.format(&whole)
			start := strings.Index(clean, "\n"+k.name+" = ")
			switch end := start + len("\n"+k.name+" = "+want); {
			case cut >= end && got != want, cut <= start && got != k.format(&defaults):
				t.Fatalf("cut at %d, %s is %s", cut, k.name, got)
			}
		}
	}
}

func FuzzPreferences(f *testing.F) {
	clean, _ := samplePreferences()
	for _, seed := range []string{clean, "a = [\n1]\n[t]\nDraw: '1' # x", "felt = '''\nwine'''\r\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := parsePreferences(text)
		if again := parsePreferences(formatPreferences(r.preferences)); again.preferences != r.preferences || again.mistakes != nil {
			t.Fatalf("%+v came back as %+v", r.preferences, again)
		}
		if !r.damaged && r.file.Set("draw", "1") && parsePreferences(r.file.String()).preferences.Draw != game.DrawOne {
			t.Fatalf("the change is lost in %q", r.file.String())
		}
	})
}

func TestDesktopFoldersFollowXDG(t *testing.T) {
	config, state := t.TempDir(), t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	t.Setenv("XDG_STATE_HOME", state)
	if got := DesktopFolders(); got != (Folders{filepath.Join(config, "harpan"), filepath.Join(state, "harpan")}) {
		t.Errorf("got %+v", got)
	}
}

func TestPreferencesWithGradesAreReadForEver(t *testing.T) {
	d, want := newDevice(t), DefaultPreferences()
	want.Deals, want.Language, want.TextSize, want.ShowClock, want.ShowScore = DealsHard, "pt-BR", TextLarge, false, false
	if got := d.startWithPreferences(readFile(samples + "preferences-1-grades.toml")).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
	d.wantTold()
}

func TestTheSeenStockSettingIsReadForEver(t *testing.T) {
	d, want := newDevice(t), DefaultPreferences()
	want.SeenStock = true
	if got := d.startWithPreferences(readFile(samples + "preferences-1-seen-stock.toml")).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
	d.wantTold()
}

func TestAnOpenGuideIsReadForEver(t *testing.T) {
	d, want := newDevice(t), DefaultPreferences()
	want.GuideOpen = true
	if got := d.startWithPreferences(readFile(samples + "preferences-1-guide-open.toml")).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
	d.wantTold()
}

func TestThatOneTapWasOfferedIsReadForEver(t *testing.T) {
	d, want := newDevice(t), DefaultPreferences()
	want.OneTapOffered = true
	if got := d.startWithPreferences(readFile(samples + "preferences-1-one-tap-offered.toml")).Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
	d.wantTold()
}
