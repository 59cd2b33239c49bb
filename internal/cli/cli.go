// Package cli reads the program's arguments, and runs the commands that need
// no window. docs/commands.md is their manual.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Status is the program's exit status.
type Status int

// The exit statuses.
const (
	AllWell Status = iota
	Failed
	WrongUsage
)

// Program is the command line of one run.
type Program struct {
	Version  string
	In       io.Reader
	Out, Err io.Writer
	// OpenWindow runs the window until it is closed.
	OpenWindow func(Window) error
}

// usageError is a fault in the arguments.
type usageError struct{ error }

func wrongUsage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure that the user has already been told of.
var errReported = errors.New("some lines failed")

// Run does what the arguments, without the program's name, ask for.
func (p Program) Run(args []string) Status {
	err := p.dispatch(args)
	switch {
	case err == nil:
		return AllWell
	case errors.Is(err, errReported):
		return Failed
	case errors.As(err, new(usageError)):
		p.complain(fmt.Errorf("%w\nSee harpan --help", err))
		return WrongUsage
	default:
		p.complain(err)
		return Failed
	}
}

func (p Program) complain(err error) { fmt.Fprintln(p.Err, "harpan:", err) }

func (p Program) dispatch(args []string) error {
	o := newOptions()
	if err := o.flags.Parse(args); err != nil {
		return usageError{err}
	}
	operands := o.flags.Args()
	if len(operands) > 0 && operands[0] == "help" {
		o.help, operands = true, operands[1:]
	}
	c, operands := pick(operands)
	switch {
	case o.help:
		return p.print(c.help(o))
	case o.version:
		return p.print("harpan " + p.Version + "\n")
	}
	if stray := o.givenApartFrom(c.flags); stray != "" {
		return wrongUsage("--%s is not a flag of %s", stray, cmp.Or(c.name, "the window"))
	}
	return c.run(p, o, operands)
}

func (p Program) print(text string) error {
	_, err := io.WriteString(p.Out, text)
	return err
}

// pick returns the command that the first operand names, or else the window, and the operands left for it.
func pick(operands []string) (command, []string) {
	if len(operands) > 0 {
		if i := slices.IndexFunc(commands, func(c command) bool { return c.name == operands[0] }); i >= 0 {
			return commands[i], operands[1:]
		}
	}
	return windowCommand, operands
}
