// No Java runs. A method is its name, and a string its bytes, which are never collected. A stream is a FILE.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

const char *files_folder, *documents_folder, *language;
_Atomic bool keyboard_up;
bool white_icons;

static _Atomic int times_left;
static const char *_Atomic picker = "", *_Atomic offered_name = "", *_Atomic clipboard;
static _Thread_local bool attached;

void close_picker(void) { picker = offered_name = ""; }

void print_java_state(FILE *to) {
  fprintf(to, "left\t%d\nkeyboard\t%d\nwhite-icons\t%d\n", times_left, keyboard_up, white_icons);
  fprintf(to, "picker\t%s\t%s\n", picker, offered_name);
}

// An exception waits until the thread clears it.
static _Thread_local const char *exception;

static FILE *open_document(const char *uri, const char *mode) {
  char path[FILENAME_MAX];
  snprintf(path, sizeof path, "%s%s", documents_folder, strrchr(uri, '/'));
  FILE *file = fopen(path, mode);
  if (!file) exception = "java.io.FileNotFoundException";
  return file;
}

static intptr_t transfer(FILE *stream, bool writing, va_list arguments) {
  char *bytes = va_arg(arguments, char *);
  bytes += va_arg(arguments, int);
  int length = va_arg(arguments, int);
  if (writing) return fwrite(bytes, 1, length, stream);
  size_t got = fread(bytes, 1, length, stream);
  return got > 0 || length == 0 ? (intptr_t)got : -1;
}

static void stage_node(va_list arguments) {
  va_arg(arguments, int); // the id
  int role = va_arg(arguments, int);
  const char *label = va_arg(arguments, char *);
  int x = va_arg(arguments, int), y = va_arg(arguments, int), width = va_arg(arguments, int);
  add_node(role, label, x, y, width, va_arg(arguments, int));
}

static const void *invoke(void *object, const char *method, va_list arguments) {
#define IS(name) (strcmp(method, name) == 0)
#define TEXT va_arg(arguments, char *)
  if (IS("getFilesDir") || IS("getTmpdir")) return files_folder;
  if (IS("getAbsolutePath") || IS("toString")) return object;
  if (IS("toLanguageTag") || IS("toLanguageTags")) return language;
  if (IS("getResources") || IS("getConfiguration") || IS("getLocales") || IS("get")) return method;
  if (IS("getSystemService") || IS("getContentResolver")) return method;
  if (IS("getText")) return clipboard;
  if (IS("parse")) return TEXT;
  if (IS("openInputStream")) return open_document(TEXT, "r");
  if (IS("openOutputStream")) return open_document(TEXT, "w");
  if (IS("read") || IS("write")) return (void *)transfer(object, IS("write"), arguments);
  if (IS("query")) return TEXT; // a cursor over the document's name
  if (IS("moveToFirst")) return (void *)JNI_TRUE;
  if (IS("getString")) return strrchr(object, '/') + 1;

  if (IS("close")) fclose(object);
  else if (IS("setText")) clipboard = TEXT;
  else if (IS("showKeyboard") || IS("hideKeyboard")) keyboard_up = IS("showKeyboard");
  else if (IS("showFileOpen")) picker = "open";
  else if (IS("showFileSave")) (void)TEXT, offered_name = TEXT, picker = "save";
  else if (IS("updateSystemBarsAppearance") && on_main_thread()) white_icons = va_arg(arguments, int);
  else if (IS("finishActivity")) times_left++;
  else if (IS("clearAccessibilityNodes")) clear_nodes();
  else if (IS("addAccessibilityNode")) stage_node(arguments);
  else if (IS("commitAccessibilityNodes")) commit_nodes();
  else if (!IS("setupAccessibility")) {
    fprintf(log_file, "The host has no Java method %s for this thread.\n", method);
    abort();
  }
  return NULL;
}

// A result of any type that the driver asks for fits in the same register.
static const void *call(JNIEnv *env, void *object, const char *method, ...) {
  va_list arguments;
  va_start(arguments, method);
  const void *result = invoke(object, method, arguments);
  va_end(arguments);
  return result;
}

static void *same(JNIEnv *env, void *object) { return object; }
static void ignore(void) {}
static const char *member(JNIEnv *env, jclass class, const char *name) { return name; }
static jint sdk_version(JNIEnv *env, jclass class, jfieldID field) { return 36; }
static jstring new_string(JNIEnv *env, const char *text) { return strdup(text); }
static jbyteArray new_bytes(JNIEnv *env, jsize length) { return malloc(length + 1); }
static void set_bytes(JNIEnv *env, jbyteArray array, jsize at, jsize length, const jbyte *from) { memcpy((char *)array + at, from, length); }
static void get_bytes(JNIEnv *env, jbyteArray array, jsize at, jsize length, jbyte *to) { memcpy(to, (char *)array + at, length); }
static jboolean has_exception(JNIEnv *env) { return exception != NULL; }
static jthrowable get_exception(JNIEnv *env) { return (jthrowable)exception; }
static void clear_exception(JNIEnv *env) { exception = NULL; }

JNIEnv java_env = &(struct JNINativeInterface){
    .FindClass = (void *)same,
    .GetObjectClass = (void *)same,
    .NewGlobalRef = (void *)same,
    .DeleteGlobalRef = (void *)ignore,
    .DeleteLocalRef = (void *)ignore,
    .ExceptionCheck = has_exception,
    .ExceptionOccurred = get_exception,
    .ExceptionClear = clear_exception,
    .GetMethodID = (void *)member,
    .GetStaticMethodID = (void *)member,
    .GetStaticFieldID = (void *)member,
    .GetStaticIntField = sdk_version,
    .NewStringUTF = new_string,
    .GetStringUTFChars = (void *)same,
    .ReleaseStringUTFChars = (void *)ignore,
    .NewObjectArray = (void *)same,
    .NewByteArray = new_bytes,
    .SetByteArrayRegion = set_bytes,
    .GetByteArrayRegion = get_bytes,
    .CallObjectMethod = (void *)call,
    .CallBooleanMethod = (void *)call,
    .CallIntMethod = (void *)call,
    .CallVoidMethod = (void *)call,
    .CallStaticObjectMethod = (void *)call,
    .CallStaticVoidMethod = (void *)call,
};

static jint get_env(JavaVM *vm, void **env, jint version) {
  *env = &java_env;
  return attached || on_main_thread() ? JNI_OK : JNI_EDETACHED;
}

static jint attach(JavaVM *vm, JNIEnv **env, void *options) {
  *env = &java_env;
  attached = true;
  return JNI_OK;
}

static jint detach(JavaVM *vm) {
  attached = false;
  return JNI_OK;
}

JavaVM java_vm = &(struct JNIInvokeInterface){.GetEnv = get_env, .AttachCurrentThread = attach, .DetachCurrentThread = detach};
