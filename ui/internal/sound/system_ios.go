//go:build !nosound && cgo && ios

package sound

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AVFoundation -framework AudioToolbox
#import <AVFoundation/AVFoundation.h>

static void mixWithOthers(void) {
	[[AVAudioSession sharedInstance] setCategory:AVAudioSessionCategoryAmbient error:nil];
}
*/
import "C"

// prepareSystem links the frameworks that oto needs, and asks to play beside other
// apps: by default our first sound would stop the user's music.
func prepareSystem() { C.mixWithOthers() }
