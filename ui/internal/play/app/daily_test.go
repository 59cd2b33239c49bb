package app

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/solver"
	"harpan/internal/player/stats"
	"harpan/ui/internal/play"
)

func (p *player) daysAgo(days daily.Date, kind daily.Kind) daily.Deal {
	return daily.Deal{Date: daily.DateHere(p.time.Now()) - days, Kind: kind}
}

func (p *player) today() daily.Deal { return p.daysAgo(0, daily.Classic) }

func (p *player) opens(deal daily.Deal) *player {
	p.Deals.OpenDaily(deal)
	return p.settle()
}

func (p *player) calendar() stats.Calendar {
	past, err := stats.Read(p.store)
	if err != nil {
		p.t.Fatal(err)
	}
	return past.Calendar(p.time.Now())
}

func (p *player) winsByHeart() *player {
	p.moves(solver.Solve(p.t.Context(), p.Game().Position(), solver.Limits{Nodes: 1_000_000}).Moves).settle().Interrupt()
	return p.decline()
}

// leavesFor puts the app in the background for a while. That is quick only on a phone, which has no other windows to watch.
func (p *player) leavesFor(while time.Duration) *player {
	p.SetAway(true)
	p.time.Advance(while)
	p.SetAway(false)
	return p.settle()
}

const untilLateAtNight = 11*time.Hour + 58*time.Minute

func TestAChosenOrPastedDealOfADayIsThatDays(t *testing.T) {
	p := sit(t)
	for date := daily.First - 1; date <= p.today().Date+1; date++ {
		deal := daily.Deal{Date: date, Kind: daily.Kinds[date&1]}
		number := deal.Number(p.Settings.Rules())
		cards := number.Deal().Cards()
		typed, _ := game.DealOf(cards[:])
		for _, open := range []func(){
			func() { p.Deals.OpenDeal(number) },
			func() { _ = p.Opener.Open(game.Record{Deal: typed, Rules: p.Settings.Rules()}) },
		} {
			open()
			got, isDaily := daily.Of(p.settle().Game().Facts)
			if isDaily != (daily.First <= date && date <= p.today().Date) || isDaily && (got != deal || p.Game().Deal().Number() != number) {
				t.Errorf("%v opens as %+v", deal, p.Game().Facts)
			}
		}
	}
}

func TestAPastDayCountsButOnlyTodayAddsToTheStreak(t *testing.T) {
	p := sit(t)
	today := p.today().Date
	p.opens(p.daysAgo(1, daily.Easy)).winsByHeart().hasCounted(1, 1, 208)
	p.Deals.OpenDeal(p.today().Number(p.Settings.Rules()))
	if c := p.settle().line("d").calendar(); c.Day(today-1).Mark != stats.Won || c.Day(today).Mark != stats.Tried || c.Streak != 0 {
		t.Fatalf("%+v", c)
	}
	p.do(play.Restart, play.Confirm).winsByHeart().hasCounted(2, 1, 156)
	if a, _ := p.Results.Appraisal(p.Game().Facts.ID); a.Records != (stats.Records{Days: 1, Trophy: stats.Trophy{DaysWon: 2}}) {
		t.Errorf("the records are %+v", a.Records)
	}
	if _, err := p.store.ResetStatistics(); err != nil {
		t.Fatal(err)
	}
	if c := p.returns().calendar(); c.Day(today).Mark != stats.WonOnRetry || c.Streak != 1 || c.Trophy(today).DaysWon != 2 {
		t.Errorf("after a reset: %+v", c)
	}
}

func TestALookThatWouldCostTodaysRetryAsksOnce(t *testing.T) {
	for _, kind := range daily.Kinds {
		p := sit(t)
		deal, rules := p.daysAgo(0, kind), p.Settings.Rules()
		p.opens(deal).line("d").do(play.Restart, play.Confirm, play.CanWin).sees("Give up this daily deal?").decline()
		p.do(play.NewDeal).Reviews.Open(game.New(deal.Number(rules).Deal(), rules).Record())
		p.settle().sees("Give up this daily deal?").do(play.Confirm, play.CloseReview).opens(deal).do(play.CanWin).isNotAsked()
	}
}

