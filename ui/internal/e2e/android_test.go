//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// onPhone starts the app on a game. Without animation there is much less for Mesa to draw.
func onPhone(t *testing.T, g *game.Game, animation store.Animation) *phone {
	t.Helper()
	h := newHome(t, android)
	h.prepare(func(s *store.Store) {
		prefs := s.Preferences()
		prefs.Animation = animation
		s.SetPreferences(prefs)
		s.Save(g.Record())
	})
	p := h.switchOn()
	p.awaitGame(g)
	return p
}

func TestAndroidWinsThroughEveryUpset(t *testing.T) {
	n, line := winnable(t, 11_000)
	p := onPhone(t, newGame(1), store.AnimationOff)
	p.dealByNumber(n)

	upsets := []func(){
		func() { p.turn(heldSideways) },
		p.hideAndShow,
		p.recreate,
		func() { p.turn(heldUpright) },
		func() { p.do("low-memory") },
		p.backOutOfEveryDialog,
		p.loseADrag,
		p.saveAndOpen,
		p.dieAndStart,
	}
	stretch := len(line) / (len(upsets) + 1)
	for _, upset := range upsets {
		p.play(line[:stretch]...)
		line = line[stretch:]
		p.awaitTable()
		upset()
	}
	p.play(line...)

	win := booking{id: p.game.Facts.ID, score: vegasWin, won: true}
	p.home.awaitHistory(win)
	p.awaitDialog(system{})
	p.backTo("the won table", func(s system) bool { return !p.inDialog(s) })
	p.recreate()
	p.dieAndStart()
	p.home.awaitHistory(win)
}

// dealByNumber types the number with the phone held sideways, where the keyboard leaves least room.
func (p *phone) dealByNumber(n game.DealNumber) {
	p.t.Helper()
	p.open("action.menu", "action.choose_deal", "action.by_number")
	p.awaitSystem("the keyboard", func(s system) bool { return s.keyboard })
	p.held = heldSideways
	p.do("turn %d %d", p.held.size.X, p.held.size.Y)
	p.do("type %d", n)
	field := fmt.Sprint(p.say.Get("deal.number"), ", ", n)
	for _, keyboardHeight := range []float32{200, 240} {
		free := p.held.safe
		free.Max.Y -= int(keyboardHeight * android.scale)
		p.setInsets(free)
		p.awaitSystem("the whole field above the keyboard", func(s system) bool {
			shown, _ := s.button(field)
			return shown.place.Dy() >= int(layout.TouchSize*android.scale)-1 && shown.place.In(free)
		})
	}
	p.do("done")
	p.awaitGame(newGame(n))
	p.awaitSystem("no keyboard", func(s system) bool { return !s.keyboard })
	p.turn(heldUpright)
}

func (p *phone) hideAndShow() {
	p.t.Helper()
	p.do("hide")
	p.show()
}

func (p *phone) recreate() {
	p.t.Helper()
	p.do("hide")
	p.do("destroy")
	p.do("create")
	p.show()
}

// dieAndStart ends the process without warning, as Android does in the background.
func (p *phone) dieAndStart() {
	p.t.Helper()
	if left := p.system().timesLeft; left != 0 {
		p.t.Fatalf("Back has left the app %d times", left)
	}
	p.do("hide")
	p.kill()
	p.host = p.home.startHost("sv-SE")
	p.do("create")
	p.show()
}

// backOutOfEveryDialog opens all that the menus lead to.
func (p *phone) backOutOfEveryDialog() {
	p.t.Helper()
	p.open("action.new")
	p.backToGame()
	p.open("action.menu", "action.statistics", "data.title", "data.reset_bank")
	for _, under := range []text.ID{"data.export", "data.title"} {
		p.backTo(string(under), func(s system) bool { return s.has(p.say.Get(under)) })
	}
	p.backToGame()
	for _, menu := range [][]text.ID{{"action.menu"}, {"action.menu", "action.help"}} {
		entries := slices.DeleteFunc(p.open(menu...), func(n node) bool { return !n.button || n.label == p.say.Get("button.close") })
		p.backToGame()
		if len(entries) == 0 {
			p.t.Fatalf("%v has no entries", menu)
		}
		for _, entry := range entries {
			p.open(menu...)
			before := p.system()
			p.press(entry.label)
			p.awaitSystem(entry.label+" to open", func(s system) bool { return !p.atGame(s) && len(p.news(before, s)) > 0 })
			p.backToGame()
		}
	}
}

// loseADrag has the system take a drag away for its Back gesture.
func (p *phone) loseADrag() {
	p.t.Helper()
	columns := []game.Pile{game.Column(0), game.Column(1), game.Column(2), game.Column(3), game.Column(4), game.Column(5), game.Column(6)}
	card := p.findPile(columns[slices.IndexFunc(columns, func(c game.Pile) bool { return p.game.Position().Len(c) > 0 })])
	look := func() []byte {
		picture, inner := p.picture(), card.place.Inset(card.place.Dx()/10)
		var rows []byte
		for y := inner.Min.Y; y < inner.Max.Y; y++ {
			rows = append(rows, picture.Pix[picture.PixOffset(inner.Min.X, y):picture.PixOffset(inner.Max.X, y)]...)
		}
		return rows
	}
	atHome := look()
	awaitHome := func(want bool) {
		await(p.t, func() error {
			if bytes.Equal(look(), atHome) != want {
				return fmt.Errorf("that %s lies in its place is not %t", card.label, want)
			}
			return nil
		})
	}

	from := middle(card)
	to := from.Add(card.place.Size())
	p.touch("down", from)
	p.slide(from, to)
	awaitHome(false)
	p.touch("cancel", to)
	awaitHome(true)
	p.do("back")
}

