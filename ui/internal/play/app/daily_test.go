package app

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/solver"
	"harpan/internal/player/stats"
	"harpan/ui/internal/play"
)

func (p *player) today() daily.Date { return daily.DateHere(p.time.Now()) }

func (p *player) calendar() stats.Calendar {
	past, err := stats.Read(p.store)
	if err != nil {
		p.t.Fatal(err)
	}
	return past.Calendar(p.today())
}

func (p *player) winsByHeart() *player {
	p.moves(solver.Solve(p.t.Context(), p.Game().Position(), solver.Limits{Nodes: 1_000_000}).Moves).settle().Interrupt()
	return p.decline()
}

func TestAChosenOrPastedDealOfADayIsThatDays(t *testing.T) {
	p := sit(t)
	for day := daily.First - 1; day <= p.today()+1; day++ {
		number := day.Deal(p.Settings.Rules())
		cards := number.Deal().Cards()
		typed, _ := game.DealOf(cards[:])
		for _, open := range []func(){
			func() { p.Deals.OpenDeal(number) },
			func() { _ = p.Opener.Open(game.Record{Deal: typed, Rules: p.Settings.Rules()}) },
		} {
			open()
			got, isDaily := daily.DayOf(p.settle().Game().Facts)
			if isDaily != (daily.First <= day && day <= p.today()) || isDaily && (got != day || p.Game().Deal().Number() != number) {
				t.Errorf("the deal of %v opens as %+v", day, p.Game().Facts)
			}
		}
	}
}

func TestAPastDayCountsButOnlyTodayAddsToTheStreak(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(p.today() - 1)
	p.settle().winsByHeart().hasCounted(1, 1, 208)
	p.Deals.OpenDeal(p.today().Deal(p.Settings.Rules()))
	if c := p.settle().line("d").calendar(); c.Marks[p.today()-1] != stats.Won || c.Marks[p.today()] != stats.Tried || c.Streak != 0 {
		t.Fatalf("%+v", c)
	}
	p.do(play.Restart, play.Confirm).winsByHeart().hasCounted(2, 1, 156)
	if a, _ := p.Results.Appraisal(p.Game().Facts.ID); a.Records != (stats.Records{Days: 1}) {
		t.Errorf("the records are %+v", a.Records)
	}
	if _, err := p.store.ResetStatistics(); err != nil {
		t.Fatal(err)
	}
	if c := p.returns().calendar(); c.Marks[p.today()] != stats.WonOnRetry || c.Streak != 1 || c.WonIn(p.today()) != 2 {
		t.Errorf("after a reset: %+v", c)
	}
}

func TestALookThatWouldCostTodaysRetryAsksOnce(t *testing.T) {
	p := sit(t)
	p.Deals.OpenDaily(p.today())
	p.settle().line("d").do(play.Restart, play.Confirm).do(play.CanWin).sees("Give up this daily deal?").decline()
	p.do(play.NewDeal).Reviews.Open(game.New(p.today().Deal(p.Settings.Rules()).Deal(), p.Settings.Rules()).Record())
	p.settle().sees("Give up this daily deal?").do(play.Confirm, play.CloseReview).Deals.OpenDaily(p.today())
	p.settle().do(play.CanWin).isNotAsked()
}

func TestAnothersGameAsksBeforeItSpoilsAnUnplayedDaily(t *testing.T) {
	for _, daysAgo := range []daily.Date{0, 3} {
		friend := sit(t)
		day := friend.today() - daysAgo
		friend.Deals.OpenDaily(day)
		begun := friend.settle().line("d").Game().Record()
		won := friend.do(play.Undo).winsByHeart().Game().Record()
		for _, theirs := range []game.Record{begun, won} {
			p := sit(t)
			for range 2 { // the second time with a game at stake
				_ = p.Opener.Open(theirs)
				p.settle().sees("no longer be ticked off").decline().line("d")
			}
			p.Deals.OpenDaily(day)
			p.do(play.Confirm).practises(false)
		}
	}
}
