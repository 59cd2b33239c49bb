package value

import (
	"compress/gzip"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"harpan/game"
)

//go:embed weights
var weightFiles embed.FS

// latest is the network asked for last. The others are let go: each takes 2.4 MB, and few change their rules often.
var latest struct {
	sync.Mutex
	name    string
	network *Network
}

// FileName names the weights for these rules. Scoring and whole runs do not
// change the network, and Draw 3 has one for both pass limits.
func FileName(r game.Rules) string {
	passes := "limited"
	switch {
	case r.Passes == game.UnlimitedPasses:
		passes = "unlimited"
	case r.Passes == game.OnePass && r.Draw == game.DrawOne:
		passes = "casino"
	}
	return fmt.Sprintf("draw%v-%s.gz", r.Draw, passes)
}

// For returns the trained network for these rules.
func For(r game.Rules) *Network {
	name := FileName(r)
	latest.Lock()
	defer latest.Unlock()
	if latest.name != name {
		latest.name, latest.network = name, builtIn(name)
	}
	return latest.network
}

func builtIn(name string) *Network {
	file, err := weightFiles.Open("weights/" + name)
	if err != nil {
		panic(err)
	}
	n, err := Read(file)
	if err != nil {
		panic(err)
	}
	return n
}

// Read reads what [Network.Write] wrote.
func Read(r io.Reader) (*Network, error) {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("reading weights: %w", err)
	}
	n := new(Network)
	// A row at a time, which needs neither reflection nor a second copy of the network.
	for i := 0; i < Rows && err == nil; i++ {
		err = binary.Read(unpacked, binary.LittleEndian, n.Rows[i][:])
	}
	if err == nil {
		err = binary.Read(unpacked, binary.LittleEndian, &n.Heads)
	}
	if err != nil {
		return nil, fmt.Errorf("reading weights: %w", err)
	}
	return n, nil
}

// Write writes the weights, compressed.
func (n *Network) Write(w io.Writer) error {
	// Weights are mostly noise, on which trying harder gains little.
	packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
	return errors.Join(binary.Write(packed, binary.LittleEndian, n), packed.Close())
}
