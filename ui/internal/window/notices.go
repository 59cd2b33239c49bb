package window

import (
	"harpan/internal/store"
	"harpan/ui/internal/text"
)

var noticeWords = map[store.NoticeKind]text.ID{
	store.FileDamaged:          "notice.damaged",
	store.FileFromNewerVersion: "notice.newer",
	store.WrongSetting:         "notice.wrong_setting",
	store.CannotSave:           "notice.cannot_save",
	store.SavingAgain:          "notice.saving_again",
	store.FileUnreadable:       "notice.unreadable",
}

// tellOfFiles says what has happened to the files, after any earlier notice has been dismissed.
func (w *Window) tellOfFiles(n store.Notice) {
	w.notes.waiting = append(w.notes.waiting, w.say.Fill(noticeWords[n.Kind], text.With{"Path": n.Path, "Detail": n.Detail}))
	if notice := w.notes.notice; !notice.Box.Visible() || notice.fade.Busy() || n.Kind == store.SavingAgain {
		w.nextNotice()
	}
	w.refresh()
}

func (w *Window) nextNotice() {
	n := &w.notes
	if len(n.waiting) == 0 {
		n.notice.hide()
		return
	}
	n.notice.show(n.waiting[0], w.offer("button.ok", w.nextNotice))
	n.waiting = n.waiting[1:]
}
