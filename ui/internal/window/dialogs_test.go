package window

import (
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/play"
)

func TestEveryDialogWorksByKeyboardAndLeavesTheGameAlone(t *testing.T) {
	p := sit(t).set(func(p *store.Preferences) { p.Animation = store.AnimationOff })
	p.gainAPast()
	before := p.game().Record()
	p.eachDialog(func(name string) {
		var unreached []fyne.Focusable
		kit.Walk(p.native.Canvas().Overlays().Top(), func(o fyne.CanvasObject) {
			if d, can := o.(fyne.Disableable); can && !d.Disabled() {
				if f, ok := o.(fyne.Focusable); ok {
					unreached = append(unreached, f)
				}
			}
		})
		for range unreached {
			p.key(fyne.KeyTab)
			unreached = slices.DeleteFunc(unreached, func(f fyne.Focusable) bool { return f == p.native.Canvas().Focused() })
		}
		if len(unreached) > 0 {
			t.Errorf("%s: Tab misses %d controls", name, len(unreached))
		}
	})
	if after := p.game().Record(); !reflect.DeepEqual(before, after) || !p.scene.Can(play.Redo) {
		t.Errorf("the game went from %+v to %+v", before, after)
	}
	p.screenEqualsGame()
}

func TestLanguageSwitchesAtOnceAndIsRemembered(t *testing.T) {
	p := sit(t)
	p.choose("Menu", "Settings", "Language", "Svenska")
	p.sees("Språk, tema och ljud")
	p.choose("Ljud", "Klar")
	p.sees("Inställningar", "Dra 3 (svårt läge)")
	p = p.returns()
	if !p.sounds.muted {
		t.Error("the sound came back")
	}
	p.sees("Ny giv")
}

func TestRotationChangesNothingButTheLayout(t *testing.T) {
	p := sitAtTops(t)
	p.dragLine("d")
	p.tapSlowly(fourth, 1)
	before := p.words()
	p.press(p.at(second, 1))
	p.native.Resize(landscapeSize)
	p.release()
	if p.words() != before {
		t.Errorf("the screen changed to:\n%s", p.words())
	}
	p.tapSlowly(game.Column(4), 1)
	p.hasPlayed("d 45")
	p.screenEqualsGame()
}

func TestDesktopWindowRemembersItsSize(t *testing.T) {
	p := sit(t)
	p.native.Resize(desktopSize.AddWidthHeight(60, -40))
	p.settle()
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	setup := p.setup
	w := Open(setup)
	defer w.Close()
	if got := w.native.Canvas().Size(); got != fyne.NewSize(1000, 700) {
		t.Errorf("the window opened at %v", got)
	}
}

func TestStatisticsWithoutChartsLeaveNoHalfOfThePageEmpty(t *testing.T) {
	p := sit(t)
	p.native.Resize(desktopSize)
	p.getStuck()
	p.do("action.new")
	p.do("action.statistics")
	p.settle()
	p.choose("Deals you chose")
	if width := p.widget("Am I getting better?").Size().Width; width < p.widget("Close").Position().X-p.widget("Deals you chose").Position().X {
		t.Errorf("the figures are %v wide", width)
	}
}
