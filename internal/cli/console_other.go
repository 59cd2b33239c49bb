//go:build !windows

package cli

// JoinConsole does nothing: only on Windows can a program start without its standard streams.
func JoinConsole() {}
