package store

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"harpan/internal/files/record"
	"harpan/internal/zone"
)

var csvHeading = []string{
	"started", "ended", "deal", "draw", "scoring", "passes", "whole_runs", "origin", "day", "won", "foundations",
	"score", "moves", "seconds", "undo", "hints", "watched", "practice", "id",
}

// ExportTable writes as CSV the games that [Store.History] lists, oldest first, with local times.
func (s *Store) ExportTable(w io.Writer, separator rune) error {
	past, err := s.Past()
	if err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.Comma, table.UseCRLF = separator, true
	_ = table.Write(csvHeading) // Error reports the first failure
	for _, g := range past.Since(past.StatisticsReset) {
		_ = table.Write(csvRow(g))
	}
	table.Flush()
	return table.Error()
}

func csvRow(g Summary) []string {
	deal := ""
	if g.Number != 0 {
		deal = strconv.Itoa(int(g.Number))
	}
	truth := strconv.FormatBool
	return []string{
		zone.Local(g.Started).Format(time.DateTime), zone.Local(g.Ended).Format(time.DateTime), deal,
		g.Rules.Draw.String(), g.Rules.Scoring.String(), g.Rules.Passes.String(), truth(g.Rules.WholeRuns),
		record.OriginName(g.Origin), g.Day, truth(g.Won), strconv.Itoa(g.OnFoundations), strconv.Itoa(int(g.Score)),
		strconv.Itoa(g.Moves), strconv.FormatInt(int64(g.Played/time.Second), 10),
		truth(g.UsedUndo), truth(g.UsedHints), truth(g.Watched), truth(g.Practice), string(g.ID),
	}
}
