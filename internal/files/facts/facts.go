// Package facts gives a game facts that package game does not export. They are
// kept as lines of game.Facts.Unknown, which every release saves and passes on.
//
// A package declares each of its facts once:
//
//	var shown = facts.Flag("shown")
package facts

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"harpan/game"
)

// Key is a fact whose value is a T.
type Key[T any] struct {
	prefix string
	format func(T) string
	parse  func(string) (T, error)
}

var wellNamed = regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)

// newKey takes a name that the format of a game, in docs/files.md, does not use.
func newKey[T any](name string, format func(T) string, parse func(string) (T, error)) Key[T] {
	if !wellNamed.MatchString(name) {
		panic("facts: a key is small letters and hyphens, unlike " + name)
	}
	return Key[T]{name + ":", format, parse}
}

// Get returns the fact, or the zero value and false if it is missing or unreadable.
func (k Key[T]) Get(f game.Facts) (T, bool) {
	for line := range strings.Lines(f.Unknown) {
		if text, ok := strings.CutPrefix(line, k.prefix); ok {
			if value, err := k.parse(strings.TrimSpace(text)); err == nil {
				return value, true
			}
		}
	}
	var none T
	return none, false
}

// Of is like Get, for a fact whose zero value says that it is missing.
func (k Key[T]) Of(f game.Facts) T {
	value, _ := k.Get(f)
	return value
}

// Set gives the fact a value.
func (k Key[T]) Set(f *game.Facts, value T) {
	k.Clear(f)
	f.Unknown += strings.TrimSpace(k.prefix+" "+k.format(value)) + "\n"
}

// Clear removes the fact.
func (k Key[T]) Clear(f *game.Facts) {
	var kept strings.Builder
	for line := range strings.Lines(f.Unknown) {
		if !strings.HasPrefix(line, k.prefix) {
			kept.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	f.Unknown = kept.String()
}

// Flag is a fact that is yes or no.
func Flag(name string) Key[bool] {
	words := map[bool]string{false: "no", true: "yes"}
	return newKey(name, func(on bool) string { return words[on] }, func(text string) (bool, error) {
		i, err := indexOf(text, words[false], words[true])
		return i == 1, err
	})
}

// Choice is a fact whose values 0, 1, 2 and so on are written as the words. Any other value reads as missing.
func Choice[T ~uint8 | ~int](name string, words ...string) Key[T] {
	format := func(value T) string {
		if value < 0 || int(value) >= len(words) {
			return "?"
		}
		return words[value]
	}
	return newKey(name, format, func(text string) (T, error) {
		i, err := indexOf(text, words...)
		return T(i), err
	})
}

func indexOf(text string, words ...string) (int, error) {
	if i := slices.Index(words, strings.ToLower(text)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%q is none of %q", text, words)
}

// Number is a fact that is a whole number.
func Number[T ~int | ~int32 | ~int64](name string) Key[T] {
	return newKey(name, func(n T) string { return strconv.FormatInt(int64(n), 10) }, func(text string) (T, error) {
		n, err := strconv.ParseInt(text, 10, 64)
		if err == nil && int64(T(n)) != n {
			err = strconv.ErrRange
		}
		return T(n), err
	})
}

// Text is a fact that is any text. It is escaped to one word, so that no part of it passes for a key or the end mark.
func Text(name string) Key[string] {
	return newKey(name, func(text string) string {
		word := url.QueryEscape(text)
		if strings.HasPrefix(strings.ToLower(word), "end") {
			return fmt.Sprintf("%%%X%s", word[0], word[1:])
		}
		return word
	}, url.QueryUnescape)
}
