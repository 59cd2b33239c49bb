package art

import (
	"image"
	"time"

	"harpan/game"
)

// patrons are the courts on the months' trophies, from the winter king to Lucia.
var patrons = [...]game.Card{
	time.January: game.NewCard(game.King, game.Spades), time.February: game.NewCard(game.Queen, game.Spades),
	time.March: game.NewCard(game.Jack, game.Spades), time.April: game.NewCard(game.Jack, game.Diamonds),
	time.May: game.NewCard(game.Queen, game.Hearts), time.June: game.NewCard(game.Queen, game.Clubs),
	time.July: game.NewCard(game.King, game.Hearts), time.August: game.NewCard(game.Jack, game.Hearts),
	time.September: game.NewCard(game.Jack, game.Clubs), time.October: game.NewCard(game.King, game.Clubs),
	time.November: game.NewCard(game.King, game.Diamonds), time.December: game.NewCard(game.Queen, game.Diamonds),
}

// Trophy is a month's medal: one of the twelve courts in a rim that has a bead for each day that it takes.
type Trophy struct {
	Month time.Month
	// Won is how many days have been won, and Needed how many earn it. Until then it is pale, and has no wreath.
	// If none is needed, it is a plain medal.
	Won, Needed int
}

// Draw draws the trophy as large as fits, in the middle of a picture of that size.
func (t Trophy) Draw(size image.Point) *image.RGBA {
	pic := image.NewRGBA(image.Rectangle{Max: size})
	paint(pic, middleSquare(pic.Rect), func(p pen) { t.draw(p.at(0, 50)) })
	return pic
}

func middleSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	return image.Rect(0, 0, side, side).Add(r.Min).Add(r.Size().Sub(image.Pt(side, side)).Div(2))
}

// draw reaches 50 units from the pen's origin.
func (t Trophy) draw(p pen) {
	patron := patrons[t.Month]
	f := face{rank: patron.Rank(), suit: patron.Suit(), ink: Style{}.ink(patron.Suit())}
	w, earned := f.wardrobe(), t.Won >= t.Needed
	if earned {
		p = p.at(0, -4.5).scaled(0.96)
		ribbon(p)
		laurel(p, 37.5)
		p.dot(bronze, 0, 0, 35)
		p.dot(gold, 0, 0, 33.8)
	} else {
		p = p.scaled(1.2)
		p.dot(rgb(0x55606B), 0, 0, 35)
	}
	for i := range t.Needed {
		bead := p.turned(360*float64(i)/float64(t.Needed)).at(0, -30.4)
		switch {
		case earned:
			bead.dot(paper, 0, 0, 1.7)
		case i < t.Won:
			bead.dot(gold, 0, 0, 3.1)
		default:
			bead.dot(faded(black, 0.4), 0, 0, 2)
		}
	}
	portrait := p.ground(w.wall, p.circle(26))
	f.figure().bust(portrait.scaled(0.86).at(0, 1-eyeLevel), w)
	if earned {
		p.ring(bronze, 1.2, 26.4)
	} else {
		p.dot(faded(rgb(0xC9CED3), 0.55), 0, 0, 26)
	}
}

func ribbon(p pen) {
	for _, side := range p.sides() {
		tail := side.turned(-19)
		tail.fill(red, "M-8,20 8,20 8,56 0,50 -8,56")
		tail.line(gold, 1.2, "M-5,20 -5,53.6 M5,20 5,53.6")
	}
}

// laurel draws two golden branches that rise round the pen's origin.
func laurel(p pen, radius float64) {
	for _, side := range p.sides() {
		for i := range 8 {
			twig := side.turned(140-16*float64(i)).scaled(radius/37.5).at(0, -36)
			twig.turned(-42).scaled(1.15).fill(oldGold, leaf)
			twig.at(0, -1).turned(-88).scaled(1.05).fill(gold, leaf)
		}
	}
}
