package play

import "slices"

// Notices are notes that stay, whatever the mode, until the player has dismissed them. They show one at a time.
type Notices struct{ queue []notice }

// Topic names what a notice is about, so that it can be withdrawn. It may be empty.
type Topic string

type notice struct {
	topic Topic
	note  func() Note
}

// Add puts a notice last in line. It gets an OK button after its own.
func (n *Notices) Add(topic Topic, note func() Note) { n.queue = append(n.queue, notice{topic, note}) }

// Withdraw removes the notices about a topic, since they are no longer true.
func (n *Notices) Withdraw(topic Topic) {
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return old.topic == topic })
}

func (n *Notices) dismissFirst() { n.queue = n.queue[1:] }

func (n *Notices) first() Note {
	if len(n.queue) == 0 {
		return Note{}
	}
	note := n.queue[0].note()
	note.Buttons = append(note.Buttons, Button{Label: "button.ok", Do: n.dismissFirst})
	return note
}
