package play

// Teach starts the guided game from the welcome.
const Teach Command = "action.teach"

// Welcome is the dialog of a first start. It may change the draw.
type Welcome struct{ _ byte } // a size gives each its own address

func (*Welcome) isDialog() {}

// welcoming is the mode of a first start, over the dealt table.
type welcoming struct{ dialog *Welcome }

// Greet welcomes a player who has no files from before.
func (c *Controller) Greet() {
	if c.store.FirstStart() {
		c.happen(func() { c.become(&welcoming{&Welcome{}}) })
	}
}

func (*welcoming) enter(*Controller) {}

func (m *welcoming) scene(c *Controller) Scene {
	deal := func() {
		c.resume()
		c.settleRules()
	}
	return Scene{Dialog: m.dialog, dismiss: deal, commands: commands{Teach: func() {
		deal()
		c.guide()
	}}}
}
