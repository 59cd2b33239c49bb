package disk

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
)

const asideMark = ".damaged-"

// IsSetAside reports whether a name is one that [Disk.SetAside] gives.
func IsSetAside(name string) bool { return strings.Contains(name, asideMark) }

// SetAside keeps a damaged file under a second name, which it returns. The
// file itself stays, so that a kill before it is replaced loses nothing. Asking
// again for the same file gives the same name.
func (d Disk) SetAside(path string) (string, error) {
	f, info, err := Open(path, math.MaxInt64)
	if err != nil {
		return "", err
	}
	defer f.Close()
	const enoughToTellApart = 1 << 20
	hash := sha256.New()
	_, _ = fmt.Fprint(hash, info.Size(), info.ModTime().UnixNano())
	if _, err := io.Copy(hash, io.NewSectionReader(f, 0, enoughToTellApart)); err != nil {
		return "", err
	}
	extension := filepath.Ext(path)
	aside := fmt.Sprintf("%s%s%.4x%s", strings.TrimSuffix(path, extension), asideMark, hash.Sum(nil), extension)
	if _, err := os.Stat(aside); err == nil {
		return aside, nil
	}
	// A link takes no time or room, but Android and FAT have none.
	if d.Link(Target(path), aside) == nil {
		return aside, nil
	}
	return aside, d.Replace(aside, func(w io.Writer) error {
		_, err := io.Copy(w, f)
		return err
	})
}
