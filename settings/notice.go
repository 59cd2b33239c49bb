package settings

import "harpan/internal/files/store"

// Notice is something about the files that the player should be told.
type Notice struct {
	Kind NoticeKind
	// Path is the file or folder concerned.
	Path string
	// Detail gives the cause, in English.
	Detail string
}

// NoticeKind says what happened.
type NoticeKind uint8

// The kinds of notice.
const (
	// FileDamaged: what could be read is in use, and the damaged file is kept at Path.
	FileDamaged NoticeKind = iota + 1
	// FileFromNewerVersion: the file is left untouched.
	FileFromNewerVersion
	// WrongSetting: Detail names a line of the preferences that is not used.
	WrongSetting
	// CannotSave: the game goes on, and the store keeps trying.
	CannotSave
	// SavingAgain follows CannotSave when everything has been saved.
	SavingAgain
	// FileUnreadable: the file cannot be opened or is past its size limit, and is left untouched.
	FileUnreadable
)

// relay passes on the kinds of notice that this package has.
func relay(notify func(Notice)) func(store.Notice) {
	return func(n store.Notice) {
		if n.Kind == store.PreferencesProtected {
			n.Kind = store.CannotSave
		}
		if notify != nil && n.Kind <= store.FileUnreadable {
			notify(Notice{Kind: NoticeKind(n.Kind), Path: n.Path, Detail: n.Detail})
		}
	}
}
