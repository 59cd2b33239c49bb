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
