package review

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/solver"
	"harpan/internal/testdeals"
	"harpan/ui/internal/text"
)

var english = text.Load(text.English)

func moves(t *testing.T, line string) []game.Move {
	t.Helper()
	parsed, err := game.ParseMoves(line)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func plain(words ...any) string { return strings.ReplaceAll(fmt.Sprint(words...), "\u00a0", " ") }

const drawsOnly = "7f d w6 d d d d"

// judged returns a review of deal 31002 with a made-up judgement, so that these tests do not follow the coach's
// opinions. Its second mistake's better line turns up a card, and then draws three times.
func judged(t *testing.T, deal game.Deal) *Review {
	t.Helper()
	played := moves(t, drawsOnly)
	j := coach.Judgement{
		Done: true, Cost: 3100, Accuracy: coach.Accuracy{Choices: 4, Marks: 300},
		Prospects: []coach.Amount{100, 200, 200, 200, 150, 150, -100, -100},
		Mistakes: []coach.Mistake{
			{At: 4, Move: game.StockClick(), Better: moves(t, "d"), Cost: 1500, Reason: coach.Reason{Sentence: coach.StoppedWithDraw}},
			{
				At: 6, Move: game.StockClick(), Better: moves(t, "w5 25"), Onward: moves(t, "d d d"), Cost: 1600,
				Reason: coach.Reason{Sentence: coach.DrewPast, Card: game.NewCard(game.Jack, game.Hearts)},
			},
		},
	}
	return New(game.Record{Deal: deal, Rules: game.DefaultRules(), Moves: played, Cursor: len(played)}, Options{Own: true, Judgement: j})
}

var deal = game.DealNumber(31002).Deal()

func TestItOpensOnTheLessonAndThreeResults(t *testing.T) {
	r := judged(t, deal)
	r.byHints, r.par = new(r.played.game.Start()), &solver.ParResult{Par: 30, ParProven: true}
	page := r.Page(english)
	if got, want := plain(page.Figures), "[{You –47 kr} {Harpan –52 kr} {At best +98 kr}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if page.Title != "The lesson: a card passed over" || r.Game().MoveCount() != 5 || r.Pointing().Move.String() != "w5" {
		t.Errorf("it opens on %q, after %d moves", page.Title, r.Game().MoveCount())
	}
	if got, want := plain(page.Mistakes), "{2 mistakes · accuracy 75% [1 Move 4: stopping too soon –150 kr 2 Move 6: a card passed over –160 kr]}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if all := plain(page); strings.Contains(all, "310") || !strings.Contains(all, "Not even that way") {
		t.Errorf("it adds the costs up, or does not say that the deal is lost: %s", all)
	}
}

