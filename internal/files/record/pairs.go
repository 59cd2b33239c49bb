package record

import (
	"iter"
	"strings"
	"unicode"
)

// pair is a key with its value.
type pair struct{ key, value string }

func (p pair) writeTo(text *strings.Builder) {
	text.WriteString(p.key)
	text.WriteByte(':')
	if p.value != "" {
		text.WriteByte(' ')
		text.WriteString(p.value)
	}
	text.WriteByte('\n')
}

// pairs gives each key the words up to the next key, so that line breaks mean
// nothing. Words before the first key get the key "".
func pairs(text string) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		var key string
		var value []byte
		flush := func() bool { return key == "" && len(value) == 0 || yield(pair{key, string(value)}) }
		for word := range words(text) {
			if name, rest, isKey := cutKey(word); isKey {
				if !flush() {
					return
				}
				key, value, word = name, value[:0], rest
			}
			if word != "" && len(value) > 0 {
				value = append(value, ' ')
			}
			value = append(value, word...)
		}
		flush()
	}
}

// words joins a colon that stands alone, as French typography has it, to the word before.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		last := ""
		for word := range strings.FieldsSeq(text) {
			if word == ":" && last != "" {
				last, word = last+":", ""
			}
			if last != "" && !yield(last) {
				return
			}
			last = word
		}
		if last != "" {
			yield(last)
		}
	}
}

// cutKey splits a word that begins with a key: letters and hyphens, then a colon.
func cutKey(word string) (key, rest string, ok bool) {
	key, rest, ok = strings.Cut(word, ":")
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }
	if !ok || key == "" || strings.ContainsFunc(key, isOther) {
		return "", "", false
	}
	return strings.ToLower(key), rest, true
}

// StartsWithField reports whether a line begins with one of a saved game's keys.
func StartsWithField(line string) bool {
	key, _, _ := cutKey(strings.TrimSpace(line))
	return fieldsByKey[key] != nil
}

// HasEndMark reports whether a saved game ends on a line.
func HasEndMark(line string) bool {
	_, _, found := cutAtEndMark(line)
	return found
}

func cutAtEndMark(text string) (before, after string, found bool) {
	at := 0
	for word := range strings.FieldsSeq(text) {
		at += strings.Index(text[at:], word)
		if strings.EqualFold(strings.TrimRight(word, `."'”’)*_`), endMark) {
			return text[:at], text[at+len(word):], true
		}
		at += len(word)
	}
	return text, "", false
}
