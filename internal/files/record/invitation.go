package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"harpan/game"
)

// Invitation returns one line that names a deal and the rules to play it by.
func Invitation(deal game.Deal, rules game.Rules) string {
	return fmt.Sprintf("Harpan deal %v (draw %v, scoring %v, passes %v, runs %s)",
		deal, rules.Draw, rules.Scoring, rules.Passes, runsName(rules))
}

var invitationStart = regexp.MustCompile(`(?i)harpan\s+deal\s+(\d|[atjqk]\S\s)`)

// FindInvitation returns where the first invitation in a text begins, or -1. It ends at the next ")".
func FindInvitation(text string) int { return index(invitationStart, text) }

// ParseInvitation reads the first invitation in a text.
func ParseInvitation(text string) (game.Record, error) {
	text = cleaned(text)
	at := invitationStart.FindStringSubmatchIndex(text)
	if at == nil {
		return game.Record{}, ErrNoGame
	}
	body, _, ended := strings.Cut(text[at[2]:], ")")
	if !ended {
		return game.Record{}, fmt.Errorf("%w: the deal's rules, in brackets, are not all there", ErrCutOff)
	}
	return readMended(body, readInvitation)
}

func readInvitation(body string) (game.Record, error) {
	dealText, rulesText, _ := strings.Cut(body, "(")
	deal, err := game.ParseDeal(dealText)
	wrong := fmt.Errorf("a deal with its rules is written as %q", Invitation(game.DealNumber(4711).Deal(), game.DefaultRules()))
	keys := []string{"draw", "scoring", "passes", "runs"}
	rules := strings.FieldsFunc(rulesText, func(r rune) bool { return strings.ContainsRune(" \n,;:", r) })
	if err != nil || len(rules) != 2*len(keys) {
		return game.Record{}, cmp.Or(err, wrong)
	}
	d := draft{Record: Chosen(deal, game.Rules{}, nil)}
	for i, key := range keys {
		if !strings.EqualFold(rules[2*i], key) {
			return game.Record{}, wrong
		}
		if err := d.set(pair{key, rules[2*i+1]}); err != nil {
			return game.Record{}, err
		}
	}
	return d.Record, nil
}