func TestHarpansResultIsThatOfFollowingTheHints(t *testing.T) {
	r, followed := judged(t, deal), game.New(deal, game.DefaultRules())
	if _, err := adviser.Autoplay(t.Context(), followed); err != nil {
		t.Fatal(err)
	}
	r.NextStudy()(t.Context(), nil)()
	if got, want := r.Page(english).Figures[1].Value, english.Money(int64(followed.Position().Score())); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheBestResultIsNeverBelowHarpans(t *testing.T) {
	r := judged(t, deal)
	r.byHints, r.par = &r.played.end, &solver.ParResult{}
	if got, want := plain(r.Page(english).Figures[2]), "{Best found –47 kr}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMarksLieInARing(t *testing.T) {
	r := judged(t, deal)
	var visited []int
	for _, goOn := range []func(){r.NextMark, r.NextMark, r.NextMark, r.PreviousMark} {
		goOn()
		visited = append(visited, r.Game().MoveCount())
	}
	if !slices.Equal(visited, []int{5, 3, 5, 3}) {
		t.Error(visited)
	}
}

func TestALineIsSteppedThroughWithARunOfDrawsAsOneStep(t *testing.T) {
	r := judged(t, deal)
	r.NextMark()
	before := r.Game().Position()
	r.Follow(Better)
	if r.Concealed() != nil || r.Pointing().Move.String() != "25" {
		t.Errorf("after one step it conceals %v and points at %v", r.Concealed(), r.Pointing())
	}
	r.Step(1)
	r.Step(1)
	page := r.Page(english)
	if r.CanStep(1) || r.Game().MoveCount() != 10 || page.Place != "Better: step 3 of 3" || page.Lines[Better].Rows[2].String() != "draw ×3 (new card)" {
		t.Errorf("%s, after %d moves: %v", page.Place, r.Game().MoveCount(), page.Lines)
	}
	if !slices.Contains(r.Concealed(), r.Game().Position().Top(game.Column(1))) || r.CanTry() {
		t.Error("the card that the line turns up is shown")
	}
	r.Go(page.Lines[Made].Rows[0].Link)
	r.Step(-1)
	if r.OnDetour() || r.Game().Position() != before || game.FormatMoves(r.Record().Moves) != drawsOnly {
		t.Error("the lines have changed the game")
	}
}

// shuffled returns the deal with other cards in the places that a game has not seen.
func shuffled(t *testing.T, r *Review) game.Deal {
	t.Helper()
	return testdeals.Reshuffled(t, deal, r.played.end.View().Unseen(), rand.New(rand.NewPCG(1, 2)))
}

func TestNothingOnALineDependsOnUnseenCards(t *testing.T) {
	one := judged(t, deal)
	other := judged(t, shuffled(t, one))
	shown := func(r *Review) []any {
		var faces []game.Card
		for i := range game.Columns {
			column, p := game.Column(i), r.Game().Position()
			faces = append(faces, slices.DeleteFunc(p.Cards(column)[p.FaceDown(column):], func(c game.Card) bool { return slices.Contains(r.Concealed(), c) })...)
		}
		return []any{r.Page(english), r.Stock().Cards, r.Pointing(), faces}
	}
	for step := range 4 {
		for _, r := range []*Review{one, other} {
			r.Seek(5)
			r.stepTo(Better, step)
		}
		if !reflect.DeepEqual(shown(one), shown(other)) {
			t.Errorf("step %d:\n%v\n%v", step, shown(one), shown(other))
		}
	}
}

func TestATriedMoveIsRankedAmongTheBest(t *testing.T) {
	r := judged(t, deal)
	r.Seek(5)
	r.Try(game.StockClick())
	if r.Page(english).Title != "Weighing your move…" || r.Game().MoveCount() != 6 {
		t.Fatal("the move is not made at once")
	}
	r.RankingStudy()(t.Context(), nil)()
	page := r.Page(english)
	tried := page.Ranking[slices.IndexFunc(page.Ranking, func(row Row) bool { return row.Chosen })]
	if !strings.HasSuffix(plain(tried), "draw (played) –47 kr") || !strings.HasSuffix(plain(page.Ranking[0]), "+15 kr") || plain(page.Title) != "That gives away about 62 kr" {
		t.Errorf("%s: %v", page.Title, page.Ranking)
	}
	r.Go(page.Ranking[0].Link)
	if r.RankingStudy() != nil || r.Page(english).Title != "No move is better" {
		t.Errorf("the best move gets %q", r.Page(english).Title)
	}
	r.TurnBack()
	if r.OnDetour() || r.Game().MoveCount() != 5 {
		t.Error("turning back does not lead to the game")
	}
}

func TestAGameWithoutAMistakeIsPraised(t *testing.T) {
	for _, c := range []struct {
		judgement   coach.Judgement
		own, anyone string
	}{
		{coach.Judgement{Luck: -300}, "You played well, but had bad luck", "Well played, with bad luck"},
		{coach.Judgement{Luck: 300, Cost: 20}, "You played well", "Well played"},
		{coach.Judgement{Luck: -300, Cost: 120}, "No clear mistake, only small slips", "No clear mistake, only small slips"},
		{coach.Judgement{Won: true}, "Well played: you won without a mistake", "Well played: won without a mistake"},
	} {
		for own, want := range map[bool]string{true: c.own, false: c.anyone} {
			if got := praise(english, c.judgement, game.NewPosition(deal, game.DefaultRules()), Options{Own: own}); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestOnlyAGameThatCanGoOnIsPraisedSoFar(t *testing.T) {
	g := game.New(game.DealNumber(4711).Deal(), game.DefaultRules())
	end, err := adviser.Autoplay(t.Context(), g)
	if err != nil || g.Position().Won() {
		t.Fatal("the hints come to no dead end:", end, err)
	}
	for cursor, want := range map[int]bool{3: true, g.MoveCount(): false} {
		record := g.Record()
		record.Cursor = cursor
		j, err := coach.Judge(t.Context(), record, coach.Options{FreeStop: true})
		if err != nil {
			t.Fatal(err)
		}
		title := New(record, Options{Own: true, FreeStop: true, Judgement: j}).Page(english).Title
		if strings.Contains(title, "so far") != want {
			t.Errorf("after %d of %d moves it says %q", cursor, g.MoveCount(), title)
		}
	}
}

func TestEveryKindOfMistakeHasAName(t *testing.T) {
	for _, k := range coach.Kinds() {
		if name := english.Get("review.kind_" + text.ID(k)); strings.Contains(name, "¿") {
			t.Error(name)
		}
	}
}

func TestTheScaleHasRoundValuesAndZero(t *testing.T) {
	for highest, want := range map[float32]string{52: "-50 0 50", 120: "-50 0 50 100", 208: "0 100 200"} {
		var names []string
		for _, level := range scale(-52, highest, []int{20, 25, 50, 100}, func(value int) string { return fmt.Sprint(value) }) {
			names = append(names, level.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("up to %v: got %s, want %s", highest, got, want)
		}
	}
}
