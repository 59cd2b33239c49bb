//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// hold is a way to hold the phone: its screen, and the part that no bar, cut-out or keyboard covers. Both are in pixels.
type hold struct {
	size image.Point
	safe image.Rectangle
}

// A phone of 360 by 800 units, with a cut-out at its top and three buttons at its foot.
var (
	heldUpright  = hold{image.Pt(540, 1200), image.Rect(0, 60, 540, 1128)}
	heldSideways = hold{image.Pt(1200, 540), image.Rect(60, 36, 1128, 540)}
)

// phone is the app on the host, and a player who finds everything as a screen reader would.
type phone struct {
	*host
	sitting
	say  *text.Catalog
	held hold

	lastTap   image.Point
	lastTapAt time.Time // no earlier than the app saw it
}

// switchOn starts the app in Swedish, and returns at its first frame.
func (h *home) switchOn() *phone {
	h.t.Helper()
	p := &phone{host: h.startHost("sv-SE"), sitting: h.sit(), say: text.Load(text.Swedish), held: heldUpright}
	p.do("create")
	p.show()
	return p
}

func (p *phone) show() {
	p.t.Helper()
	p.do("show %d %d", p.held.size.X, p.held.size.Y)
	p.keepClear()
}

func (p *phone) turn(to hold) {
	p.t.Helper()
	p.held = to
	p.do("turn %d %d", to.size.X, to.size.Y)
	p.keepClear()
}

func (p *phone) setInsets(free image.Rectangle) {
	p.t.Helper()
	size := p.held.size
	p.do("insets %d %d %d %d", free.Min.Y, size.Y-free.Max.Y, free.Min.X, size.X-free.Max.X)
}

// keepClear tells the app of the system's bars, and waits until every card and button is clear of them.
func (p *phone) keepClear() {
	p.t.Helper()
	p.setInsets(p.held.safe)
	p.awaitSystem(fmt.Sprint("white icons, and all cards and buttons within ", p.held.safe), func(s system) bool {
		outside := func(n node) bool { return n.button && !n.place.In(p.held.safe.Inset(-1)) } // Fyne rounds upwards
		laidOut := func(n node) bool { return n.button && !n.place.Empty() }                   // the first nodes may come before the layout
		return s.whiteIcons && slices.ContainsFunc(s.nodes, laidOut) && !slices.ContainsFunc(s.nodes, outside)
	})
}

// button returns the topmost button of that name, whatever its label adds after a comma.
func (s system) button(name string) (node, bool) {
	for _, n := range slices.Backward(s.nodes) {
		if n.button && strings.HasPrefix(n.label+",", name+",") {
			return n, true
		}
	}
	return node{}, false
}

func (s system) has(name string) bool {
	_, found := s.button(name)
	return found
}

func (s system) mentions(words string) bool {
	return slices.ContainsFunc(s.nodes, func(n node) bool { return strings.Contains(n.label, words) })
}

func (p *phone) find(name string) node {
	p.t.Helper()
	n, _ := p.awaitSystem(fmt.Sprintf("a button %q", name), func(s system) bool { return s.has(name) }).button(name)
	return n
}

func (p *phone) cardName(pile game.Pile, index int) string {
	return text.Capitalised(p.say.Card(p.game.Position().Cards(pile)[index])) + ", " + p.say.Pile(pile)
}

// awaitTable waits until the nodes are those of the game's position.
func (p *phone) awaitTable() {
	p.t.Helper()
	p.awaitSystem("every pile to have its number of cards", func(s system) bool {
		for pile := range layout.Piles {
			if !s.has(text.Capitalised(p.say.Pile(pile)) + ", " + p.say.Count("pile.cards", p.game.Position().Len(pile))) {
				return false
			}
		}
		return true
	})
}

// findPile returns the top card of a pile, or its empty place.
func (p *phone) findPile(pile game.Pile) node {
	p.t.Helper()
	if cards := p.game.Position().Len(pile); cards > 0 && pile != game.Stock {
		return p.find(p.cardName(pile, cards-1))
	}
	return p.find(text.Capitalised(p.say.Pile(pile)))
}

// findCards returns the first of the cards that a move takes.
func (p *phone) findCards(m game.Move) node {
	p.t.Helper()
	return p.find(p.cardName(m.From, p.game.Position().Len(m.From)-int(m.Count)))
}

