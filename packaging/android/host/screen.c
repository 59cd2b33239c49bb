#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

#include "host.h"

#define MESA(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))

enum { CHANNELS = 4 };

static ANativeWindow *drawn_window;
static pthread_mutex_t frame_lock = PTHREAD_MUTEX_INITIALIZER;
static ANativeWindow frame_size;
static unsigned char *frame;

int32_t ANativeWindow_getWidth(ANativeWindow *window) { return window->width; }
int32_t ANativeWindow_getHeight(ANativeWindow *window) { return window->height; }
int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *window, int32_t width, int32_t height, int32_t format) { return 0; }

// Where the driver asks for a window, it gets a buffer.
EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wishes, EGLConfig *configs, EGLint room, EGLint *found) {
  EGLint changed[64];
  int i = 0;
  for (; wishes[i] != EGL_NONE; i += 2) {
    changed[i] = wishes[i];
    changed[i + 1] = wishes[i] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wishes[i + 1];
  }
  changed[i] = EGL_NONE;
  return MESA(eglChooseConfig)(display, changed, configs, room, found);
}

// The buffer is square, so that the window fits in it when turned.
EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType window, const EGLint *wishes) {
  drawn_window = window;
  EGLint side = window->width > window->height ? window->width : window->height;
  return eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE});
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
  pthread_mutex_lock(&frame_lock);
  frame_size = *drawn_window;
  frame = realloc(frame, (size_t)frame_size.width * frame_size.height * CHANNELS);
  glReadPixels(0, 0, frame_size.width, frame_size.height, GL_RGBA, GL_UNSIGNED_BYTE, frame);
  pthread_mutex_unlock(&frame_lock);
  return EGL_TRUE;
}

void save_picture(const char *path) {
  FILE *file = fopen(path, "w");
  pthread_mutex_lock(&frame_lock);
  fprintf(file, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", frame_size.width, frame_size.height);
  for (int row = frame_size.height - 1; row >= 0; row--) { // OpenGL counts from the bottom
    fwrite(frame + (size_t)row * frame_size.width * CHANNELS, CHANNELS, frame_size.width, file);
  }
  pthread_mutex_unlock(&frame_lock);
  fclose(file);
}
