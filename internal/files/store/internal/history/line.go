package history

import (
	"errors"
	"fmt"
	"hash/crc32"
	"hash/maphash"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"harpan/game"
	"harpan/internal/files/record"
)

const (
	// Version is the format that is written, and the newest that is read.
	Version = 1
	// MaxSize is the largest history that is read, in bytes.
	MaxSize = 1 << 30

	heading = "Harpan history, format "
)

var firstLine = fmt.Sprintf("%s%d\n", heading, Version)

// Game is a finished game, without its cards and moves.
type Game struct {
	game.Facts
	Rules  game.Rules
	Number game.DealNumber
	// Booked orders games and resets. It is Ended, unless a wrong clock would put the game on the wrong side of a reset.
	Booked        time.Time
	Moves         int
	OnFoundations int
	// Score includes the time bonus.
	Score game.Score

	Cards  Cards
	source source
	// redated says that the line at the source has another booking time.
	redated bool
}

// source is where a line can be had again: in the file, or else as text.
type source struct {
	offset int64
	length int
	text   string
}

// Won reports whether all cards reached the foundations.
func (g *Game) Won() bool { return g.OnFoundations == game.DeckSize }

// Kronor returns what the game adds to the bank.
func (g *Game) Kronor() (kronor int64, counts bool) {
	if g.Practice || g.Rules.Scoring != game.Vegas {
		return 0, false
	}
	return int64(g.Score), true
}

// Cards stands for the cards of a deal during one run.
type Cards uint64

var cardSeed = maphash.MakeSeed()

// CardsOf is the same for a deal by its number and by its cards.
func CardsOf(d game.Deal) Cards { return cardsIn(notation(d)) }

func cardsIn(notation string) Cards { return Cards(maphash.String(cardSeed, notation)) }

func notation(d game.Deal) string {
	cards := d.Cards()
	return game.FormatCards(cards[:])
}

// Sighting says that a deal was seen through.
type Sighting struct {
	Deal game.Deal
	At   time.Time
}

func (s Sighting) line() string { return seal("seen", stamp(s.At), notation(s.Deal)) }

// Ledger is something that can be reset.
type Ledger uint8

// The things that can be reset, each apart from the other.
const (
	Bank Ledger = iota
	Statistics
	ledgerCount
)

var ledgerNames = [ledgerCount]string{Bank: "bank", Statistics: "statistics"}

type reset struct {
	ledger Ledger
	at     time.Time
}

// entry is what a line holds: one of these, or else something that only a later version knows.
type entry struct {
	game    *Game
	reset   *reset
	undone  *reset
	seen    *Sighting
	try     *Try
	balance *int64
}

