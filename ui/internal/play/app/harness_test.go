package app

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/internal/files/importer"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
	"harpan/internal/player/stats"
	"harpan/internal/testdeals"
	"harpan/ui/internal/loop/looptest"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// player sends events to the app, and keeps the last scene drawn. Time passes only when the test says so.
type player struct {
	*App
	play.Input
	setup     books.Setup
	store     *store.Store
	notify    func(store.Notice) // as the store does
	t         testing.TB
	time      *looptest.Manual
	drawn     play.Scene
	clipboard string
}

type eyes struct{ *player }

func (e eyes) Draw(s play.Scene) { e.drawn = s }
func (eyes) Sound(sound.Effect)  {}
func (eyes) CloseDialogs()       {}
func (e eyes) Copy(words string) bool {
	e.clipboard = words
	return true
}

var onePass = game.Rules{Draw: game.DrawThree, Passes: game.OnePass}

func newFolders(t testing.TB) store.Folders { return store.AppFolders(t.TempDir()) }

// sit opens on a deal, as a player who has been here before.
func sit(t testing.TB) *player { return sitAt(t, newFolders(t)) }

func sitAt(t testing.TB, folders store.Folders) *player {
	return open(t, books.Setup{Folders: folders}).start()
}

// open is the time before the first frame.
func open(t testing.TB, setup books.Setup) *player {
	p := &player{t: t, time: looptest.New(time.Date(2026, 12, 6, 12, 0, 0, 0, time.Local))}
	var dealt atomic.Int32 // a search for a deal takes numbers too
	setup.Loop, setup.Locale, setup.NextNumber = p.time, "en-GB", func() game.DealNumber { return 1000 + game.DealNumber(dealt.Add(1)) }
	setup.HintsResult = func(_ context.Context, d game.Deal, r game.Rules) (game.Position, error) {
		return game.NewPosition(d, r), nil
	}
	setup.OpenStore = func(folders store.Folders, notify func(store.Notice)) *store.Store {
		p.store, p.notify = store.Open(folders, notify), notify
		return p.store
	}
	p.setup, p.App = setup, Open(setup)
	p.Input = p.App.Input
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func (p *player) start() *player {
	p.Screen.Start(eyes{p})
	return p.settle()
}

// returns closes the app and starts it again.
func (p *player) returns() *player {
	if err := p.Close(); err != nil {
		p.t.Fatal(err)
	}
	return sitAt(p.t, p.setup.Folders)
}

// settle waits out the analysis.
func (p *player) settle() *player {
	p.time.Advance(300 * time.Millisecond)
	return p
}

func (p *player) deal(d game.Deal, rules game.Rules) *player {
	p.Deals.begin(p.books.Dealer.NewGame(d, rules, game.RandomDeal))
	p.Screen.Redraw()
	return p.settle()
}

// sitAtTops deals an ace and a two that can go up, a black ace for the two, and a five for the six.
func sitAtTops(t testing.TB) *player {
	return sit(t).deal(testdeals.WithTops(t, "AH 2H AC 5D 6S 9H TD"), game.DefaultRules())
}

// winnable deals a game that can be won, and returns the moves that do it.
func (p *player) winnable() []game.Move {
	for n := game.DealNumber(1); ; n++ {
		if r := solver.Solve(p.t.Context(), game.NewPosition(n.Deal(), game.DefaultRules()), solver.Limits{Nodes: 10_000}); r.Verdict == solver.Win {
			p.deal(n.Deal(), game.DefaultRules())
			return r.Moves
		}
	}
}

// getStuck draws through deals until one is at a proven dead end.
func (p *player) getStuck() {
	for n := game.DealNumber(1); n <= 20; n++ {
		p.deal(n.Deal(), onePass).line("d d d d d d d d").settle()
		if p.Deals.seat.Found().DeadEnd {
			return
		}
	}
	p.t.Fatal("drawing through twenty deals met no dead end")
}

func (p *player) input(name string) game.Record {
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		p.t.Fatal(err)
	}
	r, err := importer.Parse(string(content), game.DefaultRules())
	if err != nil {
		p.t.Fatal(err)
	}
	return r
}

func (p *player) moves(moves []game.Move) *player {
	for _, m := range moves {
		p.Try(m)
	}
	return p
}

func (p *player) line(line string) *player {
	moves, err := game.ParseMoves(line)
	if err != nil {
		p.t.Fatal(err)
	}
	return p.moves(moves)
}

// do does commands that must be possible, and lets short work finish after each.
func (p *player) do(commands ...play.Command) *player {
	p.t.Helper()
	for _, c := range commands {
		if !p.drawn.Can(c) {
			p.t.Fatalf("%s cannot be done; the screen says:\n%s", c, p.words())
		}
		p.Do(c)
		p.time.Advance(0)
	}
	return p
}

// press presses a note's button.
func (p *player) press(label text.ID) *player {
	p.t.Helper()
	for place := range play.Places {
		if slices.ContainsFunc(p.drawn.Note(place).Buttons, func(b play.Button) bool { return b.Label == label }) {
			p.Press(place, label)
			p.time.Advance(0)
			return p
		}
	}
	p.t.Fatalf("no button %s; the screen says:\n%s", label, p.words())
	return p
}

// decline closes the dialog.
func (p *player) decline() *player {
	p.Dismiss(p.drawn.Dialog)
	return p
}

func (p *player) words() string {
	all := []string{p.drawn.Verdict}
	for place := range play.Places {
		all = append(all, p.drawn.Note(place).Title, p.drawn.Note(place).Words)
		for _, b := range p.drawn.Note(place).Buttons {
			all = append(all, "["+p.Settings.Say().Get(b.Label)+"]")
		}
	}
	if q, asks := p.drawn.Dialog.(*play.Question); asks {
		all = append(append(all, p.Settings.Say().Get(q.Title)), q.Words...)
	}
	return strings.ReplaceAll(strings.Join(all, "\n"), "\u00a0", " ")
}

func (p *player) sees(words ...string) *player {
	p.t.Helper()
	for _, w := range words {
		if !strings.Contains(p.words(), w) {
			p.t.Fatalf("%q is not on the screen:\n%s", w, p.words())
		}
	}
	return p
}

func (p *player) doesNotSee(words string) *player {
	p.t.Helper()
	if strings.Contains(p.words(), words) {
		p.t.Fatalf("%q is on the screen", words)
	}
	return p
}

func (p *player) isNotAsked() *player {
	p.t.Helper()
	if p.drawn.Dialog != nil {
		p.t.Fatalf("a dialog is open:\n%s", p.words())
	}
	return p
}

func (p *player) ledger() *progress.Ledger { return progress.Open(p.store, p.setup.Folders) }

func (p *player) past() []store.Summary {
	p.t.Helper()
	past, err := p.store.Past()
	if err != nil {
		p.t.Fatal(err)
	}
	return past.Games
}

func (p *player) hasCounted(games, wins int, bank store.Kronor) *player {
	p.t.Helper()
	past, err := stats.Read(p.store)
	s, kronor := past.Counted(), store.Kronor(past.Bank().Total)
	if err != nil || s.Games != games || s.Wins != wins || kronor != bank {
		p.t.Fatalf("%d games, %d wins and %d kr are counted, want %d, %d and %d (%v)", s.Games, s.Wins, kronor, games, wins, bank, err)
	}
	return p
}

func (p *player) practises(want bool) *player {
	p.t.Helper()
	if p.Game().Facts.Practice != want {
		p.t.Fatalf("practice is %v, want %v", !want, want)
	}
	return p
}
