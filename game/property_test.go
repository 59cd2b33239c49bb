package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func everyRules() []Rules {
	var all []Rules
	for _, draw := range []Draw{DrawOne, DrawThree} {
		for _, scoring := range []Scoring{Vegas, Standard, NoScoring} {
			for _, passes := range []Passes{UnlimitedPasses, OnePass, ThreePasses} {
				all = append(all, Rules{draw, scoring, passes, false}, Rules{draw, scoring, passes, true})
			}
		}
	}
	return all
}

// forRandomGames checks games of seeded random moves under all rules.
func forRandomGames(t *testing.T, check func(*testing.T, *Game, *rand.Rand)) {
	t.Helper()
	const gamesEach, longest = 3, 200
	for i, rules := range slices.Repeat(everyRules(), gamesEach) {
		t.Run(fmt.Sprint("deal ", i+1, rules), func(t *testing.T) {
			g, random := New(DealNumber(i+1).Deal(), rules), rand.New(rand.NewPCG(uint64(i), 0))
			for range longest {
				playRandom(t, g, random)
			}
			check(t, g, random)
		})
	}
}

func playRandom(t *testing.T, g *Game, random *rand.Rand) {
	t.Helper()
	legal := g.Position().LegalMoves()
	if len(legal) == 0 {
		return
	}
	if err := g.Play(legal[random.IntN(len(legal))]); err != nil {
		t.Fatal(err)
	}
}

func checkWholeDeck(t *testing.T, p Position) {
	t.Helper()
	var cards []Card
	for pile := Stock; pile < OwnFoundation; pile++ {
		cards = append(cards, p.Cards(pile)...)
	}
	if _, err := DealOf(cards); err != nil {
		t.Fatalf("%v in %s", err, picture(p))
	}
}

func sortedMoves(moves []Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	slices.Sort(names)
	return names
}

func TestThereAreAlways52DistinctCards(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, _ *rand.Rand) {
		for _, p := range positionsOf(g) {
			checkWholeDeck(t, p)
		}
	})
}

func TestAPlainRefereeAgrees(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, _ *rand.Rand) {
		r := newReferee(g.Deal(), g.Rules())
		for i, p := range positionsOf(g) {
			if i > 0 {
				r.play(g.moves[i-1])
			}
			got, want := sortedMoves(p.LegalMoves()), sortedMoves(r.legalMoves())
			if !r.agreesWith(p) || !slices.Equal(got, want) {
				t.Fatalf("after %v: %s\nhas moves %v; the referee has %v and %v", g.moves[:i], picture(p), got, *r, want)
			}
		}
	})
}

func TestUndoAndRedoAreExact(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, _ *rand.Rand) {
		visited := []Position{NewPosition(g.Deal(), g.Rules())}
		for i, m := range g.Moves() {
			visited = append(visited, after(t, visited[i], m.String()))
		}
		for i, want := range slices.Backward(visited) {
			if g.Position() != want || g.Undo() != (i > 0) {
				t.Fatalf("undoing to move %d gives %s", i, picture(g.Position()))
			}
		}
		for i, want := range visited {
			if g.Position() != want || g.Redo() != (i < len(visited)-1) {
				t.Fatalf("redoing to move %d gives %s", i, picture(g.Position()))
			}
		}
	})
}

func TestVegasAlwaysPaysForTheFoundations(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, random *rand.Rand) {
		rules := g.Rules()
		rules.Scoring = Vegas
		g = New(g.Deal(), rules)
		for range 400 {
			switch random.IntN(5) {
			case 0:
				g.Undo()
			case 1:
				g.Redo()
			default:
				playRandom(t, g, random)
			}
			if p := g.Position(); int(p.Score()) != -52+5*p.OnFoundations() {
				t.Fatalf("%d kr for %d cards after %v", p.Score(), p.OnFoundations(), g.Moves())
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, _ *rand.Rand) {
		for _, deal := range []Deal{g.Deal(), {cards: g.Deal().Cards()}} {
			line := formatLine(deal, g.Moves())
			if d, moves, err := ParseLine(line); err != nil || d != deal || !slices.Equal(moves, g.Moves()) {
				t.Fatalf("%q is read as %q: %v", line, formatLine(d, moves), err)
			}
		}
	})
}

func TestAViewHoldsExactlyWhatWasShown(t *testing.T) {
	forRandomGames(t, func(t *testing.T, g *Game, random *rand.Rand) {
		var shown cardSet
		positions := positionsOf(g)
		for i, view := range g.Views() {
			p := positions[i]
			for pile := Stock; pile < OwnFoundation; pile++ {
				for _, c := range p.Cards(pile)[p.FaceDown(pile):] {
					shown.add(c)
				}
			}
			unseen := view.Unseen()
			if !slices.Equal(unseen, shown.complement()) {
				t.Fatalf("after %d moves the unseen are %v, want %v", i, unseen, shown.complement())
			}
			random.Shuffle(len(unseen), func(a, b int) { unseen[a], unseen[b] = unseen[b], unseen[a] })
			imagined, err := view.Imagine(unseen)
			if err != nil || imagined.View() != view {
				t.Fatalf("after %d moves, %s has another view: %v", i, picture(imagined), err)
			}
			checkWholeDeck(t, imagined)
		}
	})
}

// positionsOf returns the deal and the position after each move, undone ones too.
func positionsOf(g *Game) []Position {
	positions, walker := make([]Position, len(g.moves)+1), *g
	for i := range positions {
		walker.Seek(i)
		positions[i] = walker.Position()
	}
	return positions
}
