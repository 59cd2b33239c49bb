package cli

import (
	"encoding/json"
	"fmt"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
)

type dailyDeals struct {
	Date    string          `json:"date"`
	Easy    game.DealNumber `json:"easy"`
	Classic game.DealNumber `json:"classic"`
}

func (d dailyDeals) String() string {
	return fmt.Sprintf("%s: easy %d, classic %d", d.Date, d.Easy, d.Classic)
}

func (p Program) daily(o *options, operands []string) error {
	dates, err := parseDates(operands)
	if err != nil {
		return err
	}
	for _, date := range dates {
		deals := dailyDeals{
			Date:    date.String(),
			Easy:    daily.Deal{Date: date, Kind: daily.Easy}.Number(o.rules()),
			Classic: daily.Deal{Date: date, Kind: daily.Classic}.Number(o.rules()),
		}
		if o.json {
			err = json.NewEncoder(p.Out).Encode(deals)
		} else {
			_, err = fmt.Fprintln(p.Out, deals)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// parseDates returns the dates named, or else today's.
func parseDates(operands []string) ([]daily.Date, error) {
	if len(operands) == 0 {
		return []daily.Date{daily.DateHere(time.Now())}, nil
	}
	var dates []daily.Date
	for _, operand := range operands {
		date, err := daily.ParseDate(operand)
		if err != nil {
			return nil, wrongUsage("%q is not a date of the calendar, written as 2026-12-24", operand)
		}
		dates = append(dates, date)
	}
	return dates, nil
}
