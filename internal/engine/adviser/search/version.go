package search

import (
	"fmt"
	"hash/crc32"

	"harpan/game"
	"harpan/internal/engine/adviser/value"
)

// fingerprint is a checksum of all that the search finds in a few games. A test
// works it out anew, so a change to the search cannot pass without changing it.
const fingerprint uint32 = 0x58c415bb

// Version changes whenever the network, the search or its effort does, so that
// a cache of anything worked out with them can key on it.
func Version(r game.Rules) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, value.NameFor(r), fingerprint, EffortFor(r))))
}