// pick answers the system's file picker with a document's name, or with none.
func (p *phone) pick(picker, name string) {
	p.t.Helper()
	p.awaitSystem("the picker to "+picker, func(s system) bool { return s.picker == picker })
	p.do("hide")
	p.do("pick %s", name)
	p.show()
}

// saveAndOpen saves the game through content://, and opens files from there: none, one that is gone, the same game and another.
func (p *phone) saveAndOpen() {
	p.t.Helper()
	share := func(action text.ID) {
		p.open("action.menu", "action.share")
		p.press(p.say.Get(action))
	}
	share("action.save")
	name := p.awaitSystem("a name to save under", func(s system) bool { return strings.HasSuffix(s.offeredName, record.Extension) }).offeredName
	p.pick("save", name)
	await(p.t, func() error {
		file, _ := os.ReadFile(filepath.Join(p.documents, name)) // it may not be there yet
		saved, err := record.ParseGame(string(file))
		if err == nil && !slices.Equal(saved.Moves, p.game.Moves()) {
			err = errors.New("another game was saved")
		}
		return err
	})

	for _, opens := range []string{"", name} {
		share("action.open")
		p.pick("open", opens)
	}
	must(p.t, os.WriteFile(filepath.Join(p.documents, "other"), []byte(record.Format(newGame(2).Record())), 0o600))
	for _, asksAbout := range []string{"gone", "other"} {
		share("action.open")
		before := p.awaitSystem("the table", func(s system) bool { return !p.inDialog(s) && s.picker != "" })
		p.do("hide")
		p.do("pick %s", asksAbout)
		p.do("show %d %d", p.held.size.X, p.held.size.Y)
		p.awaitDialog(before)
		p.backToGame()
	}
}

func TestAndroidFirstStartAndLeaving(t *testing.T) {
	p := newHome(t, android).switchOn()
	p.awaitDialog(system{})
	p.awaitRecord("a game before any input, as packaging/start expects", func(game.Record) bool { return true })
	p.backToGame()

	// The felt is green, and no bar or dialog of ours is.
	for _, held := range []hold{heldSideways, heldUpright} {
		p.turn(held)
		await(t, func() error {
			picture, far := p.picture(), held.size.Sub(image.Pt(1, 1))
			for _, corner := range []image.Point{{}, {X: far.X}, {Y: far.Y}, far} {
				if c := picture.NRGBAAt(corner.X, corner.Y); c.G < 2*c.R || c.G < 0x30 || c.G > 0x90 {
					return fmt.Errorf("the corner %v is %v, and not felt", corner, c)
				}
			}
			return nil
		})
	}

	p.do("back")
	p.awaitSystem("Back to leave the app", func(s system) bool { return s.timesLeft == 1 })
}

func TestAndroidRebuildsTheScreenReadersViewsSeldom(t *testing.T) {
	const mostForADrag = 3
	n, line := winnable(t, 12_000)
	p := onPhone(t, newGame(n), store.AnimationNormal)
	first := 1 + slices.IndexFunc(line[1:], func(m game.Move) bool { return m.From.IsColumn() })
	p.play(line[:first]...)

	m := line[first]
	p.awaitTable()
	from, to := middle(p.findCards(m)), middle(p.findTarget(m))
	began, before := p.awaitRecord("a game", func(game.Record) bool { return true }), p.system()
	p.touch("down", from)
	p.slide(from, to)
	p.touch("up", to)
	p.awaitMove(m)
	p.awaitRecord("the clock to run on", func(r game.Record) bool { return (r.Played - began.Played).Seconds() > mostForADrag+1 })
	if rebuilds := p.system().rebuilds - before.rebuilds; rebuilds == 0 || rebuilds > mostForADrag {
		t.Errorf("a drag and the seconds after it rebuilt the views %d times, want 1 to %d", rebuilds, mostForADrag)
	} else {
		t.Logf("%d rebuilds", rebuilds)
	}
}

func TestAndroidFollowsTheTimeZone(t *testing.T) {
	now, ended := time.Now().UTC(), newGame(1)
	must(t, ended.Play(game.StockClick()))
	ended.Facts.ID, ended.Facts.Started, ended.Facts.Ended = game.NewID(), now, now
	h := newHome(t, android)
	h.prepare(func(s *store.Store) { s.Finish(ended.Record(), newGame(2).Record()) })
	p := h.switchOn()

	// It is about noon in both zones, and a day apart.
	noon := 12 - now.Hour()
	other := noon - 24
	if noon < 0 {
		other = noon + 24
	}
	for _, hours := range []int{noon, other} {
		p.do("zone HERE%d", -hours) // POSIX counts westwards
		there := now.Add(time.Duration(hours) * time.Hour)
		for want, way := range map[string][]text.ID{
			p.say.Get("daily.today") + ", " + p.say.Date(there): {"action.menu", "action.daily"},
			p.say.Day(there): {"action.menu", "action.statistics", "action.history"},
		} {
			p.open(way...)
			p.awaitSystem(want, func(s system) bool { return s.mentions(want) })
			if slices.Contains(way, "action.history") {
				p.backTo("the statistics", func(s system) bool { return s.mentions(p.say.Get("data.title")) })
			}
			p.backToGame()
		}
	}
}
