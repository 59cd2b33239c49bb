// host LIBRARY FILES DOCUMENTS LANGUAGE DENSITY
//
// Loads the app's library and plays its activity, by a command on each line of standard input. Each is answered
// with "ok" before the next is sent. The app keeps its own files in the folder FILES, and content:// names those in DOCUMENTS.
//
//   create, destroy          the activity
//   show WIDTH HEIGHT, hide  its window
//   turn WIDTH HEIGHT        a rotation
//   insets TOP BOTTOM LEFT RIGHT
//   night 0|1                the system's dark mode, from the next create or turn
//   zone TZ                  the device's time zone
//   low-memory
//   down X Y, move X Y, up X Y, cancel X Y
//   back, type TEXT, done    done is the keyboard's last key
//   pick [NAME]              the file picker's answer
//   state                    prints lines of tab-separated fields first: see java.c and nodes.c
//   picture FILE             the last frame, as PAM
#include <android/input.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

static void *library;
static ANativeActivityCallbacks on;
static ANativeActivity activity = {.callbacks = &on, .vm = &java_vm, .env = &java_env, .clazz = "activity"};
static ANativeWindow *window;
static AInputQueue *const queue = (AInputQueue *)"queue";
static int night;

// NATIVE calls one of the native methods of Fyne's GoNativeActivity.
#define NATIVE(name, ...) \
  ((void (*)())dlsym(library, "Java_org_golang_app_GoNativeActivity_" name))(&java_env, activity.clazz, ##__VA_ARGS__)

static void update_theme(void) {
  NATIVE("setDarkMode", night);
  white_icons = night;
}

static void create(void) {
  ((ANativeActivity_createFunc *)dlsym(library, "ANativeActivity_onCreate"))(&activity, NULL, 0);
  dup2(fileno(log_file), STDERR_FILENO); // Fyne's pipe to the log would lose a panic's last words
  update_theme();
  on.onStart(&activity);
  on.onResume(&activity);
  on.onInputQueueCreated(&activity, queue);
}

static void destroy(void) {
  on.onInputQueueDestroyed(&activity, queue);
  on.onDestroy(&activity);
  keyboard_up = false;
}

static void show(ANativeWindow size) {
  window = malloc(sizeof *window); // never freed, since the driver tells windows apart by their addresses
  *window = size;
  on.onNativeWindowCreated(&activity, window);
}

static void hide(void) {
  on.onPause(&activity);
  on.onNativeWindowDestroyed(&activity, window);
  on.onStop(&activity);
}

static void turn(ANativeWindow size) {
  on.onConfigurationChanged(&activity);
  update_theme();
  *window = size;
  on.onNativeWindowRedrawNeeded(&activity, window);
}

// As in Fyne's activity, Back only lowers the keyboard if that is up.
static void back(void) {
  if (keyboard_up) {
    keyboard_up = false;
  } else {
    NATIVE("backPressed");
  }
}

static void pick(const char *name) {
  char uri[FILENAME_MAX] = "";
  if (*name) snprintf(uri, sizeof uri, "content://documents/%s", name);
  close_picker();
  NATIVE("filePickerReturned", uri);
}

static bool obey(const char *command, const char *rest, FILE *answers) {
  int n[4] = {0};
  int numbers = sscanf(rest, "%d %d %d %d", &n[0], &n[1], &n[2], &n[3]);
#define IS(name, wanted) (strcmp(command, name) == 0 && (wanted == 0 || numbers == wanted))
  if (IS("create", 0)) create();
  else if (IS("destroy", 0)) destroy();
  else if (IS("show", 2)) show((ANativeWindow){n[0], n[1]});
  else if (IS("hide", 0)) hide();
  else if (IS("turn", 2)) turn((ANativeWindow){n[0], n[1]});
  else if (IS("insets", 4)) NATIVE("insetsChanged", n[0], n[1], n[2], n[3]);
  else if (IS("night", 1)) night = n[0];
  else if (IS("zone", 0)) setenv("TZ", rest, true);
  else if (IS("low-memory", 0)) on.onLowMemory(&activity);
  else if (IS("down", 2)) send_touch(AMOTION_EVENT_ACTION_DOWN, n[0], n[1]);
  else if (IS("move", 2)) send_touch(AMOTION_EVENT_ACTION_MOVE, n[0], n[1]);
  else if (IS("up", 2)) send_touch(AMOTION_EVENT_ACTION_UP, n[0], n[1]);
  else if (IS("cancel", 2)) send_touch(AMOTION_EVENT_ACTION_CANCEL, n[0], n[1]);
  else if (IS("back", 0)) back();
  else if (IS("type", 0)) NATIVE("keyboardTyped", rest);
  else if (IS("done", 0)) NATIVE("keyboardTyped", "\n");
  else if (IS("pick", 0)) pick(rest);
  else if (IS("state", 0)) print_java_state(answers), print_nodes(answers);
  else if (IS("picture", 0)) save_picture(rest);
  else return false;
  return true;
}

int main(int count, char **arguments) {
  // Fyne turns standard output and error into the log, so these are copies.
  FILE *answers = fdopen(dup(STDOUT_FILENO), "w");
  log_file = fdopen(dup(STDERR_FILENO), "w");
  setlinebuf(log_file);
  if (count != 6) {
    fputs("usage: host LIBRARY FILES DOCUMENTS LANGUAGE DENSITY\n", log_file);
    return 2;
  }
  files_folder = arguments[2];
  documents_folder = arguments[3];
  language = arguments[4];
  density = atoi(arguments[5]);
  setenv("EGL_PLATFORM", "surfaceless", true);
  if (!(library = dlopen(arguments[1], RTLD_LAZY | RTLD_GLOBAL))) {
    fprintf(log_file, "%s\n", dlerror());
    return 1;
  }

  char line[FILENAME_MAX];
  while (loop_until_command(), fgets(line, sizeof line, stdin)) {
    line[strcspn(line, "\n")] = '\0';
    char *rest = line, *command = strsep(&rest, " ");
    fputs(obey(command, rest ? rest : "", answers) ? "ok\n" : "unknown command\n", answers);
    fflush(answers);
  }
  _exit(0); // Android ends an app without warning
}
