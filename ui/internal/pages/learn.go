package pages

import (
	"strconv"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
	"harpan/internal/player/practice"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Practice puts things to learn from on the table.
type Practice interface {
	// Start serves puzzles and the player's own mistakes.
	Start()
	Lesson(puzzle.Theme)
	// Rules are those that puzzles and lessons follow.
	Rules() game.Rules
}

// Learn shows the rating, and leads to all the ways of getting better. Guide starts the guided game.
func (p *Pages) Learn(guide func()) {
	l := &learnPage{Pages: p, rules: p.Practice.Rules(), guide: guide}
	l.sheet = p.Sheets.Open(func(*kit.Sheet) kit.Page {
		return kit.Page{Title: p.Say.Get("action.learn"), Body: l.results.or(p, l.body), Buttons: []*kit.Button{p.practiseButton()}, Wide: true}
	})
	l.results.load(p, l.sheet, books.Archive.PracticeResults)
}

func (p *Pages) practiseButton() *kit.Button {
	return kit.NewButton(p.Say.Get("learn.practise"), kit.Primary, p.Practice.Start)
}

// lessonFor leads from a habit to its lesson, if it has one.
func (p *Pages) lessonFor(habit coach.Kind) parts {
	theme, fits := practice.LessonForHabit(habit, p.Practice.Rules())
	if !fits {
		return nil
	}
	name := p.Say.Fill("learn.lesson_on", text.With{"Theme": p.Say.Theme(theme)})
	return parts{kit.NewItem(look.IconPlay, name, "", func() { p.Practice.Lesson(theme) }).Leading()}
}

type learnPage struct {
	*Pages
	rules   game.Rules
	guide   func()
	sheet   *kit.Sheet
	results loaded[practice.Results]
}

func (l *learnPage) body(r practice.Results) parts {
	standing := l.rating(r)
	if theme, found := r.Weakest(l.rules); found {
		standing = append(standing, kit.Column(0, kit.Caption(l.Say.Get("learn.weakest")), l.lesson(r, theme)))
	}
	standing = append(standing, l.progressItem(l.rules))

	lessons := parts{kit.Caption(l.Say.Get("learn.lessons")), kit.NewItem(look.IconPlay, l.Say.Get("action.teach"), l.Say.Get("learn.guide_why"), func() {
		l.Sheets.CloseAll()
		l.guide()
	}).Leading()}
	for _, theme := range puzzle.Themes(l.rules) {
		lessons = append(lessons, l.lesson(r, theme))
	}
	return parts{kit.Beside(kit.Column(kit.Close, standing...), kit.Column(0, lessons...))}
}

// lesson ticks a theme of which the player has solved as many puzzles as its lesson has.
func (l *learnPage) lesson(r practice.Results, theme puzzle.Theme) fyne.CanvasObject {
	icon, detail, score := look.IconRing, "", r.In(theme)
	if score.Solved >= practice.PuzzlesInALesson {
		icon = look.IconCheck
	}
	if score.Tried > 0 {
		detail = l.Say.Fill("learn.score", text.With{"Solved": strconv.Itoa(score.Solved), "Tried": strconv.Itoa(score.Tried)})
	}
	return kit.NewItem(icon, l.Say.Theme(theme), detail, func() { l.Practice.Lesson(theme) }).Leading()
}

func (l *learnPage) rating(r practice.Results) parts {
	const fewestDrawn, mostDrawn = 5, 300
	rating := feltFigure(strconv.Itoa(int(r.Rating())), l.Say.Get("learn.rating"))
	change, puzzles := r.Trend()
	if puzzles == 0 {
		return parts{l.onFelt(rating), kit.Body(l.Say.Get("learn.practise_what") + " " + l.Say.Get("learn.unrated"))}
	}
	shown := parts{l.onFelt(kit.Row(rating, feltFigure(l.Say.Change(int64(change)), l.Say.Count("learn.trend", puzzles))))}
	if puzzles < fewestDrawn {
		return append(shown, kit.Body(l.Say.Get("learn.practise_what")))
	}
	// The chart's zero is the first rating.
	s := series{label: func(above float64) string { return strconv.Itoa(int(practice.FirstRating) + int(above)) }, above: look.Gain, below: look.Loss}
	last := len(r.Ratings) - 1
	for i := 0; i < last; i += 1 + last/mostDrawn {
		s.points = append(s.points, stats.Point{At: r.Began, Games: i, Value: float64(r.Ratings[i] - practice.FirstRating)})
	}
	s.points = append(s.points, stats.Point{At: r.Latest, Games: last, Value: float64(r.Rating() - practice.FirstRating)})
	return append(shown, newChart(l.Say, "learn.rating", s))
}
