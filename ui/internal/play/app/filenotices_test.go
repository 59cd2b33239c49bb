package app

import (
	"path/filepath"
	"testing"

	"harpan/internal/files/store"
	"harpan/ui/internal/play/books"
)

func TestNoticeKeepsTheSystemsWordsBehindDetails(t *testing.T) {
	for _, phone := range []bool{false, true} {
		p := open(t, books.Setup{Folders: newFolders(t), Phone: phone}).start()
		folder := p.setup.Folders.State
		p.notify(store.Notice{Kind: store.CannotSave, Cause: store.DiskFull, Path: folder, Detail: "write " + filepath.Join(folder, "x") + ": no space"})
		p.notify(store.Notice{Kind: store.FileDamaged, Subject: store.TheHistory, Path: filepath.Join(folder, "kept.txt")})
		p.time.Advance(0)
		p.sees("is full.", "You can play on").doesNotSee(folder).doesNotSee("no space").press("button.details").sees("no space")
		if phone {
			p.doesNotSee(folder).press("button.ok").sees("The history was damaged.").doesNotSee("Details")
		} else {
			p.sees(folder).press("button.ok").doesNotSee("kept.txt").press("button.details").sees("kept.txt")
		}
	}
}

func TestNoticesNameWhatThePlayerMustKnow(t *testing.T) {
	p := open(t, books.Setup{Folders: newFolders(t)}).start()
	locks := filepath.Join("config", ".history.txt.lock") + "\n" + filepath.Join("state", ".game.harpan.lock")
	for words, n := range map[string]store.Notice{
		"may not open .history.txt.lock, .game.harpan.lock.": {Kind: store.CannotSave, Cause: store.NotAllowed, Unopenable: locks},
		"new games wait until it is back":                    {Kind: store.CannotSave, Cause: store.LinkAway, Subject: store.TheHistory},
		"is write-protected":                                 {Kind: store.PreferencesProtected},
		"and 3 earlier games are missing":                    {Kind: store.GamesGone, Games: 3},
		"and earlier games are missing":                      {Kind: store.GamesGone},
	} {
		p.notify(n)
		p.time.Advance(0)
		p.sees(words).press("button.ok").doesNotSee(words)
	}
}
