package review

import (
	"fmt"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

var english = text.Load(text.English)

// The coach's tests check what its own English claims, so the window must say the same.
func TestEveryReasonHasWordsAndTheEnglishIsTheCoachs(t *testing.T) {
	for _, sentence := range coach.Sentences() {
		why := coach.Reason{Sentence: sentence, Card: game.NewCard(game.Ace, game.Spades), Other: game.NewCard(game.King, game.Hearts)}
		if got := Why(english, why); got != why.String()+"." {
			t.Errorf("%q is not %q", got, why)
		}
	}
}

func TestHeadlines(t *testing.T) {
	slip := coach.Mistake{Move: game.StockClick(), Cost: 155}
	for _, c := range []struct {
		judgement   coach.Judgement
		own, anyone string
	}{
		{coach.Judgement{Luck: -300}, "Bad luck: you played well", "Bad luck: the game was well played"},
		{coach.Judgement{Luck: 300, Cost: 20}, "You played well", "Well played"},
		{coach.Judgement{Luck: -300, Cost: 120}, "No clear mistake, but small slips cost you 12 kr", "No clear mistake, but small slips cost 12 kr"},
		{coach.Judgement{Won: true}, "Well played: you won without a mistake", "Well played: won without a mistake"},
		{coach.Judgement{Won: true, Mistakes: []coach.Mistake{slip}}, "You won, despite one mistake", "Won, despite one mistake"},
		{coach.Judgement{Mistakes: []coach.Mistake{slip, slip}}, "Two mistakes cost you 32 kr", "Two mistakes cost 32 kr"},
		{coach.Judgement{Mistakes: []coach.Mistake{{Cost: 50}}}, "You gave up too soon: playing on was worth 5 kr", "Given up too soon: playing on was worth 5 kr"},
		{
			coach.Judgement{Unit: coach.Percent, Mistakes: []coach.Mistake{slip}},
			"One mistake cost you 16 percentage points", "One mistake cost 16 percentage points",
		},
	} {
		for own, want := range map[bool]string{true: c.own, false: c.anyone} {
			if got := strings.ReplaceAll(Headline(english, c.judgement, own), "\u00a0", " "); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestTheFiguresAddUpAsShownAndCoverTheMistakes(t *testing.T) {
	slip := coach.Mistake{Move: game.StockClick(), Cost: 155}
	j := coach.Judgement{Expected: 104, Cost: 310, Luck: -314, Result: -520, Mistakes: []coach.Mistake{slip, slip}, Done: true}
	summary := New(game.Record{Deal: game.DealNumber(1).Deal(), Rules: game.DefaultRules()}, Options{Judgement: j}).Page(english).Summary
	got := strings.ReplaceAll(fmt.Sprint(summary.Title, summary.Figures), "\u00a0", " ")
	if want := "Two mistakes cost 32 kr[{Expected +10 kr} {Play –32 kr} {Luck –30 kr} {Result –52 kr}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoLanguageMissesAHeadline(t *testing.T) {
	for _, l := range text.Languages() {
		say := text.Load(l)
		for count := range 12 {
			for _, won := range []bool{false, true} {
				if got := Headline(say, coach.Judgement{Won: won, Mistakes: make([]coach.Mistake, count)}, won); strings.ContainsAny(got, "¿<") {
					t.Errorf("%s: %s", l, got)
				}
			}
		}
	}
}
