package search

import "math/bits"

// keySet is a set of boards' keys. Most searches are small, so emptying it costs only what was added.
type keySet struct {
	slots []uint64
	taken []uint32
}

// reset empties the set and makes room for so many keys.
func (s *keySet) reset(keys int) {
	for _, slot := range s.taken {
		s.slots[slot] = 0
	}
	s.taken = s.taken[:0]
	size := 2 << bits.Len(uint(keys))
	if size > cap(s.slots) {
		s.slots = make([]uint64, size)
	}
	s.slots = s.slots[:size]
}

// add reports whether the key is new.
func (s *keySet) add(key uint64) bool {
	key |= 1 << 63 // zero marks a free slot
	mask := uint64(len(s.slots) - 1)
	for slot := key & mask; ; slot = (slot + 1) & mask {
		switch s.slots[slot] {
		case key:
			return false
		case 0:
			s.slots[slot], s.taken = key, append(s.taken, uint32(slot))
			return true
		}
	}
}
