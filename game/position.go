package game

// Position is the whole state of the table, hidden cards included, with the
// rules, the score and the passes used. Positions can be copied and compared.
type Position struct{ table }

// NewPosition returns the table as it is dealt.
func NewPosition(d Deal, r Rules) Position {
	r = r.known()
	p := Position{table{rules: r, talonLen: stockSize}}
	cards := d.cards[:]
	for i := range p.columns {
		c := &p.columns[i]
		c.length, c.faceDown = uint8(i)+1, uint8(i)
		cards = cards[copy(c.cards[:c.length], cards):]
	}
	copy(p.talon[:], cards)
	if r.Scoring == Vegas {
		p.score = -vegasStake
	}
	return p
}

// Apply returns the position after a move. For an illegal move it returns the
// same position and a [Refusal].
func (p Position) Apply(m Move) (Position, error) {
	if r := p.refuse(m); r != 0 {
		return p, r
	}
	if m.From == Stock {
		p.clickStock()
		return p, nil
	}
	p.put(m)
	p.award(moveEvent(m))
	p.take(m)
	return p, nil
}

func (p *Position) clickStock() {
	if p.wasteLen < p.talonLen {
		p.wasteLen = min(p.wasteLen+uint8(p.rules.Draw), p.talonLen)
		p.seenLen = max(p.seenLen, p.wasteLen)
		return
	}
	p.wasteLen = 0
	if p.rules.Passes != UnlimitedPasses {
		p.turnOvers++
	}
	p.award(turnedOver)
}

// put copies the moving cards to their destination.
func (p *Position) put(m Move) {
	if m.To == OwnFoundation {
		p.heights[p.top(m.From).Suit()]++
		return
	}
	to, end := &p.columns[m.To.Index()], p.length(m.From)
	for i := end - int(m.Count); i < end; i++ {
		to.cards[to.length] = p.at(m.From, i)
		to.length++
	}
}

// take removes the moving cards from their source, and turns up a card that they bare.
func (p *Position) take(m Move) {
	switch {
	case m.From == Waste:
		copy(p.talon[p.wasteLen-1:], p.talon[p.wasteLen:])
		p.wasteLen--
		p.seenLen--
		p.talonLen--
		p.talon[p.talonLen] = NoCard
	case m.From.IsFoundation():
		p.heights[m.From.Suit()]--
	default:
		c := &p.columns[m.From.Index()]
		c.length -= m.Count
		clear(c.cards[c.length:])
		if c.length > 0 && c.length == c.faceDown {
			c.faceDown--
			p.award(turnedUp)
		}
	}
}
