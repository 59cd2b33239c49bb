package modes

import (
	"strconv"
	"strings"

	"harpan/internal/player/practice"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Round is tasks that are served in turn: a review's mistakes, a lesson's puzzles, or all that the queue gives in a sitting.
type Round struct {
	Host  play.Host
	Tasks []practice.Task
	// More, unless nil, makes the round endless. It finds another task, and calls serve with it.
	More func(serve func(practice.Task))
	// Rating is the player's, and follows their tries.
	Rating practice.Rating
	// Attempted, unless nil, is told of each task whether the first attempt solved it.
	Attempted func(t practice.Task, solved bool)
	// Leave is called after the last task, or when the player stops.
	Leave, NewDeal func()

	score practice.Score
}

// Start serves the first task.
func (r *Round) Start() { r.serve(0) }

// StartWith begins with an example to play through.
func (r *Round) StartWith(example practice.Task) {
	Practise(r.Host, Serving{Task: example, IsExample: true, Next: r.Start, Leave: r.leave, NewDeal: r.NewDeal})
}

func (r *Round) serve(index int) {
	task := r.Tasks[index]
	s := Serving{Task: task, Rating: r.Rating, Attempted: func(solved bool) { r.note(task, solved) }, Leave: r.leave, NewDeal: r.NewDeal}
	if r.More == nil {
		s.Number, s.Total = index+1, len(r.Tasks)
	}
	if index+1 < len(r.Tasks) {
		s.Next = func() { r.serve(index + 1) }
	} else if r.More != nil {
		s.Next = func() {
			r.More(func(next practice.Task) {
				r.Tasks = append(r.Tasks, next)
				r.serve(index + 1)
			})
		}
	}
	Practise(r.Host, s)
}

func (r *Round) note(task practice.Task, solved bool) {
	r.score.Tried++
	if solved {
		r.score.Solved++
	}
	if task.Rated() {
		r.Rating = r.Rating.After(task.Puzzle.Level, solved)
	}
	if r.Attempted != nil {
		r.Attempted(task, solved)
	}
}

// leave sums the round up, if there is something to be glad of or to look forward to.
func (r *Round) leave() {
	r.Leave()
	comeBack := r.score.Tried - r.score.Solved
	if r.Attempted == nil { // nobody has noted the misses
		comeBack = 0
	}
	r.Host.Tell(func() play.Note {
		say, words := r.Host.Say(), []string{}
		if r.score.Tried > 1 && r.score.Solved > 0 {
			words = append(words, say.Fill("retry.found", text.With{"Number": strconv.Itoa(r.score.Solved), "Total": strconv.Itoa(r.score.Tried)}))
		}
		if comeBack > 0 {
			words = append(words, say.Count("retry.come_back", comeBack))
		}
		return play.Note{Words: strings.Join(words, " ")}
	})
}
