package value

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
)

// ReadFile reads the weights in a file.
func ReadFile(path string) (*Network, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	n, err := Read(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return n, nil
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

// Hash tells these weights from any others: it is the start of the SHA-256 of what Write compresses.
func (n *Network) Hash() string {
	sum := sha256.New()
	_ = binary.Write(sum, binary.LittleEndian, n) // a hash takes every write
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
