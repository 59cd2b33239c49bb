package window

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

func TestEveryScreenFitsASmallPhone(t *testing.T) { walk(t, portraitSize) }

// walk visits every screen in every language and at every text size.
func walk(t *testing.T, window fyne.Size) {
	for _, language := range text.Languages() {
		for size, scale := range scales {
			t.Run(fmt.Sprintf("%s,%v,%vx%v", language, scale, window.Width, window.Height), func(t *testing.T) {
				arrive := func(phone bool) (*player, func(string)) {
					p := sitAt(t, store.AppFolders(t.TempDir()), func(s *books.Setup) { s.Phone, s.Judge = phone, judgeOneDeal })
					p.native.Resize(window)
					p.set(func(p *store.Preferences) {
						p.Language, p.TextSize, p.Animation = store.Language(language), size, store.AnimationOff
					}).settle()
					return p, func(screen string) { p.fits(screen, scale.In(window)) }
				}
				p, inspect := arrive(true)
				p.eachScene(inspect)
				p, inspect = arrive(false) // a desktop has all of a phone's dialogs, and more
				p.gainAPast()
				p.eachDialog(inspect)
			})
		}
	}
}

// fits fails on anything that is clipped, shrunk, hidden or hard to hit.
func (p *player) fits(screen string, scale look.Scale) {
	p.tb.Helper()
	for _, fault := range kittest.Faults(p.native.Canvas(), scale) {
		p.tb.Errorf("%s: %s", screen, fault)
	}
	p.seesEveryRank(screen)
}

// pick presses buttons by their messages, in whatever language is spoken.
func (p *player) pick(labels ...text.ID) {
	p.tb.Helper()
	for _, id := range labels {
		if more := p.say.Get("button.more"); !strings.Contains(p.words(), p.say.Get(id)) {
			p.choose(more)
		}
		p.choose(p.say.Get(id))
	}
}

// eachScene plays through all that the table itself can show.
func (p *player) eachScene(visit func(screen string)) {
	see := func(screen string) {
		p.tb.Helper()
		p.settle()
		if s := p.scene; s.Dialog == nil && s.Review == nil && s.Prompt.Words+s.Remark.Words == "" && !p.covered() {
			p.tb.Fatalf("%s did not come up", screen)
		}
		visit(screen)
	}
	visit("table")
	p.Play.Arrival.Greet()
	see("welcome")
	p.pick("action.teach")
	for step := 1; !p.covered(); step++ {
		p.time.Advance(3 * time.Second)
		if !p.covered() {
			see(fmt.Sprint("guide ", step))
			buttons := p.scene.Prompt.Buttons
			p.pick(buttons[len(buttons)-1].Label)
		}
	}
	see("guide's end")
	p.key(mobile.KeyBack)
	p.do("action.how_to")
	see("how to play")
	p.key(mobile.KeyBack)

	p.blunder()
	p.do("action.hint")
	see("hint")
	p.Play.Input.Try(game.Move{From: game.Column(6), To: game.OwnFoundation, Count: 2})
	see("refusal")
	p.Play.Screen.Remark(p.say.Get("trouble.full") + " " + p.say.Get("notice.cannot_save"))
	see("a long note")
	p.do("action.sitting")
	see("tonight")
	p.do("action.can_win")
	see("asking to peek")
	p.Play.Input.Do(play.Confirm)
	see("cannot be won")
	p.pick("button.go_back")
	see("gone back")
	p.pick("button.show_way")
	see("the way")
	p.key(mobile.KeyBack)
	p.do("action.watch")
	see("watching")
	p.key(mobile.KeyBack)

	p.deal(game.DealNumber(deadDeal).Deal(), game.Rules{Draw: game.DrawThree, Passes: game.OnePass})
	p.key(slices.Repeat([]fyne.KeyName{fyne.KeyD}, 8)...)
	see("dead end")
	p.pick("ending.why")
	see("why it is stuck")
	p.pick("button.ok", "button.more")
	see("more of the ending")
	p.key(mobile.KeyBack)
	p.pick("ending.could_win")
	see("whether it could have been won")

	p.eachOfAReview(see)

	friend := record.Result{Cards: 52, Score: 208, Time: time.Hour, Moves: 120, Help: record.Undo | record.Hints}
	p.Exchange.Clipboard.SetContent(record.ResultText("", friend, game.DealNumber(4711).Deal(), game.DefaultRules(), record.WordingFor("sv")))
	p.do("action.paste")
	see("a friend's result")
	p.key(fyne.KeyD)
	p.do("action.new")
	see("leaving a friend's deal")
	p.Play.Input.Do(play.Confirm)
	p.do("action.paste")
	see("beside a friend")
	p.key(mobile.KeyBack)

	for _, rules := range []game.Rules{{Draw: game.DrawOne, Scoring: game.Standard}, {Draw: game.DrawOne}} {
		for _, m := range p.winnable(rules) {
			p.Play.Input.Try(m)
		}
		see("won " + rules.Scoring.String())
		p.sheets.CloseAll()
	}
}

// misplayedDeal has moves at hand from the start.
const misplayedDeal = 10

