package record_test

import (
	"testing"
	"time"

	"harpan/internal/files/record"
)

func TestTheBetterResult(t *testing.T) {
	worstFirst := []record.Result{
		{Cards: 9, Score: 100}, {Cards: 5, Score: 200}, {Cards: 6, Score: 200},
		{Cards: 52, Score: 50}, {Cards: 52, Score: 60, Time: time.Hour}, {Cards: 52, Score: 60, Time: time.Minute},
	}
	for i, a := range worstFirst {
		for j, b := range worstFirst {
			if got := a.Compare(b); (got > 0) != (i > j) || (got < 0) != (i < j) {
				t.Errorf("%+v against %+v is %d", a, b, got)
			}
		}
	}
}
