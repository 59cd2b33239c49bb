package record

import (
	"errors"
	"fmt"
)

// The causes that a caller may want to put in its own words. Test for them with errors.Is.
var (
	ErrNoGame       = errors.New("there is no game in the text")
	ErrSeveralGames = errors.New("the text holds several deals")
	ErrNewerVersion = errors.New("it was saved by a newer version of Harpan")
	ErrTooLarge     = errors.New("the text is too large")
	ErrCutOff       = errors.New("the game is cut off")
)

func tooLarge(what string, limit int) error {
	return fmt.Errorf("%w: the limit for %s is %d bytes", ErrTooLarge, what, limit)
}
