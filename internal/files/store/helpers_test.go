package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
)

// samples holds files as the first release wrote them.
const samples = "../../../settings/testdata/"

var epoch = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// easyDeal is won by playing every card straight up, in Draw 1.
func easyDeal() game.Deal {
	var rising []game.Card
	for rank := game.Ace; rank <= game.King; rank++ {
		for suit := game.Clubs; suit <= game.Spades; suit++ {
			rising = append(rising, game.NewCard(rank, suit))
		}
	}
	slices.Reverse(rising[:28])
	return must(game.DealOf(rising))
}

var easyRules = game.Rules{Draw: game.DrawOne, Scoring: game.Vegas, Passes: game.ThreePasses}

// easyGame returns a game under way with that many cards on the foundations, begun in that minute.
func easyGame(minute, cards int, changes ...func(*game.Record)) game.Record {
	g := game.New(easyDeal(), easyRules)
	for g.Position().OnFoundations() < cards {
		moves := g.Position().LegalMoves()
		move := game.StockClick()
		if up := slices.IndexFunc(moves, func(m game.Move) bool { return m.To == game.OwnFoundation }); up >= 0 {
			move = moves[up]
		}
		check(g.Play(move))
	}
	r := g.Record()
	r.Started, r.Played = epoch.Add(time.Duration(minute)*time.Minute), 40*time.Second
	for _, change := range changes {
		change(&r)
	}
	return r
}

func ended(r game.Record) game.Record {
	r.Ended = r.Started.Add(r.Played)
	return r
}

func fresh(n game.DealNumber) game.Record { return game.New(n.Deal(), game.DefaultRules()).Record() }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// device is a player's folders, and what the player has been told since the last start.
type device struct {
	Folders
	t    testing.TB
	disk disk.Disk
	user user

	mu   sync.Mutex
	told []Notice
}

// unsynced makes the many small tests quick. The kill test uses the real disk.
type unsynced struct{ disk.File }

func (unsynced) Sync() error { return nil }

// newDevice serves another program, since most tests count many games of one deal.
func newDevice(t testing.TB) *device {
	d := &device{Folders: AppFolders(t.TempDir()), t: t, disk: disk.Real(), user: anotherProgram}
	d.disk.OpenFile = func(path string, flag int, mode os.FileMode) (disk.File, error) {
		f, err := disk.Real().OpenFile(path, flag, mode)
		return unsynced{f}, err
	}
	return d
}

func (d *device) start() *Store {
	d.mu.Lock()
	d.told = nil
	d.mu.Unlock()
	s := open(d.Folders, func(n Notice) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.told = append(d.told, n)
	}, d.disk, 5*time.Millisecond, d.user)
	d.t.Cleanup(func() { _ = s.Close() })
	return s
}

func (d *device) restart(s *Store) *Store {
	d.t.Helper()
	if err := s.Close(); err != nil {
		d.t.Fatal(err)
	}
	return d.start()
}

// play finishes the games, each in a write of its own, and closes.
func (d *device) play(games ...game.Record) {
	s := d.start()
	for _, r := range games {
		s.Finish(ended(r), fresh(1))
		check(s.historySaver.now())
	}
	check(s.Close())
}

func (d *device) notices() []Notice {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.told)
}

func (d *device) kinds() (kinds []NoticeKind) {
	for _, n := range d.notices() {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

func (d *device) wantTold(kinds ...NoticeKind) {
	d.t.Helper()
	if !slices.Equal(d.kinds(), kinds) {
		d.t.Fatalf("told %+v, want the kinds %v", d.notices(), kinds)
	}
}

func (d *device) preferencesPath() string { return filepath.Join(d.Config, preferencesName) }
func (d *device) historyPath() string     { return filepath.Join(d.Config, historyName) }
func (d *device) gamePath() string        { return filepath.Join(d.State, "game.harpan") }

func readFile(path string) string { return string(must(os.ReadFile(path))) }

func writeFile(path, text string) {
	check(os.MkdirAll(filepath.Dir(path), 0o700))
	check(os.WriteFile(path, []byte(text), 0o600))
}

func exported(s *Store) string {
	var text strings.Builder
	check(s.Export(&text))
	return text.String()
}

// counted returns the number of games in the statistics and the bank, as the whole past adds up to them.
func counted(p Past) (games int, bank Kronor) {
	for _, g := range p.Games {
		if !g.Practice && g.Booked.After(p.StatisticsReset) {
			games++
		}
		if !g.Practice && g.Booked.After(p.BankReset) && g.Rules.Scoring == game.Vegas {
			bank += Kronor(g.Score)
		}
	}
	return games, bank
}

// wantCounted checks the bank first, as a start has it, and then against the whole history.
func wantCounted(t testing.TB, s *Store, games int, bank Kronor) {
	t.Helper()
	quick := s.Bank()
	gotGames, gotBank := counted(must(s.Past()))
	if quick != bank || gotBank != bank || s.Bank() != bank || gotGames != games {
		t.Fatalf("%d games, bank %d and then %d; want %d games and %d", gotGames, quick, gotBank, games, bank)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came to pass that %s", what)
		}
	}
}
