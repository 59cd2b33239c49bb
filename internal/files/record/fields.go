package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"harpan/game"
)

// field is one line of a game's text. It is left out if it is empty and not required.
type field struct {
	key      string
	required bool
	write    func(*game.Record) string
	read     func(*draft, string) error
}

// draft is a game whose fields have not yet been checked against each other.
type draft struct {
	game.Record
	number game.DealNumber
	total  int
}

const (
	idKey     = "id"
	cardsKey  = "cards"
	movesKey  = "moves"
	linkedKey = "linked"
)

var origins = []string{game.RandomDeal: "random", game.ChosenDeal: "chosen", game.WinnableDeal: "winnable", game.DailyDeal: "daily"}

// fields are in the order in which they are written. [Skim] depends on it: a new one goes last.
var fields = []field{
	{idKey, false, func(r *game.Record) string { return string(r.ID) }, readID},
	{"draw", true, func(r *game.Record) string { return r.Rules.Draw.String() },
		func(d *draft, v string) (err error) { d.Rules.Draw, err = game.ParseDraw(v); return err }},
	{"scoring", true, func(r *game.Record) string { return r.Rules.Scoring.String() },
		func(d *draft, v string) (err error) { d.Rules.Scoring, err = game.ParseScoring(v); return err }},
	{"passes", true, func(r *game.Record) string { return r.Rules.Passes.String() },
		func(d *draft, v string) (err error) { d.Rules.Passes, err = game.ParsePasses(v); return err }},
	{"runs", true, func(r *game.Record) string { return runsName(r.Rules) },
		func(d *draft, v string) error {
			i, err := choice(v, "any", "whole")
			d.Rules.WholeRuns = i == 1
			return err
		}},
	{"deal", false, writeNumber, readNumber},
	{cardsKey, true, func(r *game.Record) string { cards := r.Deal.Cards(); return game.FormatCards(cards[:]) },
		readCards},
	{"origin", false, func(r *game.Record) string { return OriginName(r.Origin) },
		func(d *draft, v string) error { i, err := choice(v, origins...); d.Origin = game.Origin(i); return err }},
	{"day", false, func(r *game.Record) string { return r.Day }, readDay},
	moment("started", func(f *game.Facts) *time.Time { return &f.Started }),
	moment("ended", func(f *game.Facts) *time.Time { return &f.Ended }),
	{"clock", false, writeClock, readClock},
	flag("undo", func(f *game.Facts) *bool { return &f.UsedUndo }),
	flag("hints", func(f *game.Facts) *bool { return &f.UsedHints }),
	flag("watched", func(f *game.Facts) *bool { return &f.Watched }),
	flag("practice", func(f *game.Facts) *bool { return &f.Practice }),
	{"played", true, func(r *game.Record) string { return fmt.Sprintf("%d of %d", r.Cursor, len(r.Moves)) }, readPlayed},
	{linkedKey, false, writeLinked, readLinked},
	{movesKey, true, func(r *game.Record) string { return game.FormatMoves(r.Moves) },
		func(d *draft, v string) (err error) { d.Moves, err = game.ParseMoves(v); return err }},
}

var fieldsByKey = func() map[string]*field {
	byKey := map[string]*field{}
	for i, f := range fields {
		byKey[f.key] = &fields[i]
	}
	return byKey
}()

// OriginName returns the word that stands for an origin in files.
func OriginName(o game.Origin) string { return origins[o] }

func runsName(r game.Rules) string {
	if r.WholeRuns {
		return "whole"
	}
	return "any"
}

func choice(value string, names ...string) (uint8, error) {
	for i, name := range names {
		if strings.EqualFold(value, name) {
			return uint8(i), nil
		}
	}
	return 0, fmt.Errorf("%.24q is not one of %s", value, strings.Join(names, ", "))
}

func flag(key string, of func(*game.Facts) *bool) field {
	write := func(r *game.Record) string {
		if *of(&r.Facts) {
			return "yes"
		}
		return ""
	}
	return field{key, false, write, func(d *draft, value string) error {
		i, err := choice(value, "no", "yes")
		*of(&d.Facts) = i == 1
		return err
	}}
}

