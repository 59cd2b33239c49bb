package play

import "slices"

// Notices are notes that stay, whatever the mode, until the player has dismissed them. They show one at a time.
type Notices struct{ queue []notice }

// Topic names what a notice is about, so that it can be withdrawn. It may be empty.
type Topic string

type notice struct {
	topic Topic
	note  func() Note
	// isQuestion says that its own buttons withdraw it.
	isQuestion bool
}

// Add puts a notice last in line. It gets an OK button after its own.
func (n *Notices) Add(topic Topic, note func() Note) {
	n.queue = append(n.queue, notice{topic: topic, note: note})
}

// Ask is like Add, for a note whose buttons are the answers. Each of them must withdraw the topic.
func (n *Notices) Ask(topic Topic, note func() Note) {
	n.queue = append(n.queue, notice{topic: topic, note: note, isQuestion: true})
}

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
	if !n.queue[0].isQuestion {
		note.Buttons = append(note.Buttons, Button{Label: "button.ok", Do: n.dismissFirst})
	}
	return note
}
