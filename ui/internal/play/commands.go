package play

import (
	"harpan/ui/internal/text"
)

// Command is something that the toolbar, a menu, a panel or a key can ask for. It is named by its label.
type Command text.ID

// The commands that several modes have.
const (
	Draw    Command = "action.draw"
	AllUp   Command = "action.all_up"
	Undo    Command = "action.undo"
	Redo    Command = "action.redo"
	Hint    Command = "action.hint"
	NewDeal Command = "action.new"
	Restart Command = "action.restart"
	CanWin  Command = "action.can_win"
	Watch   Command = "action.watch"
	Review  Command = "action.review"
	// ReviewLast reviews the game that was on the table before this one.
	ReviewLast Command = "action.review_last"
)

// What an ending offers beside the ways on.
const (
	EasierDeal Command = "ending.easier"
	// RetryDay restarts a daily deal whose day can still be won.
	RetryDay    Command = "ending.retry_day"
	Compare     Command = "ending.compare"
	CopyResult  Command = "friend.copy"
	TellSitting Command = "action.sitting"
)

// The commands that answer a dialog or a note.
const (
	// Confirm answers a question with yes.
	Confirm Command = "confirm"
	// Teach starts the guided game from the welcome.
	Teach Command = "action.teach"
	// Retry plays a friend's deal once more, as practice.
	Retry Command = "button.play_again"
	// Onward is the one way on, where the cards have no use for Enter and Space.
	Onward Command = "button.next"
)

// The commands of a review.
const (
	CloseReview  Command = "button.close"
	PlayOn       Command = "button.play_on"
	TryAgain     Command = "review.try_again"
	NextMistake  Command = "review.next_mistake"
	NextMark     Command = "review.next_mark"
	PreviousMark Command = "review.previous_mark"
	StepBack     Command = "review.previous"
	StepOn       Command = "review.next"
	SeeLesson    Command = "review.see_lesson"
	FollowBetter Command = "review.follow_better"
	FollowPlayed Command = "review.follow_played"
	TurnBack     Command = "review.turn_back"
	LearnThis    Command = "review.learn_this"
	SeeSummary   Command = "review.summary"
	SeeAllCards  Command = "review.all_cards"
	SeeMistakes  Command = "review.coach"
	SeeBestWay   Command = "review.best_way"
	SeeTheGame   Command = "review.the_game"
)

// Commands say what each command does.
type Commands map[Command]func()

// Offer adds a command if it is possible.
func (all Commands) Offer(c Command, possible bool, do func()) {
	if possible {
		all[c] = do
	}
}
