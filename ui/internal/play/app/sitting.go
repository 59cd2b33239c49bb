package app

import (
	"harpan/internal/zone"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Sitting tells how the play has gone since the last long break.
type Sitting struct {
	stage   *play.Stage
	books   *books.Books
	files   *FileNotices
	reading loop.Job
}

// Tell says it in a remark, as soon as the history has been read.
func (s *Sitting) Tell() {
	s.books.ReadSitting(&s.reading, func(sitting books.Sitting, err error) {
		if err != nil {
			s.stage.Tell(s.files.failedRead(err))
			return
		}
		s.stage.Tell(func() play.Note { return play.Note{Words: sittingWords(s.stage.Say(), sitting)} })
	})
}

func sittingWords(say *text.Catalog, s books.Sitting) string {
	if s.Games == 0 {
		return say.Get("sitting.none")
	}
	words := say.Count("sitting.games", s.Games, text.With{"Time": zone.Local(s.Began).Format("15:04"), "Wins": say.Number(int64(s.Wins))})
	if s.Vegas {
		words += " " + say.Fill("sitting.total", text.With{"Amount": say.Money(int64(s.Kronor))})
	}
	return words
}
