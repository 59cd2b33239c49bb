package record

import "errors"

// Why a text gives no game. Test for them with errors.Is.
var (
	ErrNoGame       = errors.New("there is no game in the text")
	ErrSeveralGames = errors.New("the text holds several deals")
	ErrNewerVersion = errors.New("it was saved by a newer version of Harpan")
	ErrTooLarge     = errors.New("the text is too large")
	ErrCutOff       = errors.New("the game is cut off")
)
