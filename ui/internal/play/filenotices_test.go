package play

import (
	"path/filepath"
	"testing"

	"harpan/internal/files/store"
)

func TestNoticeKeepsTheSystemsWordsBehindDetails(t *testing.T) {
	for _, phone := range []bool{false, true} {
		p := sit(t)
		p.setup.Phone = phone
		folder := p.setup.Folders.State
		p.happen(func() {
			p.tellOfFiles(store.Notice{Kind: store.CannotSave, Cause: store.DiskFull, Path: folder, Detail: "write " + filepath.Join(folder, "x") + ": no space"})
			p.tellOfFiles(store.Notice{Kind: store.FileDamaged, Subject: store.TheHistory, Path: filepath.Join(folder, "kept.txt")})
		})
		p.sees("The disk is full.", "You can play on").doesNotSee(folder).doesNotSee("no space").press("button.details").sees("no space")
		if phone {
			p.doesNotSee(folder).press("button.ok").sees("The history was damaged.").doesNotSee("Details")
		} else {
			p.sees(folder).press("button.ok").doesNotSee("kept.txt").press("button.details").sees("kept.txt")
		}
	}
}
