package cli

import (
	"context"
	"fmt"
	"strings"

	"harpan/game"
)

type replayed struct {
	Played int `json:"played"`
	standing
}

var replay = answerer{upToIllegal: true, answer: func(_ context.Context, _ *options, g *game.Game) answer {
	return replayed{Played: g.MoveCount(), standing: standingOf(g.Position())}
}}

func (r replayed) String() string {
	return fmt.Sprintf("%s, %v\n%s", count(r.Played, "move"), r.standing, picture(r.position))
}

// standing is how far a game has come.
type standing struct {
	Score      game.Score `json:"score"`
	Foundation int        `json:"foundation"`
	Won        bool       `json:"won"`
	position   game.Position
}

func standingOf(p game.Position) standing {
	return standing{Score: p.Score(), Foundation: p.OnFoundations(), Won: p.Won(), position: p}
}

func (s standing) String() string {
	text := count(s.Foundation, "card") + " on the foundations"
	if s.Won {
		text = "won"
	}
	switch s.position.Rules().Scoring {
	case game.Vegas:
		return fmt.Sprintf("%s, %+d kr", text, s.Score)
	case game.Standard:
		return text + ", " + count(int(s.Score), "point")
	default:
		return text
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// picture shows the table as a player sees it, a pile to a line with its top card last.
func picture(p game.Position) string {
	stock := count(p.Len(game.Stock), "card")
	if left, limited := p.TurnOversLeft(); limited {
		stock += ", " + count(left, "turn-over") + " left"
	}
	var tops []game.Card
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		if top := p.Top(game.Foundation(suit)); top != game.NoCard {
			tops = append(tops, top)
		}
	}
	rows := []string{row("stock", stock), row("waste", game.FormatCards(p.Cards(game.Waste))), row("foundations", game.FormatCards(tops))}
	for i := range game.Columns {
		column := game.Column(i)
		down := p.FaceDown(column)
		rows = append(rows, row("column "+column.String(), strings.Repeat("## ", down)+game.FormatCards(p.Cards(column)[down:])))
	}
	return strings.Join(rows, "\n")
}

func row(name, content string) string {
	return strings.TrimRight(fmt.Sprintf("  %-12s %s", name, content), " ")
}
