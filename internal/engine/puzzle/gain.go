package puzzle

// Gain is about how many Kronor a tip gains in so many Games, under the default rules. It is zero if no gain has been shown.
type Gain struct{ Kronor, Games int }

// Gain returns that of the tip in the theme's lesson. TestLongTipsGainWhatTheLessonsSay measures it.
func (t Theme) Gain() Gain {
	return map[Theme]Gain{}[t]
}
