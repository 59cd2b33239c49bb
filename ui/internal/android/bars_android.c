#include <android/looper.h>
#include <fcntl.h>
#include <jni.h>
#include <stdint.h>
#include <unistd.h>

// Only Android's main thread may change its window, so requests reach that thread through a pipe.
struct request {
  JavaVM *vm;
  jobject activity; // a global reference of our own, since Fyne replaces its one at each resume
};

static int requests[2] = {-1, -1};

static int serve(int from, int events, void *data) {
  struct request r;
  JNIEnv *env;
  if (read(from, &r, sizeof r) != sizeof r || (*r.vm)->GetEnv(r.vm, (void **)&env, JNI_VERSION_1_6) != JNI_OK) return 1;
  jclass class = (*env)->GetObjectClass(env, r.activity);
  jmethodID set_dark_background = (*env)->GetMethodID(env, class, "updateSystemBarsAppearance", "(Z)V");
  if (set_dark_background) (*env)->CallVoidMethod(env, r.activity, set_dark_background, JNI_TRUE);
  (*env)->ExceptionClear(env); // the icons are not worth the game
  (*env)->DeleteLocalRef(env, class);
  (*env)->DeleteGlobalRef(env, r.activity);
  return 1;
}

// The activity loads this library on the main thread.
__attribute__((constructor)) static void listen_on_main_thread(void) {
  ALooper *looper = ALooper_forThread();
  if (looper && pipe(requests) == 0) {
    fcntl(requests[1], F_SETFL, O_NONBLOCK);
    ALooper_addFd(looper, requests[0], ALOOPER_POLL_CALLBACK, ALOOPER_EVENT_INPUT, serve, NULL);
  }
}

void whiten_bar_icons(uintptr_t vm, uintptr_t jni, uintptr_t activity) {
  JNIEnv *env = (JNIEnv *)jni;
  struct request r = {(JavaVM *)vm, (*env)->NewGlobalRef(env, (jobject)activity)};
  if (write(requests[1], &r, sizeof r) != sizeof r) (*env)->DeleteGlobalRef(env, r.activity);
}
