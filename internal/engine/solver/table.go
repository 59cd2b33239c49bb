package solver

// key names a state exactly, apart from its slack.
type key struct {
	main  uint64
	links uint32 // the pairs of twins that lie crossed
}

func (l *layout) key(s *state) (k key, slack uint8) {
	phase, slack := l.clock(s)
	heights := (s.up & blacks & firstTwins).count() | (s.up&blacks&^firstTwins).count()<<4 |
		(s.up&reds&firstTwins).count()<<8 | (s.up&reds&^firstTwins).count()<<12
	// The top bit tells a key from an empty slot.
	k.main = 1<<63 | uint64(phase)<<56 | uint64(heights)<<40 | uint64(s.depths)<<24 | uint64(s.left)
	pairs := s.crossed.pairs() & firstTwins
	k.links = uint32(pairs|pairs>>23) & (1<<24 - 1)
	return k, slack
}

func (k key) hash() uint64 {
	h := (k.main ^ k.main>>29 ^ uint64(k.links)<<32) * 0x9e3779b97f4a7c15
	return (h ^ h>>32) * 0xd6e8feb86659fd93
}

// slot is a key and a slack in 12 bytes.
type slot struct{ low, high, linksAndSlack uint32 }

func (s *slot) key() key { return key{uint64(s.high)<<32 | uint64(s.low), s.linksAndSlack >> 8} }

const (
	pageBits  = 11
	pageSlots = 1 << pageBits
	pageBytes = pageSlots * 12
	// A page is split at splitLoad. If there is no memory for that, it forgets a state for each it learns.
	splitLoad = pageSlots * 3 / 4
)

type page [pageSlots]slot

// shelf is a page that holds the keys whose hashes share their first bits.
type shelf struct {
	page *page
	load int
	bits uint
}

// lossTable remembers lost states. It grows by splitting one small page at a
// time (extendible hashing), so that a short search pays for one page, and a
// long one never pauses to copy them all.
type lossTable struct {
	directory []*shelf // by the first bits of the hash
	bits      uint
	pages     []*page
	maxPages  int
}

func newLossTable(bytes int64) lossTable {
	first := pagePool.take(true)
	return lossTable{directory: []*shelf{{page: first}}, pages: []*page{first}, maxPages: int(bytes / pageBytes)}
}

func (t *lossTable) release() { pagePool.give(t.pages) }

// find returns the key's slot, or the empty one where it belongs.
func (p *page) find(k key, hash uint64) *slot {
	for i := hash >> 24; ; i++ {
		if s := &p[i%pageSlots]; s.high == 0 || s.key() == k {
			return s
		}
	}
}

func (t *lossTable) shelf(hash uint64) *shelf { return t.directory[hash>>1>>((63-t.bits)&63)] }

// lost reports whether the state is known to be lost with that much slack.
func (t *lossTable) lost(k key, slack uint8) bool {
	hash := k.hash()
	s := t.shelf(hash).page.find(k, hash)
	return s.high != 0 && uint8(s.linksAndSlack) >= slack
}

func (t *lossTable) add(k key, slack uint8) {
	hash := k.hash()
	sh := t.shelf(hash)
	full := sh.load >= splitLoad && !t.split(sh, hash)
	sh = t.shelf(hash)
	s := sh.page.find(k, hash)
	switch {
	case s.high != 0:
		slack = max(slack, uint8(s.linksAndSlack))
	case full:
		// Replacing the key in this one's first slot keeps all others findable.
		s = &sh.page[hash>>24%pageSlots]
		if s.high == 0 {
			return
		}
	default:
		sh.load++
	}
	*s = slot{uint32(k.main), uint32(k.main >> 32), k.links<<8 | uint32(slack)}
}

// split shares the keys on the shelf of this hash with a new shelf, if there is memory for one.
func (t *lossTable) split(sh *shelf, hash uint64) bool {
	if len(t.pages) >= t.maxPages {
		return false
	}
	fresh := pagePool.take(false)
	if fresh == nil {
		t.maxPages = len(t.pages)
		return false
	}
	t.pages = append(t.pages, fresh)
	if sh.bits == t.bits {
		doubled := make([]*shelf, 2*len(t.directory))
		for i := range doubled {
			doubled[i] = t.directory[i/2]
		}
		t.directory, t.bits = doubled, t.bits+1
	}
	sh.bits++
	upper, spare := &shelf{page: fresh, bits: sh.bits}, t.bits-sh.bits
	first := (hash>>(64-sh.bits) | 1) << spare
	for i := range uint64(1) << spare {
		t.directory[first+i] = upper
	}
	old := *sh.page
	*sh.page, sh.load = page{}, 0
	for i := range old {
		if s := &old[i]; s.high != 0 {
			hash := s.key().hash()
			to := t.shelf(hash)
			*to.page.find(s.key(), hash) = *s
			to.load++
		}
	}
	return true
}
