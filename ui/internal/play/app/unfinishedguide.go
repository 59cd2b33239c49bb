package app

import (
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

const guideTopic play.Topic = "guide"

// markGuideOpen keeps on file whether the guide is on the table, so that it can be offered again if the app ends there.
func markGuideOpen(choices *books.Choices, open bool) {
	if choices.Preferences().GuideOpen != open {
		choices.Change(func(p *store.Preferences) { p.GuideOpen = open })
	}
}

func (a *Arrival) offerGuideAgain() {
	a.stage.Notices.Add(guideTopic, func() play.Note {
		return play.Note{Words: a.stage.Say().Get("guide.unfinished"), Buttons: []play.Button{{Label: "action.teach", Do: a.Guide}}}
	})
}
