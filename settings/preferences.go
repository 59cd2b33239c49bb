package settings

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/store"
)

// Preferences are the player's choices.
type Preferences struct {
	Draw      game.Draw
	Scoring   game.Scoring
	Passes    PassChoice
	WholeRuns bool
	// WinnableOnly deals only games that are proven winnable.
	WinnableOnly bool
	// AlwaysCheck keeps "can this still be won?" on.
	AlwaysCheck bool

	Language   Language
	Theme      Theme
	Felt       Felt
	Back       Back
	FourColour bool
	LargeIndex bool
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
}

// DefaultPreferences returns the preferences of a first start.
func DefaultPreferences() Preferences { return preferencesOf(store.DefaultPreferences()) }

// Rules returns the rules for the next deal.
func (p Preferences) Rules() game.Rules {
	var all store.Preferences
	p.copyTo(&all)
	return all.Rules()
}

// Preferences returns the player's choices.
func (s *Store) Preferences() Preferences { return preferencesOf(s.files.Preferences()) }

// SetPreferences changes and saves the player's choices. A value that is out of range is left as it was.
func (s *Store) SetPreferences(p Preferences) { s.files.ChangePreferences(p.copyTo) }

func preferencesOf(p store.Preferences) Preferences {
	return Preferences{
		Draw:          p.Draw,
		Scoring:       p.Scoring,
		Passes:        PassChoice(p.Passes),
		WholeRuns:     p.WholeRuns,
		AlwaysCheck:   p.AlwaysCheck,
		Language:      languageOf(p.Language),
		Theme:         Theme(p.Theme),
		Felt:          Felt(p.Felt),
		Back:          Back(p.Back),
		FourColour:    p.FourColour,
		LargeIndex:    p.LargeIndex,
		Animation:     Animation(p.Animation),
		OneTap:        p.OneTap,
		AutoSafe:      p.AutoSafe,
		Sound:         p.Sound,
		Hand:          Hand(p.Hand),
		StockAtBottom: p.StockAtBottom,
		WindowWidth:   p.WindowWidth,
		WindowHeight:  p.WindowHeight,
		PeekExplained: p.PeekExplained,
		WinnableOnly:  p.Deals.Winnable(),
	}
}

// copyTo leaves alone the preferences that this package does not know.
func (p Preferences) copyTo(all *store.Preferences) {
	all.Draw = p.Draw
	all.Scoring = p.Scoring
	all.Passes = store.PassChoice(p.Passes)
	all.WholeRuns = p.WholeRuns
	all.AlwaysCheck = p.AlwaysCheck
	all.Theme = store.Theme(p.Theme)
	all.Felt = store.Felt(p.Felt)
	all.Back = store.Back(p.Back)
	all.FourColour = p.FourColour
	all.LargeIndex = p.LargeIndex
	all.Animation = store.Animation(p.Animation)
	all.OneTap = p.OneTap
	all.AutoSafe = p.AutoSafe
	all.Sound = p.Sound
	all.Hand = store.Hand(p.Hand)
	all.StockAtBottom = p.StockAtBottom
	all.WindowWidth = p.WindowWidth
	all.WindowHeight = p.WindowHeight
	all.PeekExplained = p.PeekExplained
	all.Deals = all.Deals.WithWinnable(p.WinnableOnly)
	if p.Language <= Swedish && p.Language != languageOf(all.Language) {
		all.Language = tags[p.Language]
	}
}

var tags = []store.Language{LanguageSystem: store.LanguageSystem, English: store.English, Swedish: store.Swedish}

// languageOf gives LanguageSystem for a language that this package does not know.
func languageOf(tag store.Language) Language { return Language(max(slices.Index(tags, tag), 0)) }

// PassChoice is the pass limit that the player asked for.
type PassChoice uint8

// The choices of pass limit. PassesAuto follows the scoring.
const (
	PassesAuto PassChoice = iota
	PassesUnlimited
	PassesOne
	PassesThree
)

// Language is the language of the window.
type Language uint8

// The languages.
const (
	LanguageSystem Language = iota
	English
	Swedish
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
