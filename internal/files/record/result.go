package record

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/files/facts"
)

// Result is how a game went, as it is told to a friend. It gives away no card.
type Result struct {
	// Cards is how many reached the foundations.
	Cards int
	// Score includes any time bonus.
	Score game.Score
	// Time is in whole seconds.
	Time  time.Duration
	Moves int
	Help  Help
}

// ResultOf returns the result of a game that ends where it stands.
func ResultOf(g *game.Game) Result {
	p, f := g.Position(), g.Facts
	r := Result{Cards: p.OnFoundations(), Score: p.Score(), Time: f.Played.Truncate(time.Second), Moves: g.MoveCount(), Help: HelpOf(f).DuringPlay()}
	if p.Won() {
		r.Score += g.Rules().Scoring.TimeBonus(f.Played)
	}
	return r
}

// Won reports whether all cards reached the foundations.
func (r Result) Won() bool { return r.Cards == game.DeckSize }

// Compare is positive if r is the better result: a win, then the higher score,
// then more cards, and between wins the shorter time.
func (r Result) Compare(other Result) int {
	if r.Won() && other.Won() {
		return cmp.Or(cmp.Compare(r.Score, other.Score), cmp.Compare(other.Time, r.Time))
	}
	if r.Won() || other.Won() {
		return cmp.Compare(r.Cards, other.Cards)
	}
	return cmp.Or(cmp.Compare(r.Score, other.Score), cmp.Compare(r.Cards, other.Cards))
}

// Wording is a language's words for a result. Every Harpan reads them all, so none may ever change.
type Wording struct {
	opening, cards, points, time, move, moves string
	unaided, with, and                        string
	help                                      [4]string
}

var (
	english = Wording{"My result", "of 52 cards", "points", "time", "move", "moves", "without help", "with", "and", [...]string{"undo", "hints", "win checks", "practice"}}
	swedish = Wording{"Mitt resultat", "av 52 kort", "poäng", "tid", "drag", "drag", "utan hjälp", "med", "och", [...]string{"ångra", "tips", "vinstbesked", "övning"}}
)

// WordingFor returns the wording of a language's tag, or else the English one.
func WordingFor(language string) Wording {
	if language == "sv" {
		return swedish
	}
	return english
}

// ResultText returns three lines for a friend: the greeting, which is never read, the result, and the [Invitation].
func ResultText(greeting string, r Result, deal game.Deal, rules game.Rules, w Wording) string {
	return greetingStart + greeting + "\n" + r.line(rules.Scoring, w) + "\n" + Invitation(deal, rules)
}

const greetingStart = "Harpan: "

func (r Result) line(scoring game.Scoring, w Wording) string {
	parts := []string{fmt.Sprint(r.Cards, " ", w.cards)}
	switch scoring {
	case game.Vegas:
		parts = append(parts, fmt.Sprintf("%+d kr", r.Score))
	case game.Standard:
		parts = append(parts, fmt.Sprint(r.Score, " ", w.points))
	case game.NoScoring:
	}
	s := int64(r.Time / time.Second)
	clock := fmt.Sprintf("%d:%02d", s/60, s%60)
	if r.Time >= time.Hour {
		clock = fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	moves := w.moves
	if r.Moves == 1 {
		moves = w.move
	}
	parts = append(parts, w.time+" "+clock, fmt.Sprint(r.Moves, " ", moves), w.helpUsed(r.Help))
	return w.opening + ": " + strings.Join(parts, ", ") + "."
}

// helpUsed names a set of help, as in "with undo and hints".
func (w Wording) helpUsed(help Help) string {
	var names []string
	for i, name := range w.help {
		if help&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	switch last := len(names) - 1; last {
	case -1:
		return w.unaided
	case 0:
		return w.with + " " + names[0]
	default:
		return w.with + " " + strings.Join(names[:last], ", ") + " " + w.and + " " + names[last]
	}
}

var (
	resultStart = regexp.MustCompile(`(?i)(?:my\s*result|mitt\s*resultat)\s*:\s*\d+\s*(?:of|av)\s*52`)
	// resultLine is matched without white space, which wrapping may have put anywhere.
	resultLine = regexp.MustCompile(`^[a-z]+:(\d\d?)(?:of|av)52[a-z]+,(?:([-+]?\d{1,9})\pL+,)?(?:time|tid)(?:(\d{1,6}):)?(\d\d?):(\d\d),(\d{1,9})[a-z]+,((?:with|utan|med)[^.]*)\.`)
)

// IsGreeting reports whether a line begins as a result's first does.
func IsGreeting(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), greetingStart) }

// FindLastResult returns where the figures of the last result in a text begin, or -1.
func FindLastResult(text string) int {
	if !strings.Contains(text, "52") {
		return -1
	}
	starts := resultStart.FindAllStringIndex(text, -1)
	if len(starts) == 0 {
		return -1
	}
	return starts[len(starts)-1][0]
}

// ParseResult reads the figures that a text begins with. It reports false if they are unreadable, or impossible with the scoring.
func ParseResult(text string, scoring game.Scoring) (Result, bool) {
	const longest = 2048
	plain := strings.NewReplacer("–", "-", "−", "-", "*", "", "_", "").Replace(strings.ToLower(text[:min(len(text), longest)]))
	m := resultLine.FindStringSubmatch(strings.Join(strings.Fields(plain), ""))
	if m == nil {
		return Result{}, false
	}
	var n [7]int
	for i := 1; i < len(n); i++ {
		n[i], _ = strconv.Atoi(m[i]) // a few digits, or none
	}
	r := Result{Cards: n[1], Score: game.Score(n[2]), Time: time.Duration(n[3]*60+n[4])*time.Minute + time.Duration(n[5])*time.Second, Moves: n[6]}
	for i := range english.help {
		// The ends of the words, since a mail in another encoding spoils å and ö.
		if slices.ContainsFunc([]Wording{english, swedish}, func(w Wording) bool { return strings.Contains(m[7], w.help[i][len(w.help[i])-4:]) }) {
			r.Help |= 1 << i
		}
	}
	fits := r.Cards <= game.DeckSize && (m[2] == "") == (scoring == game.NoScoring)
	return r, fits && (scoring == game.Vegas && r.Score == game.VegasResult(r.Cards) || scoring != game.Vegas && r.Score >= 0)
}

var (
	rivalCards   = facts.Number[int]("rival-cards")
	rivalScore   = facts.Number[game.Score]("rival-score")
	rivalSeconds = facts.Number[int64]("rival-seconds")
	rivalMoves   = facts.Number[int]("rival-moves")
	rivalHelp    = facts.Number[int]("rival-help")
)

// Rival returns the result that a game is played against.
func Rival(f game.Facts) (Result, bool) {
	cards, ok := rivalCards.Get(f)
	return Result{cards, rivalScore.Of(f), time.Duration(rivalSeconds.Of(f)) * time.Second, rivalMoves.Of(f), Help(rivalHelp.Of(f))}, ok
}

// SetRival gives a game a result to beat.
func SetRival(f *game.Facts, r Result) {
	rivalCards.Set(f, r.Cards)
	rivalScore.Set(f, r.Score)
	rivalSeconds.Set(f, int64(r.Time/time.Second))
	rivalMoves.Set(f, r.Moves)
	rivalHelp.Set(f, int(r.Help))
}
