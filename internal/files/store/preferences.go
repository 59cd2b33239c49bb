package store

import "harpan/game"

// Preferences are the player's choices.
type Preferences struct {
	Draw      game.Draw
	Scoring   game.Scoring
	Passes    PassChoice
	WholeRuns bool
	Deals     Deals
	// AlwaysCheck keeps "can this still be won?" on.
	AlwaysCheck bool
	// SeenStock shows the stock's seen cards during play, which counts as a hint.
	SeenStock bool

	Language   Language
	Theme      Theme
	Felt       Felt
	Back       Back
	FourColour bool
	LargeIndex bool
	TextSize   TextSize
	ShowClock  bool
	ShowScore  bool
	Animation  Animation

	// OneTap moves a card with a single tap.
	OneTap bool
	// AutoSafe sends cards that are no longer needed to the foundations.
	AutoSafe      bool
	Sound         bool
	Hand          Hand
	StockAtBottom bool

	// WindowWidth and WindowHeight are 0 until they are known.
	WindowWidth, WindowHeight int
	// PeekExplained says that the player has been told that help which sees hidden cards ends the counted game.
	PeekExplained bool
	// GuideOpen says that the guided game is on the table, or was when the app ended.
	GuideOpen bool
	// OneTapOffered says that the player has been offered OneTap, which happens once.
	OneTapOffered bool
}

// DefaultPreferences returns the preferences of a first start.
func DefaultPreferences() Preferences {
	rules := game.DefaultRules()
	return Preferences{Draw: rules.Draw, Scoring: rules.Scoring, Felt: FeltGreen, Back: BackFalu, Sound: true, ShowClock: true, ShowScore: true}
}

// Rules returns the rules for the next deal.
func (p Preferences) Rules() game.Rules {
	rules := game.Rules{Draw: p.Draw, Scoring: p.Scoring, WholeRuns: p.WholeRuns}
	switch p.Passes {
	case PassesUnlimited:
		rules.Passes = game.UnlimitedPasses
	case PassesOne:
		rules.Passes = game.OnePass
	case PassesThree:
		rules.Passes = game.ThreePasses
	default:
		rules.Passes = p.Scoring.DefaultPasses()
	}
	return rules
}

// PassChoice is the pass limit that the player asked for.
type PassChoice uint8

// The choices of pass limit. PassesAuto follows the scoring.
const (
	PassesAuto PassChoice = iota
	PassesUnlimited
	PassesOne
	PassesThree
)

// Deals says how new deals are picked.
type Deals uint8

// The ways to pick deals. The four grades are in rising order.
const (
	DealsRandom Deals = iota
	DealsWinnable
	DealsEasy
	DealsMedium
	DealsHard
	DealsExpert
)

// Winnable reports whether only deals that are proven winnable are picked.
func (d Deals) Winnable() bool { return d != DealsRandom }

// WithWinnable returns the nearest choice that is winnable, or is not.
func (d Deals) WithWinnable(winnable bool) Deals {
	if !winnable {
		return DealsRandom
	}
	return max(d, DealsWinnable)
}

// TextSize is the size of every word in the window.
type TextSize uint8

// The text sizes.
const (
	TextNormal TextSize = iota
	TextLarge
	TextLargest
)

// Language is the language of the window, as a tag such as "de" or "pt-BR".
type Language string

// The languages that the file calls by name.
const (
	LanguageSystem Language = ""
	English        Language = "en"
	Swedish        Language = "sv"
)

// Theme is the look of menus and dialogs.
type Theme uint8

// The themes.
const (
	ThemeSystem Theme = iota
	ThemeLight
	ThemeDark
)

// Felt is the colour of the table.
type Felt string

// The felts.
const (
	FeltGreen Felt = "green"
	FeltBlue  Felt = "blue"
	FeltWine  Felt = "wine"
	FeltSlate Felt = "slate"
)

// Back is the pattern on the back of the cards.
type Back string

// The card backs.
const (
	BackFalu     Back = "falu"
	BackFjord    Back = "fjord"
	BackForest   Back = "forest"
	BackMidnight Back = "midnight"
)

// Animation is how the cards move.
type Animation uint8

// The speeds of animation.
const (
	AnimationNormal Animation = iota
	AnimationFast
	AnimationOff
)

// Hand is the hand that the table is laid out for.
type Hand uint8

// The hands.
const (
	RightHand Hand = iota
	LeftHand
)