// seal makes a line of tab-separated parts and their checksum.
func seal(parts ...string) string {
	body := strings.Join(parts, "\t")
	return fmt.Sprintf("%s\t%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

func balanceLine(kronor int64) string { return seal("bank", strconv.FormatInt(kronor, 10)) }

func (r reset) line() string { return seal("reset", stamp(r.at), ledgerNames[r.ledger]) }

func (r reset) undoneLine() string { return seal("undone", stamp(r.at), ledgerNames[r.ledger]) }

// gameLine replays a game for its result.
func gameLine(r game.Record, booked time.Time) (string, error) {
	g, err := game.Resume(r)
	if err != nil {
		return "", err
	}
	end := g.Position()
	score := end.Score()
	if end.Won() {
		score += r.Rules.Scoring.TimeBonus(r.Played)
	}
	return seal("game", stamp(booked), fmt.Sprintf("foundations: %d", end.OnFoundations()), fmt.Sprintf("score: %d", score), record.OneLine(r)), nil
}

// bookedAt returns a game's line with another booking time.
func bookedAt(line []byte, booked time.Time) []byte {
	parts := strings.Split(string(line), "\t")
	parts[1] = stamp(booked)
	return []byte(seal(parts[:len(parts)-1]...))
}

// Summarize returns a finished game as the history will have it.
func Summarize(r game.Record) (*Game, error) {
	line, err := gameLine(r, r.Ended)
	if err != nil {
		return nil, err
	}
	e, err := parseLine([]byte(line))
	return e.game, err
}

var errDamaged = errors.New("the line is damaged")

// parseLine reads a line whose checksum is right, and so trusts its result without replaying it.
func parseLine(line []byte) (entry, error) {
	const sumSize = len("\t01234567")
	end := len(line) - sumSize
	if end < 0 || line[end] != '\t' {
		return entry{}, errDamaged
	}
	if sum, err := strconv.ParseUint(string(line[end+1:]), 16, 32); err != nil || uint32(sum) != crc32.ChecksumIEEE(line[:end]) {
		return entry{}, errDamaged
	}
	// A copy of each line would be most of the garbage of reading a history. No part of this string is kept.
	body := unsafe.String(&line[0], end)
	switch kind, rest, _ := strings.Cut(body, "\t"); kind {
	case "game":
		g, err := parseGame(rest)
		return entry{game: g}, err
	case "reset":
		r, err := parseReset(rest)
		return entry{reset: r}, err
	case "undone":
		r, err := parseReset(rest)
		return entry{undone: r}, err
	case "seen":
		s, err := parseSighting(rest)
		return entry{seen: s}, err
	case "try":
		return entry{try: parseTry(rest)}, nil
	case "bank":
		kronor, err := strconv.ParseInt(rest, 10, 64)
		if err != nil {
			return entry{}, errDamaged
		}
		return entry{balance: &kronor}, nil
	default:
		return entry{}, nil
	}
}

func parseGame(text string) (*Game, error) {
	bookedText, text, _ := strings.Cut(text, "\tfoundations: ")
	foundationsText, text, _ := strings.Cut(text, "\tscore: ")
	scoreText, text, _ := strings.Cut(text, "\t")
	booked, bookedErr := time.Parse(time.RFC3339, bookedText)
	foundations, foundationsErr := strconv.ParseUint(foundationsText, 10, 8)
	score, scoreErr := strconv.ParseInt(scoreText, 10, 32)
	outline, outlineErr := record.Skim(text)
	if outlineErr != nil {
		return nil, outlineErr
	}
	if bookedErr != nil || foundationsErr != nil || scoreErr != nil {
		return nil, errDamaged
	}
	// Copies, since the line will be overwritten.
	outline.ID, outline.Day = game.ID(strings.Clone(string(outline.ID))), strings.Clone(outline.Day)
	outline.Unknown = unknownLines(text)
	return &Game{
		Facts: outline.Facts, Rules: outline.Rules, Number: outline.Number, Booked: booked.UTC(), Moves: outline.Moves,
		OnFoundations: int(foundations), Score: game.Score(score), Cards: cardsIn(outline.Cards),
	}, nil
}

// unknownLines returns a copy of the lines between a game's moves and its end.
func unknownLines(oneLine string) string {
	_, rest, _ := strings.Cut(oneLine, "\tmoves:")
	_, rest, _ = strings.Cut(strings.TrimSuffix(rest, "end"), "\t")
	return strings.Clone(strings.ReplaceAll(rest, "\t", "\n"))
}

func parseSighting(text string) (*Sighting, error) {
	atText, cards, _ := strings.Cut(text, "\t")
	at, atErr := time.Parse(time.RFC3339, atText)
	deal, dealErr := game.ParseDeal(cards)
	if atErr != nil || dealErr != nil {
		return nil, errDamaged
	}
	return &Sighting{deal, at.UTC()}, nil
}

func parseReset(text string) (*reset, error) {
	atText, name, _ := strings.Cut(text, "\t")
	at, err := time.Parse(time.RFC3339, atText)
	for ledger := range ledgerCount {
		if err == nil && name == ledgerNames[ledger] {
			return &reset{ledger, at.UTC()}, nil
		}
	}
	return nil, errDamaged
}
