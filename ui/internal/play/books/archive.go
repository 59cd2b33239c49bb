package books

import (
	"context"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/player/practice"
	"harpan/internal/player/progress"
	"harpan/internal/player/stats"
)

// Archive answers questions about finished games. It is lent by [Read], and its methods wait for the disk.
type Archive struct {
	store  *store.Store
	ledger *progress.Ledger
	queue  *practice.Queue
}

// Past returns every finished game.
func (a Archive) Past() (stats.Past, error) { return stats.Read(a.store) }

// Game returns the whole record of one.
func (a Archive) Game(id game.ID) (game.Record, error) { return a.store.Game(id) }

// Standing returns the bank, the number of games and the last resets.
func (a Archive) Standing() (store.Standing, error) { return a.store.Standing() }

// Played reports whether a deal has been played or seen through. With an error, it tells what this run knows.
func (a Archive) Played(deal game.Deal) (bool, error) { return a.store.Played(deal) }

// FirstGame returns the player's first finished game of a deal, which is the one that counted if any did, or nil.
func (a Archive) FirstGame(deal game.Deal, rules game.Rules) (*game.Game, error) {
	if played, err := a.Played(deal); !played || err != nil {
		return nil, err
	}
	past, err := a.store.Past()
	for _, s := range past.Games {
		if s.Rules != rules || !mayBeOf(s.Number, deal) {
			continue
		}
		if r, err := a.Game(s.ID); err == nil && r.Deal.Cards() == deal.Cards() {
			return game.Resume(r)
		}
	}
	return nil, err
}

// mayBeOf reports whether a game with this deal number, which is 0 for a deal given as cards, may be of a deal.
func mayBeOf(n game.DealNumber, deal game.Deal) bool {
	return n == 0 || n == deal.Number() || deal.Number() == 0 && n.Deal().Cards() == deal.Cards()
}

// Judgements returns the counted games under a set of rules, with what the coach has said of them.
func (a Archive) Judgements(rules game.Rules) (progress.Games, error) { return a.ledger.Games(rules) }

// JudgeNext returns the games with the newest unjudged one judged.
func (a Archive) JudgeNext(ctx context.Context, games progress.Games) progress.Games {
	return a.ledger.JudgeNext(ctx, games)
}
