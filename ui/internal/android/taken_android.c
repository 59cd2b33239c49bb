#include <android/input.h>

enum { FAR_LEFT = 1000000 }; // farLeft in android.go

// Fyne's driver is linked to this in place of the system's function. So the news
// of a cancelled touch travels with the touches, and keeps its place among them.
__attribute__((visibility("hidden"))) float AMotionEvent_getX(const AInputEvent *event, size_t finger) {
  if ((AMotionEvent_getAction(event) & AMOTION_EVENT_ACTION_MASK) == AMOTION_EVENT_ACTION_CANCEL) return -FAR_LEFT;
  return AMotionEvent_getAxisValue(event, AMOTION_EVENT_AXIS_X, finger);
}
