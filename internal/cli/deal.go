package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"harpan/game"
)

type dealt struct {
	Number game.DealNumber `json:"number"`
	Cards  string          `json:"cards"`
}

type dealRange struct{ first, last game.DealNumber }

func (p Program) deal(o *options, operands []string) error {
	if len(operands) == 0 {
		return wrongUsage("deal needs a deal number, as in: harpan deal 4711")
	}
	ranges := make([]dealRange, len(operands))
	for i, operand := range operands {
		var err error
		if ranges[i], err = parseRange(operand); err != nil {
			return usageError{err}
		}
	}
	out := bufio.NewWriter(p.Out)
	for _, r := range ranges {
		for n := r.first; n <= r.last; n++ {
			if err := writeDeal(out, n, o.json); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

func parseRange(text string) (dealRange, error) {
	firstText, lastText, isRange := strings.Cut(text, "-")
	if !isRange {
		n, err := parseDealNumber(text)
		return dealRange{n, n}, err
	}
	first, errFirst := parseDealNumber(firstText)
	last, errLast := parseDealNumber(lastText)
	if errors.Join(errFirst, errLast) != nil || first > last {
		return dealRange{}, fmt.Errorf("%q is not a rising range of deal numbers from 1 to %d", text, game.MaxDealNumber)
	}
	return dealRange{first, last}, nil
}

func writeDeal(out *bufio.Writer, n game.DealNumber, asJSON bool) error {
	cards := n.Deal().Cards()
	d := dealt{Number: n, Cards: game.FormatCards(cards[:])}
	if asJSON {
		return json.NewEncoder(out).Encode(d)
	}
	_, err := fmt.Fprintln(out, d.Cards)
	return err
}
