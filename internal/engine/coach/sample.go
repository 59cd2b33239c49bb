package coach

// sample sums amounts, to tell their mean and how sure it is.
type sample struct{ count, sum, squares int64 }

func (s *sample) add(a Amount) {
	s.count++
	s.sum += int64(a)
	s.squares += int64(a) * int64(a)
}

func (s *sample) mean() Amount { return Amount(divide(s.sum, s.count)) }

func (s *sample) varies() bool { return s.count*s.squares != s.sum*s.sum }

// beyond reports whether a distance is at least so many standard errors of the mean.
func (s *sample) beyond(distance Amount, errors int64) bool {
	d, n := int64(distance), s.count
	return d >= 0 && d*d*n*n*(n-1) >= errors*errors*(n*s.squares-s.sum*s.sum)
}

// settled reports whether more guesses would add little: the mean is clearly
// less than notable, or is known to within a sixth.
func (s *sample) settled(notable Amount) bool {
	return s.count > 0 && (s.beyond(notable-s.mean(), 2) && s.beyond(notable, 2) || s.beyond(s.mean(), 6))
}
