// Package store keeps what Harpan remembers: the preferences, the game in
// progress, the history, and the bank that follows from it.
//
// A [Store] does its writing in the background, so that a kill at any moment,
// a full disk or a second running copy loses nothing. docs/files.md describes
// the files.
package store
