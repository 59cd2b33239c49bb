#include <android/configuration.h>
#include <android/log.h>
#include <dlfcn.h>
#include <string.h>

#include "host.h"

FILE *log_file;
int density;

int __android_log_write(int priority, const char *tag, const char *text) { return fprintf(log_file, "%s: %s\n", tag, text); }

int __android_log_vprint(int priority, const char *tag, const char *format, va_list values) {
  char text[1024];
  vsnprintf(text, sizeof text, format, values);
  return __android_log_write(priority, tag, text);
}

int __android_log_print(int priority, const char *tag, const char *format, ...) {
  va_list values;
  va_start(values, format);
  int written = __android_log_vprint(priority, tag, format, values);
  va_end(values);
  return written;
}

// Go's runtime opens the C library by the name that it has on Android.
void *dlopen(const char *name, int flags) {
  typeof(dlopen) *glibc = dlsym(RTLD_NEXT, "dlopen");
  return glibc(name && strcmp(name, "libc.so") == 0 ? "libc.so.6" : name, flags);
}

AConfiguration *AConfiguration_new(void) { return (AConfiguration *)"configuration"; }
void AConfiguration_delete(AConfiguration *config) {}
void AConfiguration_fromAssetManager(AConfiguration *config, AAssetManager *assets) {}
int32_t AConfiguration_getDensity(AConfiguration *config) { return density; }
// Fyne goes by the window's shape instead.
int32_t AConfiguration_getOrientation(AConfiguration *config) { return ACONFIGURATION_ORIENTATION_ANY; }
