package store

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"harpan/internal/files/record"
	"harpan/internal/files/store/internal/disk"
	"harpan/internal/files/store/internal/tomlfile"
)

const (
	preferencesName    = "preferences.toml"
	preferencesVersion = 1
	maxPreferencesSize = 256 << 10
)

// reading is what a preferences file's text comes to.
type reading struct {
	file        *tomlfile.File
	preferences Preferences
	// mistakes name the lines that are not used.
	mistakes []string
	// damaged is true of a text that no editor would have saved.
	damaged, newer bool
}

func parsePreferences(text string) reading {
	r := reading{preferences: DefaultPreferences()}
	isControl := func(c rune) bool { return c < ' ' && !strings.ContainsRune("\t\n\r\f\x1a", c) }
	r.damaged = strings.ContainsFunc(text, isControl)
	if r.damaged {
		text = strings.Join(strings.FieldsFunc(text, isControl), "\n")
	}
	r.file = tomlfile.Parse(strings.TrimSuffix(text, "\x1a"), "harpan", "preferences", "settings")
	settings, unreadable, values := 0, 0, map[*key]string{}
	for _, s := range r.file.Statements {
		k := keysByName[s.Key]
		switch {
		case s.Unreadable:
			unreadable++
			r.mistakes = append(r.mistakes, fmt.Sprintf("line %d: %.40q is not a setting: write name = value", s.Line, s.Text))
		case s.Key == "format":
			settings++
			version, _ := strconv.Atoi(s.Value)
			r.newer = r.newer || version > preferencesVersion
		case k != nil:
			settings++
			if k.parse(new(Preferences), s.Value) {
				values[k] = s.Value
			} else {
				r.mistakes = append(r.mistakes, fmt.Sprintf("line %d: %s cannot be %.40q: write %s", s.Line, k.name, s.Value, k.allowed))
			}
		}
	}
	for i := range keys {
		if value, ok := values[&keys[i]]; ok {
			keys[i].parse(&r.preferences, value)
		}
	}
	r.damaged = !r.newer && (r.damaged || settings == 0 && unreadable > 0)
	return r
}

// formatPreferences returns a new file, with a comment for each setting.
func formatPreferences(p Preferences) string {
	f := tomlfile.Parse("")
	f.Add("# Harpan's preferences. It reads them when it starts, and keeps your own comments and keys.",
		fmt.Sprintf("format = %d", preferencesVersion))
	for i := range keys {
		keys[i].addTo(f, &p)
	}
	return f.String()
}

// preferencesFile writes only the settings that this copy has changed, so that
// those changed by a person or by another copy stay.
type preferencesFile struct {
	disk    disk.Disk
	path    string
	notices *notices

	saved Preferences
	// stale says that the file is missing, away or damaged.
	stale bool
}

func (f *preferencesFile) read() (r reading, exists bool, err error) {
	text, err := disk.ReadText(f.path, maxPreferencesSize)
	r = parsePreferences(text)
	if disk.IsAbsent(err) {
		return r, false, nil
	}
	if errors.Is(err, record.ErrTooLarge) {
		r.damaged, err = true, nil
	}
	return r, true, err
}

// load reads the file at start, and says what is wrong with it.
func (f *preferencesFile) load() Preferences {
	const mostNamed = 10
	r, exists, err := f.read()
	f.saved, f.stale = r.preferences, !exists || r.damaged
	switch {
	case errors.Is(err, disk.ErrAway):
		f.stale = true // the saver tells of it, and waits for it
	case err != nil:
		f.notices.skipped(f.path, err)
	case r.newer:
		f.notices.skipped(f.path, record.ErrNewerVersion)
	case r.damaged:
		if f.save(r.preferences) != nil {
			f.notices.damaged(f.path, f.path)
		}
	default:
		for _, mistake := range r.mistakes[:min(len(r.mistakes), mostNamed)] {
			f.notices.notify(Notice{Kind: WrongSetting, Path: f.path, Detail: mistake})
		}
	}
	return r.preferences
}

func (f *preferencesFile) save(p Preferences) error {
	if p == f.saved && !f.stale {
		return nil
	}
	unlock, err := disk.Lock(f.path)
	if err != nil {
		return err
	}
	defer unlock()
	r, exists, err := f.read()
	switch {
	case err != nil:
	case r.newer:
		f.notices.skipped(f.path, record.ErrNewerVersion)
	case r.damaged:
		err = f.replaceDamaged(p)
	case !exists:
		err = f.write(formatPreferences(p))
	default:
		for i, k := range keys {
			value := k.format(&p)
			goesWithoutSaying := value == k.format(&f.saved) && value == k.format(&r.preferences)
			if k.differs(&p, &f.saved) && !r.file.Set(k.name, value) && !goesWithoutSaying {
				keys[i].addTo(r.file, &p)
			}
		}
		if p != f.saved {
			err = f.write(r.file.String())
		}
	}
	if errors.Is(err, disk.ErrProtected) && !hasNewChoice(p, f.saved) {
		return nil
	}
	if err == nil {
		f.saved, f.stale = p, false
	}
	return err
}

func (f *preferencesFile) write(text string) error {
	if err := disk.Protected(f.path); err != nil {
		return err
	}
	return f.disk.WriteText(f.path, text)
}

// hasNewChoice reports whether more has changed than the window's size, which is saved unasked.
func hasNewChoice(p, old Preferences) bool {
	p.WindowWidth, p.WindowHeight = old.WindowWidth, old.WindowHeight
	return p != old
}

func (f *preferencesFile) replaceDamaged(p Preferences) error {
	aside, err := f.disk.SetAside(f.path)
	if err == nil {
		err = f.write(formatPreferences(p))
	}
	if err == nil {
		f.notices.damaged(f.path, aside)
	}
	return err
}

// allowedOnly returns the preferences with the old value in place of each that a file could not hold.
func allowedOnly(p, old Preferences) Preferences {
	for _, k := range keys {
		k.parse(&old, strings.Trim(k.format(&p), `"`))
	}
	return old
}
