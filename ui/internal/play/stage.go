package play

import (
	"harpan/ui/internal/loop"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// Stage keeps one mode in force, and draws its scene. Its methods are for the main thread.
type Stage struct {
	Notices Notices

	loop loop.Loop
	say  func() *text.Catalog
	home Home
	view View

	mode   Mode
	jobs   Jobs
	remark remark
	deals  int // how many times cards have been dealt

	away, covered  bool
	drawing, stale bool
}

// NewStage returns a stage that has no mode until its home is resumed.
func NewStage(l loop.Loop, home Home, say func() *text.Catalog) *Stage {
	s := &Stage{home: home, say: say, view: noView{}}
	s.loop = loop.FollowedBy(l, s.Redraw)
	s.jobs.loop = s.loop
	return s
}

// Start begins to draw.
func (s *Stage) Start(view View) {
	s.view = view
	s.Redraw()
}

// Stop ends the stage's background work.
func (s *Stage) Stop() {
	s.jobs.cancel()
	s.remark.clear()
}

// View returns the window.
func (s *Stage) View() View { return s.view }

// Loop returns a loop that draws the scene after each of its posts and timers.
func (s *Stage) Loop() loop.Loop { return s.loop }

// Become implements [Host].
func (s *Stage) Become(m Mode) {
	s.jobs.cancel()
	s.remark.clear()
	s.mode = m
	m.Enter()
}

// Resume implements [Host].
func (s *Stage) Resume() { s.home.Resume() }

// Jobs implements [Host].
func (s *Stage) Jobs() *Jobs { return &s.jobs }

// Say implements [Host].
func (s *Stage) Say() *text.Catalog { return s.say() }

// Sound implements [Host].
func (s *Stage) Sound(effect sound.Effect) { s.view.Sound(effect) }

// AnimateDeal implements [Host].
func (s *Stage) AnimateDeal() {
	s.deals++
	s.Sound(sound.Deal)
}

// Scene returns the mode's scene, with what lies over every mode.
func (s *Stage) Scene() Scene {
	scene := s.mode.Scene()
	scene.Aside = s.isAside(scene)
	if !scene.Aside {
		scene.Game = s.home.Game()
	}
	scene.Deals, scene.Notice = s.deals, s.Notices.first()
	if s.remark.note != nil {
		scene.Remark = s.remark.note()
	}
	s.home.Complete(&scene)
	return scene
}

func (s *Stage) isAside(scene Scene) bool { return scene.Game != nil && scene.Game != s.home.Game() }

// Redraw shows the scene. Drawing can open or close a dialog, which asks for another drawing in its turn.
func (s *Stage) Redraw() {
	s.stale = true
	if s.drawing || s.view == (noView{}) {
		return
	}
	s.drawing = true
	for s.stale {
		s.stale = false
		scene := s.Scene()
		s.home.Follow(scene)
		s.home.RunClock(scene.ClockRuns && !s.away && !s.covered)
		s.view.Draw(scene)
	}
	s.drawing = false
}
