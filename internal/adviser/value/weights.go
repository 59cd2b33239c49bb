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

// loaders holds a func() *Network for each file name, which reads the file once.
var loaders sync.Map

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
	load, _ := loaders.LoadOrStore(name, sync.OnceValue(func() *Network { return builtIn(name) }))
	return load.(func() *Network)()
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
	if err := binary.Read(unpacked, binary.LittleEndian, n); err != nil {
		return nil, fmt.Errorf("reading weights: %w", err)
	}
	return n, nil
}

// Write writes the weights, compressed.
func (n *Network) Write(w io.Writer) error {
	packed := gzip.NewWriter(w)
	return errors.Join(binary.Write(packed, binary.LittleEndian, n), packed.Close())
}