func TestOnceTheDayIsWonOnlyAnUnplayedDealIsProtected(t *testing.T) {
	p := sit(t)
	p.opens(p.daysAgo(0, daily.Easy)).winsByHeart().opens(p.today()).do(play.CanWin).sees("Give up this daily deal?").decline()
	p.line("d").do(play.Restart, play.Confirm, play.CanWin).isNotAsked()
}

func TestYesterdaysDealIsProtectedWhileItIsInTime(t *testing.T) {
	for _, kind := range daily.Kinds {
		p := onAPhone(t, newFolders(t)).leavesFor(untilLateAtNight)
		p.opens(p.daysAgo(0, kind)).line("d").do(play.Restart).sees("A retry can still win the day").do(play.Confirm).line("d")
		p.leavesFor(4 * time.Minute).do(play.CanWin).sees("Give up this daily deal?").decline()
		p.do(play.NewDeal).sees("the last that can add 6 December to your streak").decline()
		p.leavesFor(4 * time.Hour).do(play.NewDeal).isNotAsked()
	}
}

func TestAGameOverMidnightKeepsTheStreak(t *testing.T) {
	p := onAPhone(t, newFolders(t))
	p.opens(p.daysAgo(0, daily.Easy)).winsByHeart().leavesFor(24*time.Hour + untilLateAtNight)
	p.opens(p.daysAgo(0, daily.Easy)).line("d").do(play.Undo).leavesFor(4 * time.Minute)
	if streak := p.calendar().Streak; streak != 1 {
		t.Errorf("with the game on the table the streak is %d", streak)
	}
	p.do(play.NewDeal).sees("the last that can add 7 December").decline().winsByHeart()
	if a, _ := p.Results.Appraisal(p.Game().Facts.ID); a.Records.Days != 2 || p.calendar().Streak != 2 {
		t.Errorf("the records are %+v", a.Records)
	}
}

func TestAnothersGameAsksBeforeItSpoilsAnUnplayedDaily(t *testing.T) {
	for daysAgo, kind := range map[daily.Date]daily.Kind{0: daily.Easy, 3: daily.Classic} {
		friend := sit(t)
		deal := friend.daysAgo(daysAgo, kind)
		begun := friend.opens(deal).line("d").Game().Record()
		won := friend.do(play.Undo).winsByHeart().Game().Record()
		for _, theirs := range []game.Record{begun, won} {
			p := sit(t)
			for range 2 { // the second time with a game at stake
				_ = p.Opener.Open(theirs)
				p.settle().sees("can then no longer win its day").decline().line("d")
			}
			p.Deals.OpenDaily(deal)
			p.do(play.Confirm).practises(false)
		}
	}
}

func (p *player) seesThatTodayWaits(want bool) *player {
	p.t.Helper()
	if p.settle().drawn.DailyWaits != want {
		p.t.Fatalf("that today's deal waits is shown: %v", !want)
	}
	return p
}

func TestTheTableShowsThatTodayWaitsUntilItHasBeenPlayed(t *testing.T) {
	p := onAPhone(t, newFolders(t)).seesThatTodayWaits(true)
	p.opens(p.today()).seesThatTodayWaits(false).do(play.NewDeal).seesThatTodayWaits(true)
	p.opens(p.daysAgo(1, daily.Easy)).line("d").do(play.NewDeal, play.Confirm).seesThatTodayWaits(true)
	p.opens(p.daysAgo(0, daily.Easy)).line("d").do(play.NewDeal, play.Confirm).seesThatTodayWaits(false)
	p.leavesFor(13 * time.Hour).seesThatTodayWaits(true)
	p.returns().seesThatTodayWaits(false) // on the first day again
}

func TestPracticeIsARetryWhileItCanWinTheDay(t *testing.T) {
	p := sit(t)
	isRetry := func(want bool) {
		t.Helper()
		if p.settle().practises(true).drawn.Retry != want {
			t.Fatalf("it is called a retry: %v", !want)
		}
	}
	p.opens(p.today()).line("d").do(play.Restart, play.Confirm)
	isRetry(true)
	p.do(play.CanWin, play.Confirm)
	isRetry(false)
	p = p.returns()
	isRetry(false)
	p.opens(p.daysAgo(2, daily.Easy)).winsByHeart().do(play.Restart)
	isRetry(false)
}