func (p *phone) findTarget(m game.Move) node {
	p.t.Helper()
	if m.To == game.OwnFoundation {
		return p.findPile(game.Foundation(p.game.Position().Top(m.From).Suit()))
	}
	return p.findPile(m.To)
}

func middle(n node) image.Point { return n.place.Min.Add(n.place.Size().Div(2)) }

// touch sends one event of a finger. Fyne takes it to be meant for a point 8 units higher.
func (p *phone) touch(event string, at image.Point) {
	p.t.Helper()
	p.do("%s %d %d", event, at.X, at.Y+int(8*android.scale))
}

func (p *phone) tap(n node) {
	p.t.Helper()
	p.lastTap = middle(n)
	p.touch("down", p.lastTap)
	p.touch("up", p.lastTap)
}

// slide moves a finger that is down, and stops it at the end so that nothing coasts.
func (p *phone) slide(from, to image.Point) {
	p.t.Helper()
	const steps = 4
	for i := range steps + 1 {
		p.touch("move", from.Add(to.Sub(from).Mul(i+1).Div(steps+1)))
	}
	p.touch("move", to)
}

// play makes moves by tapping to select and to place, and sees each of them saved before the next.
func (p *phone) play(moves ...game.Move) {
	p.t.Helper()
	for _, m := range moves {
		p.awaitTable()
		if m.From == game.Stock {
			p.tap(p.findPile(game.Stock))
		} else {
			cards := p.findCards(m)
			if middle(cards).Sub(p.lastTap).In(image.Rectangle{}.Inset(-int(doubleReach * android.scale))) {
				time.Sleep(time.Until(p.lastTapAt.Add(doubleWindow)))
			}
			p.tap(cards)
			p.tap(p.findTarget(m))
		}
		p.awaitMove(m)
		p.lastTapAt = time.Now()
	}
}

func (p *phone) inDialog(s system) bool {
	return len(s.nodes) > 0 && s.nodes[len(s.nodes)-1].label == p.say.Get("button.close")
}

// news returns the nodes whose labels were not there before, but for the clock.
func (p *phone) news(before, now system) []node {
	return slices.DeleteFunc(slices.Clone(now.nodes), func(n node) bool {
		return strings.HasPrefix(n.label, p.say.Get("figure.time")+",") ||
			slices.ContainsFunc(before.nodes, func(old node) bool { return old.label == n.label })
	})
}

// awaitDialog waits for a dialog that was not there before, and until it takes taps. It returns what is new in it.
func (p *phone) awaitDialog(before system) []node {
	p.t.Helper()
	now := p.awaitSystem("another dialog", func(s system) bool { return p.inDialog(s) && len(p.news(before, s)) > 0 })
	time.Sleep(kit.GuardTime)
	return p.news(before, now)
}

// press taps the button of that name, and scrolls down to it in a dialog.
func (p *phone) press(name string) {
	p.t.Helper()
	for before := p.system(); p.inDialog(before) && !before.has(name); {
		from := middle(node{place: p.held.safe})
		to := from.Sub(image.Pt(0, p.held.safe.Dy()/3))
		p.touch("down", from)
		p.slide(from, to)
		p.touch("up", to)
		before = p.awaitSystem(fmt.Sprintf("to scroll towards %q", name), func(s system) bool { return s.rebuilds > before.rebuilds })
	}
	p.tap(p.find(name))
}

// open presses buttons that each open a dialog, and returns what is new in the last.
func (p *phone) open(names ...text.ID) (dialog []node) {
	p.t.Helper()
	for _, name := range names {
		before := p.system()
		p.press(p.say.Get(name))
		dialog = p.awaitDialog(before)
	}
	return dialog
}

// atGame reports whether the game has the screen to itself. A lesson or a review shows none of its figures.
func (p *phone) atGame(s system) bool {
	return !p.inDialog(s) && s.mentions(p.say.Get("figure.moves")+",")
}

// backTo presses Back, which must lead to what is wanted and not out of the app. A first press lowers the keyboard.
func (p *phone) backTo(want string, wanted func(system) bool) {
	p.t.Helper()
	if p.system().keyboard {
		p.do("back")
	}
	p.do("back")
	p.awaitSystem("Back to lead to "+want, func(s system) bool { return wanted(s) && s.timesLeft == 0 })
}

func (p *phone) backToGame() {
	p.t.Helper()
	p.backTo("the game", p.atGame)
}
