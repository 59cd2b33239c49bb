package disk

import (
	"errors"
	"fmt"
	"io"
	"os"
	"testing"
)

// A shell names a pipe by such a link, which can be opened but leads to no path.
func TestSaveAsWritesToALinkedPipe(t *testing.T) {
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	err = Real().SaveAs(fmt.Sprint("/dev/fd/", to.Fd()), func(w io.Writer) error {
		_, err := io.WriteString(w, "a game")
		return err
	})
	if err = errors.Join(err, to.Close()); err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(from); string(got) != "a game" || err != nil {
		t.Errorf("the pipe holds %q: %v", got, err)
	}
}
