package value

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"harpan/game"
)

//go:embed weights
var shipped embed.FS

// latest is the network asked for last. The others are let go: each takes 2.4 MB, and few change their rules often.
var latest struct {
	sync.Mutex
	pattern string
	network *Network
}

// FileName names the weights with this [Network.Hash] for these rules. With "*" for the hash it matches them all.
// Scoring and whole runs do not change the network, and Draw 3 has one for both pass limits.
func FileName(r game.Rules, hash string) string {
	passes := "limited"
	switch {
	case r.Passes == game.UnlimitedPasses:
		passes = "unlimited"
	case r.Passes == game.OnePass && r.Draw == game.DrawOne:
		passes = "casino"
	}
	return fmt.Sprintf("draw%v-%s-%s.gz", r.Draw, passes, hash)
}

// NameFor returns the file name of the shipped network for these rules, without loading it.
// The name changes whenever a weight does.
func NameFor(r game.Rules) string {
	paths, _ := fs.Glob(shipped, "weights/"+FileName(r, "*")) // the pattern is well formed
	if len(paths) != 1 {
		panic(fmt.Sprintf("there must be one network for %+v, not %q", r, paths))
	}
	return path.Base(paths[0])
}

// For returns the shipped network for these rules.
func For(r game.Rules) *Network {
	pattern := FileName(r, "*")
	latest.Lock()
	defer latest.Unlock()
	if latest.pattern != pattern {
		latest.pattern, latest.network = pattern, load(NameFor(r))
	}
	return latest.network
}

func load(name string) *Network {
	file, err := shipped.Open("weights/" + name)
	if err != nil {
		panic(err)
	}
	n, err := Read(file)
	if err != nil {
		panic(err)
	}
	return n
}
