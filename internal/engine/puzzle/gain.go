package puzzle

// Gain returns about how many kronor a game the tip in the theme's lesson gains, under the default rules.
// It is 0 where no gain has been shown. TestLongTipsGainWhatTheLessonsSay measures it.
func (t Theme) Gain() int {
	return map[Theme]int{SplitRun: 4, TakeBack: 1, ChooseKing: 2, CountStock: 3}[t]
}