// judgeOneDeal spares the walk the time that the other games would take.
func judgeOneDeal(ctx context.Context, r game.Record) (coach.Judgement, error) {
	if r.Deal.Number() != misplayedDeal {
		return coach.Judgement{}, context.Canceled
	}
	return coach.Judge(ctx, r, coach.Options{})
}

func (p *player) eachOfAReview(see func(screen string)) {
	p.deal(game.DealNumber(misplayedDeal).Deal(), game.DefaultRules())
	p.key(slices.Repeat([]fyne.KeyName{fyne.KeyD}, 4)...) // each a mistake
	p.do("action.new")
	p.Play.Input.Do(play.Confirm)
	p.settle()
	p.do("action.review_last")
	see("review")
	for _, command := range []play.Command{
		play.SeeLesson, play.NextMistake, play.FollowBetter, play.FollowPlayed, play.TurnBack, play.Draw, play.TurnBack,
		play.SeeAllCards, play.NextMark, play.SeeBestWay, play.SeeMistakes, play.TryAgain,
	} {
		if !p.scene.Can(command) {
			p.tb.Fatalf("the review does not offer %s", command)
		}
		p.Play.Input.Do(command)
		see(string(command))
	}
	p.key(fyne.KeyD)
	see("a wrong try")
	p.pick("retry.show")
	see("the answer")
	p.key(mobile.KeyBack, mobile.KeyBack, mobile.KeyBack)
	p.Play.Practice.Start()
	see("an exercise")
	p.key(mobile.KeyBack)
	p.do("action.learn")
	see("learn")
	p.Play.Practice.Lesson(puzzle.CountStock)
	see("a tip")
	p.pick("learn.begin")
	p.pick("retry.show")
	see("a lesson's example")
	p.key(mobile.KeyBack)
}

// deadDeal comes to a dead end with a move still in sight.
const deadDeal = 8

// gainAPast leaves a history, and a game in progress with a move to redo.
func (p *player) gainAPast() {
	for _, m := range p.winnable(game.Rules{Draw: game.DrawOne, Scoring: game.Standard}) {
		p.Play.Input.Try(m)
	}
	p.sheets.CloseAll()
	for range 3 {
		p.deal(p.setup.NextNumber().Deal(), game.Rules{Draw: game.DrawThree, Passes: game.ThreePasses, WholeRuns: true})
		p.dragLine("d d d")
	}
	p.key(fyne.KeyU)
}

// eachDialog opens the dialog of every action that has one, and every dialog that its rows lead to.
func (p *player) eachDialog(visit func(screen string)) {
	asking := []text.ID{"action.new", "action.restart", "action.can_win", "action.watch"}
	acting := []text.ID{"action.quit", "action.mute", "action.full_screen"}
	ending := []text.ID{"action.menu", "action.share", "action.help", "action.learn", "action.choose_deal", "action.daily", "action.save", "action.open"}
	for _, a := range p.actions.all {
		if a.do == nil && !slices.Contains(asking, a.name) || slices.Contains(acting, a.name) {
			continue
		}
		p.do(a.name)
		if !p.covered() {
			continue
		}
		visit(string(a.name))
		if !slices.Contains(ending, a.name) {
			p.eachUnder(string(a.name), visit)
		}
		p.key(mobile.KeyBack)
		if p.covered() {
			p.tb.Fatalf("Back did not close %s", a.name)
		}
	}
	effect := store.Effect{Changes: true, Added: 1200, AddedHidden: 2, AddedTries: 40, Skipped: 3, Damaged: 1, Backup: p.setup.Folders.State}
	for screen, open := range map[string]func(){
		"asking to import": func() { p.pages.AskToImport(effect, nil) }, "imported": func() { p.pages.Imported(effect) },
		"asking to undo": func() { p.pages.AskToUndo(effect, nil) },
	} {
		open()
		visit(screen)
		p.key(mobile.KeyBack)
	}
}

// eachUnder taps the top dialog's rows and its first tile, and visits what comes up.
func (p *player) eachUnder(path string, visit func(screen string)) {
	top, prefs, tiles := p.sheets.Top(), p.prefs, 0
	for i := range len(p.showing()) { // a rebuild replaces the rows
		rows := p.showing()
		row := rows[min(i, len(rows)-1)]
		_, leads := row.(*kit.Item)
		if _, isTile := row.(*kit.Tile); isTile {
			tiles++
			leads = tiles == 1 && !strings.Contains(path, "/") // deeper down they are lists to pick from
		}
		if !leads && label(row) != p.say.Get("data.title") || label(row) == p.say.Get("chooser.up") {
			continue
		}
		if button, ok := row.(pressable); ok {
			button.Activate()
			p.time.Advance(0)
		}
		if screen := path + "/" + strings.Split(label(row), ",")[0]; p.sheets.Top() != top {
			visit(screen)
			p.eachUnder(screen, visit)
			p.key(mobile.KeyBack)
			if p.sheets.Top() != top {
				p.tb.Fatalf("Back did not lead back from %s", screen)
			}
		} else if p.prefs != prefs {
			p.set(func(p *store.Preferences) { *p = prefs })
		}
	}
}