func moment(key string, of func(*game.Facts) *time.Time) field {
	write := func(r *game.Record) string {
		if t := *of(&r.Facts); !t.IsZero() {
			return t.UTC().Format(time.RFC3339Nano)
		}
		return ""
	}
	return field{key, false, write, func(d *draft, value string) error {
		t, err := time.Parse(time.RFC3339, strings.ToUpper(value))
		if err != nil {
			return fmt.Errorf("%.40q is no time such as 2026-03-01T18:30:00Z", value)
		}
		*of(&d.Facts) = t.UTC()
		return nil
	}}
}

func readID(d *draft, value string) error {
	const longest = 64
	isOther := func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' }
	id := strings.ToUpper(value)
	if id == "" || id[0] == '-' || len(id) > longest || strings.ContainsFunc(id, isOther) {
		return fmt.Errorf("%.24q is not one word of letters and digits", value)
	}
	d.ID = game.ID(id)
	return nil
}

func readCards(d *draft, value string) (err error) {
	const longest = 1024 // splitting megabytes into words would take much memory
	d.Deal, err = game.ParseDeal(value[:min(len(value), longest)])
	return err
}

func writeNumber(r *game.Record) string {
	if r.Deal.Number() == 0 {
		return ""
	}
	return r.Deal.String()
}

func readNumber(d *draft, value string) error {
	n, err := strconv.ParseUint(value, 10, 32)
	if err != nil || n < 1 || n > uint64(game.MaxDealNumber) {
		return fmt.Errorf("%.24q is no number from 1 to %d", value, game.MaxDealNumber)
	}
	d.number = game.DealNumber(n)
	return nil
}

func readDay(d *draft, value string) error {
	if _, err := time.Parse(time.DateOnly, value); err != nil {
		return fmt.Errorf("%.24q is no date such as 2026-03-01", value)
	}
	d.Day = value
	return nil
}

func writeClock(r *game.Record) string {
	played := max(r.Played, 0)
	decimal := fmt.Sprintf("%d.%09d", played/time.Second, played%time.Second)
	return strings.TrimSuffix(strings.TrimRight(decimal, "0"), ".") + "s"
}

func readClock(d *draft, value string) (err error) {
	if d.Played, err = time.ParseDuration(strings.ToLower(value)); err != nil || d.Played < 0 {
		return fmt.Errorf("%.24q is no time such as 93.5s", value)
	}
	return nil
}

func readPlayed(d *draft, value string) error {
	cursorText, totalText, _ := strings.Cut(strings.ToLower(value), " of ")
	cursor, cursorErr := strconv.ParseUint(cursorText, 10, 31)
	total, totalErr := strconv.ParseUint(totalText, 10, 31)
	if cursorErr != nil || totalErr != nil || cursor > total {
		return fmt.Errorf("%.24q is no count of moves such as 57 of 60", value)
	}
	d.Cursor, d.total = int(cursor), int(total)
	return nil
}

// writeLinked counts the moves from 1, as messages do.
func writeLinked(r *game.Record) string {
	numbers := make([]string, len(r.Linked))
	for i, index := range r.Linked {
		numbers[i] = strconv.Itoa(index + 1)
	}
	return strings.Join(numbers, " ")
}

func readLinked(d *draft, value string) error {
	previous := uint64(1)
	for word := range strings.FieldsSeq(value) {
		number, err := strconv.ParseUint(word, 10, 31)
		if err != nil || number <= previous {
			return fmt.Errorf("%.24q is no move number above %d", word, previous)
		}
		d.Linked, previous = append(d.Linked, int(number)-1), number
	}
	return nil
}

// set reads the value of a known key.
func (d *draft) set(p pair) error {
	if err := fieldsByKey[p.key].read(d, p.value); err != nil {
		return fmt.Errorf("%s: %w", p.key, err)
	}
	return nil
}

// check holds the fields against each other, which shows text that was lost or changed on the way.
func (d *draft) check() error {
	if d.number != 0 {
		numbered := d.number.Deal()
		if numbered.Cards() != d.Deal.Cards() {
			return fmt.Errorf("the cards are not those of deal %d", d.number)
		}
		d.Deal = numbered
	}
	switch {
	case len(d.Moves) < d.total:
		return fmt.Errorf("%w: it should have %d moves, but has %d", ErrCutOff, d.total, len(d.Moves))
	case len(d.Moves) > d.total:
		return fmt.Errorf(`the game has %d moves, but "played" says %d`, len(d.Moves), d.total)
	case len(d.Linked) > 0 && slices.Max(d.Linked) >= d.total:
		return errors.New("linked: it names a move after the last")
	}
	return nil
}
