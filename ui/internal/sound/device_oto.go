//go:build !nosound && (cgo || windows || darwin)

package sound

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/ebitengine/oto/v3"
)

type otoDevice struct {
	context *oto.Context
	// oto stops a player that is garbage collected, so those that sound are kept here.
	voices []*oto.Player
}

func openDevice() (device, error) {
	prepareSystem()
	// Stereo, since some ALSA hardware refuses mono.
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	// A missing device shows only now.
	if err := context.Err(); err != nil {
		return nil, err
	}
	return &otoDevice{context: context}, nil
}

func (d *otoDevice) play(w wave) {
	stereo := make([]byte, 0, 4*len(w))
	for _, sample := range w {
		stereo = binary.LittleEndian.AppendUint16(stereo, uint16(sample))
		stereo = binary.LittleEndian.AppendUint16(stereo, uint16(sample))
	}
	voice := d.context.NewPlayer(bytes.NewReader(stereo))
	voice.Play()
	d.voices = append(slices.DeleteFunc(d.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
}

func (d *otoDevice) hush() {
	for _, voice := range d.voices {
		voice.SetVolume(0) // oto fades to it, where pausing would click
	}
}

func (d *otoDevice) suspend() error {
	for _, voice := range d.voices {
		voice.Pause()
	}
	d.voices = nil
	return d.context.Suspend()
}

func (d *otoDevice) resume() error { return d.context.Resume() }
