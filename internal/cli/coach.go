package cli

import (
	"context"
	"fmt"
	"strings"

	"harpan/game"
	"harpan/internal/engine/coach"
)

type coached struct {
	Unit      string    `json:"unit"`
	Expected  float64   `json:"expected"`
	Cost      float64   `json:"cost"`
	Luck      float64   `json:"luck"`
	Result    float64   `json:"result"`
	Mistakes  []mistake `json:"mistakes"`
	Prospects []float64 `json:"prospects"`
	Accuracy  *int      `json:"accuracy"`
}

type mistake struct {
	At     int        `json:"at"`
	Move   string     `json:"move"`
	Better string     `json:"better"`
	Onward string     `json:"onward"`
	Cost   float64    `json:"cost"`
	Kind   coach.Kind `json:"kind"`
	Reason string     `json:"reason"`
}

var coaching = answerer{answer: func(ctx context.Context, _ *options, g *game.Game) answer {
	j, _ := coach.Judge(ctx, g.Record(), coach.Options{}) // it fails only when no answer is wanted any more
	c := coached{
		Unit: j.Unit.String(), Expected: j.Expected.Float(), Cost: j.Cost.Float(), Luck: j.Luck.Float(), Result: j.Result.Float(),
		Mistakes: []mistake{},
	}
	for _, p := range j.Prospects {
		c.Prospects = append(c.Prospects, p.Float())
	}
	if percent, rated := j.Accuracy.Percent(); rated {
		c.Accuracy = &percent
	}
	for _, m := range j.Mistakes {
		told := mistake{At: m.At, Cost: m.Cost.Float(), Kind: m.Reason.Kind(), Reason: m.Reason.String()}
		told.Better, told.Onward = game.FormatMoves(m.Better), game.FormatMoves(m.Onward)
		if !m.Stopped() {
			told.Move = m.Move.String()
		}
		c.Mistakes = append(c.Mistakes, told)
	}
	return c
}}

func (c coached) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "expected %.1f, cost %.1f, luck %+.1f, result %.0f %s; %s",
		c.Expected, c.Cost, c.Luck, c.Result, c.Unit, count(len(c.Mistakes), "mistake"))
	if c.Accuracy != nil {
		fmt.Fprintf(&text, ", accuracy %d", *c.Accuracy)
	}
	for _, m := range c.Mistakes {
		decision := fmt.Sprintf("move %d (%s)", m.At, m.Move)
		if m.Move == "" {
			decision = "stopping"
		}
		fmt.Fprintf(&text, "\n  %s cost %.1f %s. %s. Better: %s", decision, m.Cost, c.Unit, m.Reason, m.Better)
		if m.Onward != "" {
			fmt.Fprintf(&text, ", then %s", m.Onward)
		}
	}
	return text.String()
}
