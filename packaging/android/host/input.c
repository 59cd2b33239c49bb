#include <android/input.h>
#include <pthread.h>

#include "host.h"

struct AInputEvent {
  int action;
  float x, y;
};

// The queue holds one touch of one finger.
static AInputEvent touch;
static enum { EMPTY, WAITING, TAKEN } stage;
static bool woken;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

static void announce_and_unlock(void) {
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}

void send_touch(int action, float x, float y) {
  pthread_mutex_lock(&lock);
  touch = (AInputEvent){action, x, y};
  stage = WAITING;
  pthread_cond_broadcast(&changed);
  while (stage != EMPTY) pthread_cond_wait(&changed, &lock);
  pthread_mutex_unlock(&lock);
}

ALooper *ALooper_prepare(int options) { return (ALooper *)"looper"; }

void ALooper_wake(ALooper *looper) {
  pthread_mutex_lock(&lock);
  woken = true;
  announce_and_unlock();
}

int ALooper_pollOnce(int timeout, int *file, int *events, void **data) {
  pthread_mutex_lock(&lock);
  while (!woken && stage != WAITING) pthread_cond_wait(&changed, &lock);
  int cause = woken ? ALOOPER_POLL_WAKE : 0;
  woken = false;
  pthread_mutex_unlock(&lock);
  return cause;
}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
  pthread_mutex_lock(&lock);
  bool waiting = stage == WAITING;
  if (waiting) stage = TAKEN;
  pthread_mutex_unlock(&lock);
  *event = &touch;
  return waiting ? 0 : -1;
}

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int handled) {
  pthread_mutex_lock(&lock);
  stage = EMPTY;
  announce_and_unlock();
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int id, ALooper_callbackFunc callback, void *data) {}
void AInputQueue_detachLooper(AInputQueue *queue) {}
int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }
int32_t AInputEvent_getType(const AInputEvent *event) { return AINPUT_EVENT_TYPE_MOTION; }
int32_t AMotionEvent_getAction(const AInputEvent *event) { return event->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return 1; }
int32_t AMotionEvent_getPointerId(const AInputEvent *event, size_t finger) { return 0; }
float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t finger) { return axis == AMOTION_EVENT_AXIS_X ? event->x : event->y; }
float AMotionEvent_getX(const AInputEvent *event, size_t finger) { return event->x; }
float AMotionEvent_getY(const AInputEvent *event, size_t finger) { return event->y; }
